// Each task and criterion, beside the tests and the commit that prove it.
import { namedIn } from "../contract/covers.ts";
import { type State, spentBy } from "../contract/state.ts";
import { isClosed, isDone, isSetAside, type TaskState } from "../contract/task-state.ts";
import { intersection, isWholeFile, labelOf, type TestResult } from "../contract/test-result.ts";
import { count } from "../contract/text.ts";
import type { Part, Section } from "./layout.ts";
import { bold, bullet, code, few, paragraphs, present, row, tableHead, text } from "./markdown.ts";
import { commitLink, fileLink, type Venue } from "./venue.ts";

const MOST_OPEN_CRITERIA = 12;

export const ICONS: Record<TaskState["status"], string> = {
  verified: "✅",
  reviewed: "👀",
  manual: "📝",
  failed: "❌",
  blocked: "✋",
  skipped: "⏭️",
  pending: "⬜",
  superseded: "🔁",
  dropped: "🚫",
};

export function tasksSection(state: State, venue: Venue): Section {
  return { title: "Tasks", priority: "tasks", ...table(state, venue, !foldsCriteria(state)) };
}

export function criteriaSection(state: State, venue: Venue): Part {
  const title = "Each task's criteria";
  return (
    foldsCriteria(state) && {
      title,
      priority: "detail",
      folded: true,
      ...table(state, venue, true),
    }
  );
}

/** Criteria would only hide the tasks when they are many, or when none has any proof. */
function foldsCriteria({ tasks }: State): boolean {
  const criteria = tasks.flatMap(criteriaOf).length;
  return criteria > (tasks.some(isDone) ? MOST_OPEN_CRITERIA : 0);
}

function table(
  state: State,
  venue: Venue,
  withCriteria: boolean,
): Pick<Section, "head" | "entries"> {
  return {
    head: tableHead("Task", "Proof", "Commit"),
    entries: state.tasks.map((task) =>
      [taskRow(state, task, venue), ...(withCriteria ? criterionRows(task, venue) : [])].join("\n"),
    ),
  };
}

export function unfinishedSection(state: State): Section {
  const failed = state.tasks.filter(
    (task) => task.status === "failed" || (!isClosed(task) && task.diagnosis),
  );
  return {
    title: "What went wrong",
    priority: "warning",
    spaced: true,
    entries: failed.map((task) => postMortem(state, task)),
  };
}

function postMortem({ attempts }: State, task: TaskState): string {
  const { reason = "", diagnosis } = task;
  const last = attempts.findLast(
    (attempt) => attempt.task === task.id && attempt.result === "failed",
  );
  const why = reason.replace(last?.summary ?? "", "").trim();
  const findings = present([
    why && `**Why it stopped:** ${text(why, 2000)}`,
    last && `**Last failure:** ${text(last.summary, 1000)}`,
    diagnosis && `**Diagnosis:** ${text(diagnosis, 4000)}`,
  ]);
  return paragraphs(`${ICONS[task.status]} ${nameOf(task)}`, findings.map(bullet).join("\n"));
}

export function testsSection({ tasks }: State): Section {
  return {
    title: "Tests that prove each task",
    priority: "detail",
    folded: true,
    entries: tasks.flatMap((task) =>
      provenBy(task).map((test) => bullet(`${code(task.id)}: ${code(labelOf(test), 400)}`)),
    ),
  };
}

export function notesSection({ tasks, wholeChange }: State): Section {
  const notes = [
    ...tasks
      .filter((task) => !isSetAside(task))
      .flatMap(({ id, notes }) => notes.map((note) => `${code(id)}: ${text(note, 1000)}`)),
    ...(wholeChange?.notes ?? []).map((note) => `The whole change: ${text(note, 1000)}`),
  ];
  return {
    title: "The judge's notes",
    priority: "detail",
    folded: true,
    entries: notes.map(bullet),
  };
}

export function nameOf({ id, title }: TaskState): string {
  return title === id ? code(id) : `${bold(text(title, 150))} ${code(id)}`;
}

/** The tests of a criterion: those that turned green, and those that passed before too. */
export function testsCovering(
  task: TaskState,
  criterionIndex: number,
): { proof: TestResult[]; guards: TestResult[] } {
  const covers = (task.proof?.covers ?? []).filter(
    ({ criterion }) => criterion === criterionIndex + 1,
  );
  const guards = isDone(task) ? (task.landed?.guards ?? []) : [];
  return { proof: namedIn(covers, provenBy(task)), guards: namedIn(covers, guards) };
}

/** A task that landed once proves nothing while it is open again. */
function provenBy({ status, landed }: TaskState): TestResult[] {
  const tests = status === "verified" ? (landed?.tests ?? []) : [];
  return tests.filter((test) => test.status !== "skipped");
}

function taskRow(state: State, task: TaskState, venue: Venue): string {
  const part = task.partOf ? ` (part of ${code(task.partOf)})` : "";
  const attempts = spentBy(state, task.id).length;
  const parts = state.tasks.filter(({ partOf }) => partOf === task.id).length;
  const proof = present([
    proofOf(task),
    attempts > 0 && count(attempts, "attempt"),
    parts > 0 && `split into ${parts} parts`,
  ]);
  const commit = task.landed ? commitLink(venue, task.landed.commit) : "";
  return row(`${ICONS[task.status]} ${nameOf(task)}${part}`, proof.join(" · "), commit);
}

function proofOf(task: TaskState): string {
  const { status, reason } = task;
  const wasFlaky = task.proof?.wasFlaky;
  if (status === "verified" && wasFlaky) {
    const before = `failed ${wasFlaky.failures} of ${wasFlaky.runs} runs before`;
    return `verified: its check ${before}, and none of ${wasFlaky.runsAfter} after`;
  }
  if (status === "verified") {
    const named = provenBy(task).filter((test) => !isWholeFile(test)).length;
    return `verified by ${named > 0 ? count(named, "test") : "its check"}${heldBackOf(task)}`;
  }
  if (status === "reviewed") return "reviewed, not tested";
  if (status === "manual") return "manual: yours to check";
  if (status === "superseded") return `superseded by ${code(task.supersededBy ?? "")}`;
  // A failure and a question each have a section of their own.
  const isToldElsewhere = status === "failed" || (status === "blocked" && task.question);
  return reason && !isToldElsewhere ? `${status}: ${text(reason)}` : status;
}

function heldBackOf(task: TaskState): string {
  if (!task.proof?.heldBack) return "";
  const named = intersection(provenBy(task), task.landed?.heldBack ?? []).length;
  return named > 0
    ? `, ${named} held back from the worker`
    : ", and by one held back from the worker";
}

/** Those of a task that guidance has set aside are no longer wanted. */
function criteriaOf(task: TaskState): string[] {
  return isSetAside(task) ? [] : task.success_criteria;
}

function criterionRows(task: TaskState, venue: Venue): string[] {
  return criteriaOf(task).map((criterion, index) => {
    const { proof, guards } = testsCovering(task, index);
    const tests = [
      ...proof.map((test) => testLink(task, test, venue)),
      ...guards.map((test) => `${testLink(task, test, venue)} (a guard: passed before too)`),
    ];
    const without = isDone(task) ? "_no named test_" : "_not proven_";
    return row(`↳ ${text(criterion)}`, few(tests, 3) || without, "");
  });
}

function testLink({ landed }: TaskState, { file, name }: TestResult, venue: Venue): string {
  // A Go package or a cargo target is not a path in the repository.
  const isPath = /\.\w+$/.test(file);
  return landed && isPath ? fileLink(venue, landed.commit, file, code(name)) : code(name);
}
