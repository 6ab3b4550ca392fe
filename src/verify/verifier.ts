// Runs checks on a tree. Only a `Verdict` from here can put a commit on the branch.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { DiskFull } from "../contract/errors.ts";
import type { Secrets } from "../contract/secrets.ts";
import { head, printable, tail } from "../contract/text.ts";
import { type Finished, FOUND_DISK_FULL } from "../sandbox/process.ts";
import { HELPERS } from "../sandbox/sandbox.ts";
import {
  type Check,
  type CheckResult,
  type CheckRun,
  hasFailed,
  type OriginalCheck,
  type RequiredCheck,
} from "./check.ts";
import { isGreen } from "./expectation.ts";
import { firstLoadError } from "./first-error.ts";
import { collectResults } from "./results/collector.ts";
import { type Runner, runChecks } from "./run-checks.ts";
import { type CheckOut, SetupFailed, type View, type Workspaces } from "./workspace/workspaces.ts";

const LOG_CHARACTERS = 12_000;

/** A full disk ends the run, unless it only keeps an optional check from finishing. */
const CUT_SHORT: Finished = {
  exitCode: null,
  killed: FOUND_DISK_FULL,
  diskFault: "full",
  stdout: "",
  output: "",
  ms: 0,
};

/** Only its type is exported, and its private field keeps a look-alike from passing for it. */
class Verdict {
  readonly tree: string;
  /** The commit that the tree builds on. */
  readonly parent: string;
  /** The tree passes, but not without its change to the steering files. */
  readonly needsSteering: boolean;
  readonly #results: CheckResult[];
  #confirming: CheckResult[] = [];

  constructor({ tree, parent }: View, results: CheckResult[], needsSteering = false) {
    this.needsSteering = needsSteering;
    this.tree = tree;
    this.parent = parent;
    this.#results = results;
  }

  get results(): readonly CheckResult[] {
    return this.#results;
  }

  /** What the same checks showed with the trusted steering files, if that is another tree. */
  get confirming(): readonly CheckResult[] {
    return this.#confirming;
  }

  get failures(): CheckResult[] {
    return this.#results.filter(hasFailed);
  }

  get passed(): boolean {
    return this.failures.length === 0;
  }

  /** `other` is about the same tree with the trusted steering files. It must pass too. */
  confirmedBy(other: Verdict): Verdict {
    if (!this.passed) return this;
    if (other.passed) {
      const confirmed = new Verdict(this, this.#results);
      confirmed.#confirming = other.#results;
      return confirmed;
    }
    const results = other.#results.map(({ record, log, failing }) => {
      const problems = record.problems.map((text) => `With the base's steering files: ${text}`);
      return { record: { ...record, problems }, log, failing };
    });
    return new Verdict(this, results, true);
  }
}

export type { Verdict };

interface VerifierOptions {
  secrets: Secrets;
  signal: AbortSignal;
  say?(line: string): void;
  digestOf(tree: string, inputs: string[]): Promise<string>;
}

export class Verifier {
  private readonly workspaces: Workspaces;
  private readonly secrets: Secrets;
  private readonly signal: AbortSignal;
  private readonly say: (line: string) => void;
  /** Every run so far, by tree and command. Asking again is never a second throw of the dice. */
  private readonly history = new Map<string, CheckRun[]>();
  private readonly digestOf: VerifierOptions["digestOf"];
  /** For each check with declared inputs and their digest, the latest run that passed. */
  private readonly passes = new Map<string, CheckRun>();

  constructor(workspaces: Workspaces, options: VerifierOptions) {
    const { secrets, signal, digestOf, say = () => {} } = options;
    this.digestOf = digestOf;
    this.say = say;
    this.workspaces = workspaces;
    this.secrets = secrets;
    this.signal = signal;
  }

  /** The first run of a check on this tree. Throws `SetupFailed` when it cannot be set up. */
  async observe(view: View, check: Check): Promise<CheckRun> {
    const [first] = await this.repeat(view, check, () => true);
    return first;
  }

  /** All runs of a check on this tree, with as many more as it takes to be enough. */
  repeat(
    view: View,
    check: Check,
    isEnough: (runs: CheckRun[]) => boolean,
  ): Promise<[CheckRun, ...CheckRun[]]> {
    const runs = this.runsOf(view, check);
    return this.workspaces.use(view, async (checkOut) => {
      while (runs.length === 0 || !isEnough(runs)) {
        runs.push(await this.runOn(view, checkOut, check));
      }
      return [...runs] as [CheckRun, ...CheckRun[]];
    });
  }

  async verify(
    view: View,
    required: RequiredCheck[],
    originals: OriginalCheck[] = [],
  ): Promise<Verdict> {
    const results = await this.workspaces
      .use(view, (checkOut) => runChecks(this.runnerFor(view, checkOut), required, originals))
      .catch((error) =>
        error instanceof SetupFailed ? [this.setupResult(error)] : Promise.reject(error),
      );
    const verdict = new Verdict(view, results);
    // An optional check that the base could finish is required like any other.
    if (verdict.failures.some(({ observed }) => observed?.killed === FOUND_DISK_FULL)) {
      throw new DiskFull();
    }
    return verdict;
  }

  private runnerFor(view: View, checkOut: CheckOut): Runner {
    return async (check, number) => {
      if ("tree" in check) return this.observe({ tree: check.tree, parent: view.parent }, check);
      const runs = this.runsOf(view, check);
      const earlier =
        view.mayReuse && runs.length === 0 && number === 0 && (await this.earlierPass(view, check));
      if (earlier) return earlier;
      while (runs.length <= number) runs.push(await this.runOn(view, checkOut, check));
      return runs[number] as CheckRun;
    };
  }

  private runsOf({ tree, parent, fresh }: View, { kind, run }: Check): CheckRun[] {
    const key = JSON.stringify([tree, fresh ? parent : "", kind === "hidden", run]);
    const runs = this.history.get(key) ?? [];
    this.history.set(key, runs);
    return runs;
  }

  /** A failure is never reused: if the inputs are declared too narrowly, no fix could end it. */
  private async runOn(view: View, checkOut: CheckOut, check: Check): Promise<CheckRun> {
    const run = await this.run(checkOut, check);
    const key = isGreen(run.observed) && (await this.inputsKey(view, check));
    if (key) this.passes.set(key, { ...run, reusedFrom: view.tree });
    return run;
  }

  private async earlierPass(view: View, check: Check): Promise<CheckRun | undefined> {
    const key = await this.inputsKey(view, check);
    return key ? this.passes.get(key) : undefined;
  }

  private async inputsKey({ tree }: View, { name, inputs }: Check): Promise<string | undefined> {
    return inputs && `${name} ${await this.digestOf(tree, inputs)}`;
  }

  private async run(checkOut: CheckOut, check: Check): Promise<CheckRun> {
    const checkout = await checkOut(check.kind === "hidden" ? "hidden" : "check");
    const isHidden = check.kind === "hidden";
    this.say(isHidden ? "Running a hidden check" : `Running \`${check.name}\`: ${check.run}`);
    const { inside, outside } = checkout;
    const results = join(outside.exchange, "results");
    await mkdir(results);
    const paths = {
      results,
      resultsInside: join(inside.exchange, "results"),
      checkout: outside.checkout,
      checkoutInside: inside.checkout,
      helpersInside: HELPERS,
    };
    const { env, onOutput, finish } = collectResults(paths, checkout.env, check.run);
    const command = { argv: ["sh", "-c", check.run], timeoutMs: check.timeoutMs, readable: [] };
    const { exitCode, killed, diskFault, output, ms } = await checkout
      .run({ ...command, env, onOutput })
      .catch((error) =>
        check.optional && error instanceof DiskFull ? CUT_SHORT : Promise.reject(error),
      );
    this.signal.throwIfAborted();
    // Comparing its files could take more room.
    if (diskFault) {
      return { observed: { exitCode, killed, changedFiles: [] }, log: this.logOf(output), ms };
    }

    const tests = await finish(exitCode);
    const changedFiles = await checkout.modifiedFiles(tests?.map(({ file }) => file));
    const redact = (text: string): string => this.secrets.redact(text);
    const named = tests?.map((test) => ({
      ...test,
      file: redact(test.file),
      name: redact(test.name),
    }));
    return {
      observed: { exitCode, killed, changedFiles, tests: named },
      log: this.logOf(output),
      ms,
    };
  }

  private setupResult({ message, log }: SetupFailed): CheckResult {
    const record = { name: "setup", problems: [message], flaky: [], ms: 0 };
    return {
      record: { ...record, kind: "repository", status: "failed" },
      log: this.logOf(log),
      failing: [],
    };
  }

  /** The end of the output, and a compiler's first error if that lies before it. */
  private logOf(output: string): string {
    // Redacted before the last cut, which could leave half of a secret.
    const clean = (text: string): string => this.secrets.redact(printable(text));
    const end = tail(clean(tail(output, 4 * LOG_CHARACTERS)), LOG_CHARACTERS);
    const start = output.length > LOG_CHARACTERS ? clean(head(output, 4 * LOG_CHARACTERS)) : "";
    const error = firstLoadError(start);
    return error && error !== firstLoadError(end) ? `${error}\n${end}` : end;
  }
}
