// Who may change which test, and when.
//
// A worker never may. The tester may, except for the tests of a check that a person wrote, and
// those that prove a landed task. Those are open only to a task that supersedes it, on guidance.
// In work that nobody asked for, the tester may only add tests.
import type { CheckRecord } from "../contract/evidence.ts";
import { matcher } from "../contract/globs.ts";
import type { State } from "../contract/state.ts";
import { isPlanned } from "../contract/task-kind.ts";
import { checksOf, isSetAside, mustHold, type TaskState } from "../contract/task-state.ts";
import { failedIn, intersection, labelOf, type TestResult } from "../contract/test-result.ts";
import { unaskedRound } from "../contract/unasked.ts";
import { isManifest } from "../ecosystems/all.ts";
import { type Change, changesBetween } from "../git/trees.ts";
import { baselineOf } from "../verify/baseline.ts";
import type { OriginalCheck, RequiredCheck } from "../verify/check.ts";
import type { Frozen } from "../verify/frozen.ts";
import { holdsTestsOf, originalChecks, originalName } from "../verify/original-tests.ts";
import { listedCheckOf, type Project } from "../verify/project.ts";
import { type Permitted, permit } from "../verify/scope/permit.ts";
import type { Writer } from "../verify/scope/scope.ts";
import { isRefusedFile } from "../verify/scope/steering.ts";
import { isShared } from "../verify/scope/test-parts.ts";
import type { Rejection } from "./agents/ask.ts";
import { type Candidate, viewOf } from "./candidate.ts";
import { askFirst, objectionToEditing, oldTestsOn, pinnedByBot } from "./unasked.ts";

/** An older planner gives no `supersedes`. Its task supersedes those whose tests it changes. */
function maySupersede({ supersedes, origin, precededBy }: TaskState, other: TaskState): boolean {
  if (supersedes) return supersedes.includes(other.id);
  return origin === "guidance" && mustHold(other) && (precededBy?.includes(other.id) ?? true);
}

export class TestPolicy {
  protected readonly project: Project;
  protected readonly state: State;

  constructor(project: Project, state: State) {
    this.project = project;
    this.state = state;
  }

  /** Those of hidden checks are enforced too, but never shown. */
  protectedGlobs({ withHidden = true } = {}): string[] {
    const all = Object.values(this.project.config.checks ?? {});
    const checks = all.filter(({ hidden }) => withHidden || !hidden);
    return [...new Set([...checks, ...this.state.tasks].flatMap(({ protect }) => protect))];
  }

  /** Why allowing this path changes nothing, if so. It tells nothing of what is hidden. */
  whyNotGranted(path: string): string | undefined {
    const { scope } = this.project;
    if (matcher(this.protectedGlobs())(path)) return "it is read-only";
    if (scope.isTest(path)) return "only the tester may change test paths";
    const isOpen = !isRefusedFile(path) && (scope.isSteering(path) || isManifest(path));
    return scope.closed(path) ?? (isOpen ? undefined : "only a steering file can be allowed");
  }

  /** The candidate's tree, with those of a worker's or merger's changes that are allowed. */
  async permitCode({ head, frozen, tree }: Candidate, changes: Change[]): Promise<Permitted> {
    const writer = await this.coderOn({ head, frozen });
    return permit(this.project, writer, { tree, changes, since: frozen.tree });
  }

  protected async coderOn({ head, frozen }: Omit<Candidate, "tree">): Promise<Writer> {
    const expectations = [...head.required, ...frozen.checks].map(({ expectation }) => expectation);
    const tests = expectations.flatMap(({ required, tolerated }) => [...required, ...tolerated]);
    const proof = expectations.flatMap(({ proof, tolerated }) => [...proof, ...tolerated]);
    const testFiles = new Set(tests.map(({ file }) => file));
    return {
      role: "worker",
      protect: this.protectedGlobs(),
      testFiles,
      proof,
      frozen: this.frozenFiles(frozen),
      only: this.state.brainstorm?.write,
      keepsInlineTests: unaskedRound(this.state) !== undefined,
      isPinned: await pinnedByBot(this.project.repo, this.state),
    };
  }

  /** `tree`, with those of the changes by this task's tester that are allowed. */
  async permitTests(
    task: TaskState,
    tree: string,
    changes: Change[],
  ): Promise<Permitted & { rejection?: Rejection }> {
    const { project, state } = this;
    const proof: TestResult[] = [];
    for (const other of state.tasks) {
      const check =
        !isSetAside(other) && !maySupersede(task, other) && listedCheckOf(project, other);
      const onBase = check ? await baselineOf(project, state.base.commit, check) : undefined;
      proof.push(...failedIn(onBase?.tests));
    }
    const testFiles = new Set(proof.map(({ file }) => file));
    const writer: Writer = { role: "tester", protect: this.protectedGlobs(), testFiles, proof };
    const permitted = await permit(project, writer, { tree, changes, since: tree });
    const rejection = await objectionToEditing(project, state, { from: tree, to: permitted.tree });
    return rejection ? { tree, undone: changes.map(({ path }) => path), rejection } : permitted;
  }

  /** The source files whose test regions a tester wrote, for this task or one that has landed. */
  frozenFiles({ files }: Frozen): string[] {
    const landed = this.state.tasks.filter(mustHold).flatMap((task) => task.landed?.files ?? []);
    return [...new Set([...files, ...landed])].filter((path) => isShared(this.project, path));
  }

  /** The files with landed tasks' tests, which this task's tester must leave as they are. */
  lockedFiles(task: TaskState): string[] {
    return [...new Set(this.lockedFor(task).flatMap(({ landed }) => landed?.files ?? []))];
  }

  /** Why this task's tester may not take these tests away, if it may not. */
  objectionToRemoving(task: TaskState, removed: TestResult[]): Rejection | undefined {
    if (unaskedRound(this.state) && removed.length > 0) return askFirst(removed.map(labelOf));
    const proof = this.lockedFor(task).flatMap(({ landed }) => landed?.tests ?? []);
    const [lost] = intersection(removed, proof);
    return lost && { problem: `It removes a test that proves an earlier task: ${labelOf(lost)}.` };
  }

  /** What to call a failing check that only a person may change. Nothing if the tester may. */
  beyondDispute(task: TaskState, { name, kind, run }: CheckRecord): string | undefined {
    if (kind === "hidden") return "a hidden check";
    const original = this.state.tasks.find(({ id }) => name === originalName(id));
    if (original) return `a test that proves the earlier task \`${original.id}\``;

    const listers = this.state.tasks.filter(({ check }) => kind === "task" && check === run);
    // The tester's tests may be what fails in the task's own check, or in one that it supersedes.
    const isOpen = run === task.check || listers.every((other) => maySupersede(task, other));
    const isTesters = isOpen && task.proof?.check !== undefined;
    return listers.length > 0 && !isTesters ? `the issue's check \`${name}\`` : undefined;
  }

  /** Leaves out a superseded check that names no tests, if no tester can bring it up to date. */
  async stillRequired(
    task: TaskState,
    { head, frozen }: Candidate,
    required: RequiredCheck[],
  ): Promise<RequiredCheck[]> {
    const changes = await changesBetween(this.project.repo, head.tree, frozen.tree);
    const isOutdated = (run: string, owner: TaskState): boolean =>
      (run === owner.check && Boolean(task.supersedes?.includes(owner.id))) ||
      (maySupersede(task, owner) &&
        changes.some(({ path, after }) => !after && holdsTestsOf(owner, path)));
    return required.filter(({ kind, run, expectation }) => {
      const owners = this.state.tasks.filter(
        (one) => !isSetAside(one) && checksOf(one).includes(run),
      );
      const isNameless = kind === "task" && expectation.required.length === 0;
      return !(isNameless && owners.length > 0 && owners.every((one) => isOutdated(run, one)));
    });
  }

  /**
   * A tester may add to a file that holds an earlier task's tests. To see that it has not weakened
   * them, they run again on the new code as they were before.
   */
  async originalChecksFor(task: TaskState, candidate: Candidate): Promise<OriginalCheck[]> {
    const own = await originalChecks(
      this.project,
      this.lockedFor(task),
      candidate.tree,
      () => candidate.head.tree,
    );
    own.push(...(await oldTestsOn(this.project, this.state, candidate)));
    // A repair answers for all that can fail on the head.
    return isPlanned(task) ? own : [...own, ...(await this.originalChecksOn(candidate.tree))];
  }

  /** The same for every task, with its tests as they landed. People's edits stand, the base's too. */
  originalChecksOn(tree: string): Promise<OriginalCheck[]> {
    const tasks = this.state.tasks.filter(
      (task) => mustHold(task) && task.landed?.files && !task.landed.edited,
    );
    const sourceOf = ({ landed }: TaskState): string => {
      const last = this.state.slices.findLast(
        ({ commit, merged }) => merged || commit === landed?.commit,
      );
      return last?.commit ?? landed?.commit ?? tree;
    };
    return originalChecks(this.project, tasks, tree, sourceOf);
  }

  /** The ids of the landed tasks that this one replaces by landing the candidate. */
  async supersededBy(task: TaskState, candidate: Candidate): Promise<string[]> {
    if (task.supersedes) return task.supersedes;

    const { head, frozen, tree } = candidate;
    const superseded: string[] = [];
    for (const other of this.state.tasks.filter(
      (one) => mustHold(one) && maySupersede(task, one),
    )) {
      const hasLostTests = intersection(frozen.removed, other.landed?.tests ?? []).length > 0;
      const originals = await originalChecks(this.project, [other], tree, () => head.tree);
      const { passed } = await this.project.verifier.verify(viewOf(candidate), [], originals);
      if (hasLostTests || !passed) superseded.push(other.id);
    }
    return superseded;
  }

  private lockedFor(task: TaskState): TaskState[] {
    return this.state.tasks.filter((other) => mustHold(other) && !maySupersede(task, other));
  }
}
