import pLimit from "p-limit";
import type { Observation } from "../../contract/evidence.ts";
import { releasedIn, type State, tipOf } from "../../contract/state.ts";
import { type TestResult, union, without } from "../../contract/test-result.ts";
import type { Files } from "../../git/fast-import.ts";
import { explainSetup } from "../../verify/baseline.ts";
import { isUnfinished } from "../../verify/cannot-run.ts";
import { noWorseThan } from "../../verify/expectation.ts";
import type { Check, RequiredCheck, Verdict } from "../../verify/verifier.ts";
import type { Run } from "../run.ts";
import { adoptBranch } from "./branch.ts";
import { reopenWeakened } from "./edited-tests.ts";
import { gatesOf } from "./gates.ts";
import { recordRetired, reopenUntested, retiredAmong } from "./retire.ts";
import {
  baseline,
  loadStanding,
  STANDING_FILE,
  type Standing,
  standingAfter,
  standingText,
  standingWithout,
} from "./standing.ts";

/** A commit of the branch, and all that a tree built on it must pass. It never changes. */
export interface Footing {
  commit: string;
  tree: string;
  gates: RequiredCheck[];
}

export interface Advance {
  /** Holds exactly the verdict's tree. */
  commit: string;
  verdict: Verdict;
  retired: TestResult[];
  files: Files;
  change(state: State): void;
}

/** The run's branch. It moves only by `advance`, one slice at a time. */
export class Trunk {
  readonly exclusively = pLimit(1);
  footing: Footing = { commit: "", tree: "", gates: [] };
  private readonly run: Run;
  private standing: Standing;
  private readonly hidden = new Map<string, Observation>();

  private constructor(run: Run, standing: Standing) {
    this.run = run;
    this.standing = standing;
  }

  /** Runs setup and takes the baseline. */
  static async open(run: Run): Promise<Trunk> {
    run.journal.say("Running setup and the checks on the base");
    const trunk = new Trunk(run, await loadStanding(run));
    await trunk.takeUp();
    return trunk;
  }

  /** Adopts what people have pushed. Says whether there was anything. */
  async followPeople(): Promise<boolean> {
    if (!(await adoptBranch(this.run))) return false;
    this.standing = await loadStanding(this.run);
    await this.takeUp();
    return true;
  }

  /** The footing, with the gates of the tasks as they are now. */
  refresh(commit = this.footing.commit, tree = this.footing.tree): Footing {
    this.footing = { commit, tree, gates: gatesOf(this.run, this.standing, this.hidden) };
    return this.footing;
  }

  /** Takes in a verdict on the head itself. */
  confirm(verdict: Verdict, { final }: { final: boolean }): void {
    const { commit } = this.footing;
    this.keep(standingAfter(this.standing, commit, verdict));
    recordChecked(this.run.state, commit, verdict, final);
    this.refresh();
  }

  /** Pushes a slice and the state in one step. Throws `BranchMoved` if someone pushed first. */
  async advance(
    message: string,
    { commit, verdict, retired, files, change }: Advance,
  ): Promise<void> {
    const { state, journal } = this.run;
    if (!verdict.passed) throw new Error("Only a tree that passed may go on the branch.");
    const standing = standingAfter(standingWithout(this.standing, retired), commit, verdict);
    const isNew = commit !== this.footing.commit;
    await journal.save(message, {
      branch: isNew ? { from: state.head, to: commit } : undefined,
      files: new Map([...files, [STANDING_FILE, standingText(standing)]]),
      change(next): void {
        if (isNew) next.head = commit;
        recordRetired(next, retired);
        recordChecked(next, commit, verdict, false);
        change(next);
      },
    });
    this.standing = standing;
    this.refresh(commit, verdict.tree);
  }

  private async takeUp(): Promise<void> {
    const { run } = this;
    const commit = tipOf(run.state);
    const view = { tree: await run.repo.treeOf(commit), parent: commit };
    if (!run.state.head)
      await run.workspaces.use(view, (checkOut) => checkOut("check")).catch(explainSetup);

    const known = gatesOf(run, this.standing, this.hidden);
    const retired = await retiredAmong(run, known, { from: this.standing.commit, view });
    const standing = { ...standingWithout(this.standing, retired), commit };
    reopenUntested(run.state, retired);
    recordRetired(run.state, retired);
    if (run.state.adopted.length > 0) await reopenWeakened(run);

    for (const check of run.checks) {
      const stored = standing.seen[check.run];
      if (check.kind === "hidden") this.hidden.set(check.name, await baseline(run, check));
      else if (!stored || isUnfinished(stored))
        standing.seen[check.run] = await this.inherited(check, view);
    }
    this.keep(standing);
    this.refresh(commit, view.tree);
  }

  /** What a check showed on the base, less the tests that the branch has retired since. */
  private async inherited(
    check: Check,
    view: { tree: string; parent: string },
  ): Promise<Observation> {
    const { run } = this;
    const observed = await baseline(run, check);
    const gate = { ...check, standard: noWorseThan(observed) };
    const removed = await retiredAmong(run, [gate], { from: run.state.base.commit, view });
    const retired = union(removed, releasedIn(run.state));
    recordRetired(run.state, retired);
    return { ...observed, tests: observed.tests && without(observed.tests, retired) };
  }

  private keep(standing: Standing): void {
    this.standing = standing;
    this.run.journal.store.stage(STANDING_FILE, standingText(standing));
  }
}

function recordChecked(state: State, commit: string, { results }: Verdict, final: boolean): void {
  const checks = results.map(({ record }) => record);
  state.checked = { commit, final, checks };
  state.flaky = [...new Set([...state.flaky, ...checks.flatMap(({ flaky }) => flaky)])];
}
