// Code validates every plan before it becomes the run's.

import { isGitHubPath } from "../../contract/grant.ts";
import type { Skill } from "../../contract/skill.ts";
import type { State } from "../../contract/state.ts";
import { missingCriteria, planProblem, Task } from "../../contract/task.ts";
import { newTask, type TaskState } from "../../contract/task-state.ts";
import { count } from "../../contract/text.ts";
import { MAX_SKILLS, type PlannerAnswer } from "../../roles/planner.ts";
import type { Scope } from "../../verify/scope/scope.ts";
import type { Checked } from "../agents/ask.ts";
import type { Journal } from "../journal.ts";
import { leaveToReviewer } from "../machine/status.ts";
import type { Uses } from "../services.ts";
import { adoptBrief } from "./brief.ts";
import { droppedItems, withItems } from "./criteria.ts";
import { hasMaintainerSpoken, hasNewGuidance, isIssueNew, unplannedFeedback } from "./request.ts";
import { withdraw, withdrawalProblem } from "./withdraw.ts";

type Planned = PlannerAnswer["tasks"][number];

const NO_TASKS =
  "The plan has no tasks to work on. Give at least one, even if the issue looks met.";
const DROPS_ITEMS = "The plan leaves out items of the issue's checklist.";

export function adoptPlan(
  { journal, project, knowledge }: Uses<"journal" | "project" | "knowledge">,
  answer: PlannerAnswer,
  isLastTry: boolean,
): Checked<true> {
  const { state } = journal;
  const isFirst = state.tasks.length === 0 && !state.guest;
  const planned = answer.tasks.filter((task) => !isRepeat(state, task));
  if (isFirst && planned.every(({ manual }) => manual)) return { problem: NO_TASKS };

  const problem =
    planProblem(planned, state.tasks) ??
    scopeProblem(project.scope, planned) ??
    withdrawalProblem(state, answer);
  if (problem) return { problem };

  // With one task, there is no doubt where the items belong.
  const dropped = droppedItems(state, planned);
  if (dropped.length > 0 && planned.length !== 1 && !isLastTry) {
    return { problem: DROPS_ITEMS, detail: dropped.join("\n") };
  }

  const tasks = planned.map((task) =>
    taskOf(project.scope, task, isFirst ? "planner" : "guidance"),
  );
  assignFailures(state, answer, tasks);
  state.tasks.push(...withItems(state, tasks, dropped));
  withdraw(state, answer, tasks);
  adoptBrief(state, answer);
  assignSkills(state, knowledge.skills, answer, tasks);
  noteUnanswered(journal, answer, tasks);
  knowledge.learn("planner", answer.learnings);
  return { value: true, summary: `Planned ${count(tasks.length, "task")}.` };
}

/** A change under .github/ is no problem here: it becomes a patch in the report. */
export function scopeProblem(scope: Scope, tasks: Planned[]): string | undefined {
  for (const { id, paths } of tasks) {
    for (const path of paths.map((path) => path.replace(/^\.\//, ""))) {
      const reason = !isGitHubPath(path) && scope.closed(path);
      if (reason) return `Task "${id}" would change ${path}, but ${reason}.`;
    }
  }
  return undefined;
}

export function taskOf(scope: Scope, planned: Planned, origin: TaskState["origin"]): TaskState {
  const { untestable, manual, paths } = planned;
  const task = newTask(Task.parse(planned), origin);
  // No worker may change a test, so only the tester can do such a task.
  const isTestsOnly = (paths.length > 0 && paths.every(scope.isTest)) || undefined;
  if (manual) leaveToReviewer(task, manual);
  else if (untestable) task.proof = { untestable, isTestsOnly, covers: [] };
  return task;
}

/** One that asks for anything else is new work under an old id, and goes back to the planner. */
function isRepeat({ tasks }: State, planned: Planned): boolean {
  const task = tasks.find(({ id, title }) => id === planned.id && title === planned.title);
  if (!task || !["", task.description].includes(planned.description)) return false;
  return missingCriteria(planned.success_criteria, [task]).length === 0;
}

/** If failing CI is all that is new, a task answers that, whether or not the planner says so. */
function assignFailures(state: State, { declined }: PlannerAnswer, tasks: TaskState[]): void {
  if (hasMaintainerSpoken(state)) return;
  const open = unplannedFeedback(state).filter(({ id }) => declined[id] === undefined);
  for (const task of tasks.filter(({ threads }) => threads.length === 0)) {
    task.threads = open.map(({ id }) => id);
  }
}

/** Keeps the first few picks that exist. If the planner tagged no task, every task gets them. */
function assignSkills(
  state: State,
  skills: Skill[],
  answer: PlannerAnswer,
  tasks: TaskState[],
): void {
  const tags = tasks.flatMap((task) => task.skills);
  const earlier = state.brainstorm?.confirmed === false ? [] : state.skills;
  const picks = [...new Set([...(answer.skills ?? []), ...tags, ...earlier])];
  const exists = (name: string): boolean => skills.some((skill) => skill.name === name);
  state.skills = picks.filter(exists).slice(0, MAX_SKILLS);

  for (const task of tasks) {
    task.skills = state.skills.filter((name) => tags.length === 0 || task.skills.includes(name));
  }
}

/** What people asked for and no task answers must not vanish in silence. */
function noteUnanswered(
  journal: Journal,
  { declined, drop }: PlannerAnswer,
  tasks: TaskState[],
): void {
  const { state } = journal;
  const answered = new Set(tasks.flatMap(({ threads }) => threads));
  for (const item of unplannedFeedback(state).filter(({ id }) => !answered.has(id))) {
    const mayAskNothing = item.kind === "comment";
    item.declined =
      declined[item.id] ?? (mayAskNothing ? undefined : "The planner named no task for this.");
  }

  if (tasks.length + drop.length > 0 || state.tasks.some(({ status }) => status === "pending")) {
    return;
  }
  if (hasNewGuidance(state)) journal.warn("The planner made no new task from the guidance.");
  if (isIssueNew(state)) journal.warn("The planner made no new task from the edited issue.");
}
