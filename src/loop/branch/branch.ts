// The run's branch: what must keep passing on it, and the only way onto it.
import pLimit from "p-limit";
import type { Observation } from "../../contract/evidence.ts";
import { noteFlaky, noteFlakyOnBase, type State, tipOf } from "../../contract/state.ts";
import { kindOf } from "../../contract/task-kind.ts";
import type { TaskState } from "../../contract/task-state.ts";
import type { TestResult } from "../../contract/test-result.ts";
import type { Files } from "../../git/fast-import.ts";
import type { Remote } from "../../git/remote.ts";
import { baselineOf, explainSetup } from "../../verify/baseline.ts";
import {
  BASELINE_FILE,
  type Baseline,
  baselineAfter,
  baselineText,
  baselineWithout,
  inherit,
  loadBaseline,
} from "../../verify/baseline-file.ts";
import { verifyBothWays } from "../../verify/both-ways.ts";
import { isUnfinished } from "../../verify/cannot-run.ts";
import type { RequiredCheck } from "../../verify/check.ts";
import type { AutomaticMerge } from "../../verify/merge/automatic.ts";
import { baselineOfMerge } from "../../verify/merge/baseline.ts";
import type { Project } from "../../verify/project.ts";
import { removedAmong } from "../../verify/removed-tests.ts";
import type { Trust } from "../../verify/scope/steering-changes.ts";
import { SharedBaselines } from "../../verify/shared-baselines.ts";
import type { Verdict } from "../../verify/verifier.ts";
import { type Candidate, type Head, viewOf } from "../candidate.ts";
import type { Journal } from "../journal.ts";
import { removeTests } from "../machine/status.ts";
import type { TestPolicy } from "../test-policy.ts";
import { reopenWeakened } from "./edited-tests.ts";
import { adoptBranch } from "./people.ts";
import { completesPlan, requiredOf, requiredOnHead, withHiddenDue } from "./required.ts";

interface Parts {
  project: Project;
  journal: Journal;
  remote: Remote;
  policy: TestPolicy;
}

export interface Advance {
  /** Holds exactly the verdict's tree. It is the head, if that is the head's tree. */
  commit: string;
  verdict: Verdict;
  removed: TestResult[];
  files: Files;
  change(state: State): void;
}

export class Branch {
  readonly exclusively = pLimit(1);
  head: Head = { commit: "", tree: "", required: [] };
  /** Any task may have the baseline taken again, also while another one lands. */
  private readonly changingHead = pLimit(1);
  private readonly parts: Parts;
  private baseline: Baseline;
  private readonly shared: SharedBaselines;
  private readonly hidden = new Map<string, Observation>();

  /** The base that is being merged in, if one is. */
  private readonly newBase: State["base"] | undefined;

  private constructor(parts: Parts, baseline: Baseline, newBase?: State["base"]) {
    this.parts = parts;
    this.baseline = baseline;
    this.newBase = newBase;
    const { project, remote, journal } = parts;
    this.shared = new SharedBaselines(project, { repo: project.repo, remote }, journal.secrets);
  }

  /** Runs setup and takes the baseline. */
  static async open(parts: Parts): Promise<Branch> {
    parts.journal.say("Running setup and the checks on the base");
    const branch = new Branch(parts, await loadBaseline(parts.project.repo, parts.journal));
    await branch.takeBaseline();
    return branch;
  }

  /** For an update. Its `head` is the new base, on which the merged tree is checked. */
  static async openMerge(
    parts: Parts,
    merge: AutomaticMerge,
    base: State["base"],
  ): Promise<Branch> {
    const { project, journal } = parts;
    const own = await loadBaseline(project.repo, journal);
    const branch = new Branch(
      parts,
      await baselineOfMerge(project, journal.state, merge, own),
      base,
    );
    await branch.observeHidden();
    branch.refresh(base.commit, await project.repo.treeOf(base.commit));
    return branch;
  }

  get trust(): Trust {
    const { base, adopted, grants } = this.parts.journal.state;
    return { base: this.newBase ?? base, adopted, grants };
  }

  /** Adopts what people have pushed. Says whether there was anything. */
  followPeople(): Promise<boolean> {
    const { project, remote, journal } = this.parts;
    return this.changingHead(async () => {
      if (!(await adoptBranch({ repo: project.repo, remote }, journal))) return false;
      this.baseline = await loadBaseline(project.repo, journal);
      await this.takeBaseline();
      return true;
    });
  }

  /** Checks the candidate of these tasks against all that it must pass to land. */
  verify(tasks: [TaskState, ...TaskState[]], candidate: Candidate): Promise<Verdict> {
    return this.withOwnBaseline(() =>
      this.verifyCandidate(tasks, { ...candidate, head: this.latestFor(candidate.head) }),
    );
  }

  /** What `head` must pass, once it is sure whether these tests failed there already. */
  async requiredGiven(head: Head, failing: TestResult[]): Promise<RequiredCheck[]> {
    await this.checkBaseIf(() => this.shared.vouchesFor(failing));
    return this.latestFor(head).required;
  }

  /** Checks the head itself. The last pass uses a new checkout, and skips no check. */
  async verifyHead(isLastPass: boolean): Promise<Verdict> {
    const { state } = this.parts.journal;
    const { commit, tree } = this.refresh();
    const verdict = await this.withOwnBaseline(() =>
      this.verifyWhole(tree, this.head.required, isLastPass),
    );

    this.keep(baselineAfter(this.baseline, commit, verdict));
    recordChecked(state, commit, verdict, isLastPass && completesPlan(state));
    return verdict;
  }

  /** Gives the head with more tests a last pass before they land, so that none can fail after. */
  verifyMoreTests(tree: string, check: RequiredCheck): Promise<Verdict> {
    return this.verifyWhole(tree, [check, ...this.head.required], true);
  }

  /** Pushes a slice and the state in one step. Throws `BranchMoved` if someone pushed first. */
  advance(message: string, advance: Advance): Promise<void> {
    return this.changingHead(() => this.push(message, advance));
  }

  /** The head, with the checks of the tasks as they are now. */
  refresh(commit = this.head.commit, tree = this.head.tree): Head {
    const { project, journal } = this.parts;
    const required = requiredOnHead(project, journal.state.tasks, this.baseline, this.hidden);
    this.head = { commit, tree, required };
    return this.head;
  }

  private async push(message: string, advance: Advance): Promise<void> {
    const { commit, verdict, removed, files, change } = advance;
    const { journal, project } = this.parts;
    const isChecked =
      verdict.parent === this.head.commit && verdict.tree === (await project.repo.treeOf(commit));
    // The head of an update is the new base. Any other that lags would drop a slice.
    const isOnTip = this.newBase !== undefined || this.head.commit === tipOf(journal.state);
    if (!verdict.passed || !isChecked || !isOnTip) {
      throw new Error("Only a tree that passed on the head may go on the branch.");
    }

    const baseline = baselineAfter(baselineWithout(this.baseline, removed), commit, verdict);
    const isNew = commit !== this.head.commit;
    await journal.save(message, {
      branch: isNew ? { from: journal.state.head, to: commit } : undefined,
      files: new Map([...files, [BASELINE_FILE, baselineText(baseline)]]),
      change(next): void {
        if (isNew) next.head = commit;
        recordChecked(next, commit, verdict, false);
        change(next);
      },
    });
    this.baseline = baseline;
    this.refresh(commit, verdict.tree);
  }

  private async verifyCandidate(
    tasks: [TaskState, ...TaskState[]],
    candidate: Candidate,
  ): Promise<Verdict> {
    const { project, journal, policy } = this.parts;
    const [task] = tasks;
    const required = requiredOf(candidate, Boolean(task.proof?.flaky?.length));
    const due = withHiddenDue(required, completesPlan(journal.state, tasks));
    const fresh = kindOf(task).needsFreshSetup;
    const view = { ...viewOf(candidate), fresh, mayReuse: !fresh };
    return verifyBothWays(project, view, {
      trust: this.trust,
      required: await policy.stillRequired(task, candidate, due),
      originalsOn: (tree) => policy.originalChecksFor(task, { ...candidate, tree }),
    });
  }

  private verifyWhole(
    tree: string,
    required: RequiredCheck[],
    isLastPass: boolean,
  ): Promise<Verdict> {
    const { project, journal, policy } = this.parts;
    const anew = { mayBeCovered: false, mayStall: true };
    const all = isLastPass ? required.map((check) => ({ ...check, ...anew })) : required;
    const view = { tree, parent: this.head.commit, fresh: isLastPass };
    return verifyBothWays(project, view, {
      trust: this.trust,
      required: withHiddenDue(all, completesPlan(journal.state)),
      originalsOn: (checked) => policy.originalChecksOn(checked),
    });
  }

  private async takeBaseline(): Promise<void> {
    const { project, journal } = this.parts;
    const { state } = journal;
    const commit = tipOf(state);
    const view = { tree: await project.repo.treeOf(commit), parent: commit };
    if (!state.head) {
      await project.workspaces
        .use(view, (checkOut) => checkOut("check"))
        .catch((error) => explainSetup(project, error));
    }

    const known = requiredOnHead(project, state.tasks, this.baseline, this.hidden);
    const removed = await removedAmong(project, known, { from: this.baseline.commit, view });
    const baseline = { ...baselineWithout(this.baseline, removed), commit };
    removeTests(state, removed);
    if (state.adopted.length > 0) await reopenWeakened(project, journal);

    for (const check of project.checks) {
      const seen = baseline.seen[check.run];
      if (check.kind !== "hidden" && (!seen || isUnfinished(seen))) {
        const { observed, flaky } = await this.shared.observe(
          state.base.commit,
          check,
          !state.head,
        );
        noteFlakyOnBase(state, flaky);
        removeTests(state, await inherit(project, state, baseline, { check, observed }, view));
      }
    }
    await this.shared.save();
    await this.observeHidden();
    this.keep(baseline);
    this.refresh(commit, view.tree);
  }

  /** Before it blames a change for an old failure, the run checks the base for itself. */
  private async withOwnBaseline(verify: () => Promise<Verdict>): Promise<Verdict> {
    const { head } = this;
    const verdict = await verify();
    if (verdict.passed) return verdict;
    await this.checkBaseIf(() => this.shared.mayExplain(verdict.failures));
    return this.latestFor(head) === head ? verdict : verify();
  }

  private checkBaseIf(isInDoubt: () => boolean): Promise<void> {
    return this.changingHead(async () => {
      // Once a slice has landed, the baseline is what this run saw there.
      if (this.parts.journal.state.head || !isInDoubt()) return;
      this.shared.stopBorrowing();
      this.baseline = { ...this.baseline, seen: {} };
      await this.takeBaseline();
    });
  }

  /** The same commit, with what is now known of it. */
  private latestFor(head: Head): Head {
    return head.commit === this.head.commit ? this.head : head;
  }

  private async observeHidden(): Promise<void> {
    const { project } = this.parts;
    for (const check of project.checks.filter(({ kind }) => kind === "hidden")) {
      this.hidden.set(check.name, await baselineOf(project, this.trust.base.commit, check));
    }
  }

  private keep(baseline: Baseline): void {
    this.baseline = baseline;
    this.parts.journal.store.stage(BASELINE_FILE, baselineText(baseline));
  }
}

function recordChecked(state: State, commit: string, { results }: Verdict, final: boolean): void {
  const checks = results.map(({ record }) => record);
  state.checked = { commit, final, checks };
  const flaky = checks.flatMap((check) => check.flaky);
  noteFlaky(state, flaky);
}
