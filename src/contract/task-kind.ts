// All that differs between one kind of task and another.
import type { State } from "./state.ts";
import type { TaskState } from "./task-state.ts";

export interface TaskKind {
  /** Where the checks come from that its code must make pass. */
  startsWith: "tester" | "listed-check" | "no-tests" | "failing-head" | "merge";
  /** The tester's tests must be seen failing before any code is written. */
  mustFailFirst: boolean;
  /** The tester's work may be all that it takes. */
  mayLandWithoutCode: boolean;
  /** It is `verified` once its checks pass, even with no test of its own. */
  needsNoProof: boolean;
  /** It answers the issue. Otherwise Ralph made it, and it is neither scheduled nor split. */
  isPlanned: boolean;
  /** Its change may show only when setup runs on the changed tree. */
  needsFreshSetup: boolean;
}

const tested: TaskKind = {
  startsWith: "tester",
  mustFailFirst: true,
  mayLandWithoutCode: false,
  needsNoProof: false,
  isPlanned: true,
  needsFreshSetup: false,
};

/** The issue gives its check. If that passes already, the tester adds one that fails. */
const listed: TaskKind = { ...tested, startsWith: "listed-check" };

/** No test can fail for it, as with docs or a refactor. */
const untestable: TaskKind = { ...tested, startsWith: "no-tests", mustFailFirst: false };

/** It asks for tests and no code. */
const testsOnly: TaskKind = { ...tested, mustFailFirst: false, mayLandWithoutCode: true };

/** It fixes a test that was seen to be flaky. Many passes in a row are its proof. */
const fixesFlaky: TaskKind = { ...testsOnly, needsNoProof: true };

/** The head of the branch fails its checks. */
const repair: TaskKind = {
  startsWith: "failing-head",
  mustFailFirst: false,
  mayLandWithoutCode: true,
  needsNoProof: true,
  isPlanned: false,
  needsFreshSetup: true,
};

/** It merges the newest base into the branch. All its attempts are the merger's. */
const update: TaskKind = { ...repair, startsWith: "merge" };

export function kindOf({ origin, check, proof }: TaskState): TaskKind {
  if (origin === "update") return update;
  if (origin === "repair") return repair;
  if (proof?.wasFlaky) return fixesFlaky;
  if (proof?.isTestsOnly) return testsOnly;
  if (proof?.untestable) return untestable;
  return check === undefined ? tested : listed;
}

export function isPlanned(task: TaskState): boolean {
  return kindOf(task).isPlanned;
}

const REFACTOR =
  /^(please )?(refactor|restructure|reorgani[sz]e|rename|extract|inline|move|simplify|tidy|clean ?up|dedup\w*|upgrade|bump)\b|\bis (only |purely )?a (pure )?refactor/i;

/** For a tester that does not say so itself. Its passing tests would close such a task undone. */
export function asksForRefactor({ issue, tasks }: State, task: TaskState): boolean {
  const ofIssue = tasks.length === 1 ? [issue.title, issue.body] : [];
  return [task.title, task.description, ...ofIssue].some((text) => REFACTOR.test(text));
}

export function asksToMendFlakyTest({ title, description }: TaskState): boolean {
  return /\b(flak(y|e|es|iness)|intermittent\w*)\b/i.test(`${title} ${description}`);
}
