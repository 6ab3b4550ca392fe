// Runs on one base, in one environment, share what its checks showed.
//
// Only a check that passed is shared, so an outdated result excuses no failure. It could still get
// an old failure blamed on a change, or taken for a task's proof. The run looks for itself first.
import { fingerprint } from "../contract/digest.ts";
import type { Observation } from "../contract/evidence.ts";
import type { Secrets } from "../contract/secrets.ts";
import { intersection, outside, passedIn, type TestResult } from "../contract/test-result.ts";
import { RALPH_VERSION } from "../contract/version.ts";
import { type Baselines, type Entry, loadBaselines, saveBaselines } from "../git/baseline-store.ts";
import type { Store } from "../git/learnings-store.ts";
import { type SteadyBaseline, steadyBaselineOf } from "./baseline.ts";
import type { Check, CheckResult } from "./check.ts";
import { isGreen } from "./expectation.ts";
import type { Project } from "./project.ts";
import { PLATFORM } from "./provenance.ts";

export class SharedBaselines {
  private readonly project: Project;
  private readonly store: Store;
  private readonly secrets: Secrets;
  private stored: Promise<Baselines> | undefined;
  private added: Entry[] = [];
  /** By command. */
  private readonly borrowed = new Map<string, Observation>();
  private isDistrusted = false;

  constructor(project: Project, store: Store, secrets: Secrets) {
    this.project = project;
    this.store = store;
    this.secrets = secrets;
  }

  /** What the check shows on the base. It runs, unless `mayBorrow` and an earlier run saw it pass. */
  async observe(base: string, check: Check, mayBorrow: boolean): Promise<SteadyBaseline> {
    const known = mayBorrow && !this.isDistrusted && (await this.find(base, check));
    if (known) {
      this.borrowed.set(check.run, known);
      return { observed: known, flaky: [] };
    }
    const own = await steadyBaselineOf(this.project, base, check);
    // A test that was skipped today may pass tomorrow, and must then be required.
    const hasSkipped = own.observed.tests?.some(({ status }) => status === "skipped");
    if (isGreen(own.observed) && own.flaky.length === 0 && !hasSkipped) {
      const key = await this.keyOf(base, check);
      this.added.push({ key, at: new Date().toISOString(), observed: own.observed });
    }
    return own;
  }

  /** Whether one of these checks may fail for a reason that the base has too. */
  mayExplain(failures: CheckResult[]): boolean {
    return failures.some(({ record, failing }) => {
      const old = this.borrowed.get(record.run ?? "");
      if (!old) return false;
      const { tests = [] } = old;
      return failing.length === 0 || outside(tests, failing).length < tests.length;
    });
  }

  /** Whether only another run has seen one of these tests pass on the base. */
  vouchesFor(tests: TestResult[]): boolean {
    return [...this.borrowed.values()].some(
      (old) => intersection(passedIn(old.tests), tests).length > 0,
    );
  }

  stopBorrowing(): void {
    this.borrowed.clear();
    this.isDistrusted = true;
  }

  /** If that fails, the next run only takes its own baseline. */
  async save(): Promise<void> {
    if (this.added.length === 0) return;
    const { commit, entries } = await this.load();
    const all = [...entries, ...this.added];
    [this.stored, this.added] = [undefined, []];
    await saveBaselines(this.store, { commit, entries: all }).catch(() => {});
  }

  private async find(base: string, check: Check): Promise<Observation | undefined> {
    const { entries } = await this.load();
    if (entries.length === 0) return undefined;
    const key = await this.keyOf(base, check);
    return entries.findLast((entry) => entry.key === key)?.observed;
  }

  private load(): Promise<Baselines> {
    this.stored ??= loadBaselines(this.store).catch(() => ({ commit: undefined, entries: [] }));
    return this.stored;
  }

  private async keyOf(base: string, { run }: Check): Promise<string> {
    const { config, environment, sandbox, workspaces, toolchain } = this.project;
    // Anyone who reads the repository can read the key, and could try guesses at a secret on it.
    const variables = config.env.map((name) => [
      name,
      this.secrets.redact(process.env[name] ?? ""),
    ]);
    const setup = [await workspaces.setupFor(base), environment.recipe.variables, variables];
    const reach = [sandbox.name, config.network, config.services, config.paths.hidden];
    const machine = [RALPH_VERSION, PLATFORM, await toolchain.usedBy([run])];
    return fingerprint([base, run, setup, reach, machine]);
  }
}
