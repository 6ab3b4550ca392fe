// Code validates every plan before it becomes the run's.
import { newTask, type State, type TaskState } from "../../contract/state.ts";
import { planProblem, Task } from "../../contract/task.ts";
import { count } from "../../contract/text.ts";
import { MAX_SKILLS, type PlannerAnswer } from "../../roles/planner.ts";
import type { Checked } from "../crew/ask.ts";
import { unplannedFeedback } from "../crew/briefing.ts";
import { learn } from "../crew/lessons.ts";
import type { Run } from "../run.ts";
import { isWorkflow } from "../task/code/workflows.ts";
import { droppedItems, missingCriteria, withItems } from "./criteria.ts";
import { hasNewGuidance, isIssueNew } from "./request.ts";

type Planned = PlannerAnswer["tasks"][number];

const NO_TASKS =
  "The plan has no tasks to work on. Give at least one, even if the issue looks met.";
const DROPS_ITEMS = "The plan leaves out items of the issue's checklist.";

export function adoptPlan(run: Run, answer: PlannerAnswer, isLastTry: boolean): Checked<true> {
  const { state } = run;
  const isFirst = state.tasks.length === 0 && !state.guest;
  const planned = answer.tasks.filter((task) => !isRepeat(state, task));
  if (isFirst && planned.every(({ manual }) => manual)) return { problem: NO_TASKS };

  const problem = planProblem(planned, state.tasks) ?? scopeProblem(run, planned);
  if (problem) return { problem };

  // With one task, there is no doubt where the items belong.
  const dropped = droppedItems(state, planned);
  if (dropped.length > 0 && planned.length !== 1 && !isLastTry) {
    return { problem: DROPS_ITEMS, detail: dropped.join("\n") };
  }

  const tasks = planned.map((task) => taskOf(task, isFirst ? "planner" : "guidance"));
  state.tasks.push(...withItems(state, tasks, dropped));
  adoptBrief(state, answer);
  assignSkills(run, answer, tasks);
  noteUnanswered(run, answer, tasks);
  learn(run, "planner", answer.learnings);
  return { value: true, summary: `Planned ${count(tasks.length, "task")}.` };
}

/** A task that needs a workflow changed is no problem here: it is blocked when its turn comes. */
export function scopeProblem({ scope }: Run, tasks: Planned[]): string | undefined {
  for (const { id, paths } of tasks) {
    for (const path of paths.map((path) => path.replace(/^\.\//, ""))) {
      const reason = !isWorkflow(path) && scope.closed(path);
      if (reason) return `Task "${id}" would change ${path}, but ${reason}.`;
    }
  }
  return undefined;
}

export function taskOf(planned: Planned, origin: TaskState["origin"]): TaskState {
  const { untestable, manual } = planned;
  const task = newTask(Task.parse(planned), origin);
  if (manual) return { ...task, status: "manual", reason: manual };
  return untestable ? { ...task, proof: { untestable, covers: [] } } : task;
}

/** One that asks for anything else is new work under an old id, and goes back to the planner. */
function isRepeat({ tasks }: State, planned: Planned): boolean {
  const task = tasks.find(({ id, title }) => id === planned.id && title === planned.title);
  if (!task || !["", task.description].includes(planned.description)) return false;
  return missingCriteria(planned.success_criteria, [task]).length === 0;
}

/** A brainstorm may revise all of it. Once work has begun, a later plan only adds assumptions. */
function adoptBrief(state: State, { brief, profile, attempts }: PlannerAnswer): void {
  if (state.brainstorm?.confirmed === false) {
    state.brief = brief ?? state.brief;
    state.profile = profile ?? state.profile;
    state.brainstorm.attempts = attempts ?? state.brainstorm.attempts;
    return;
  }

  state.profile ??= profile;
  state.brief ??= brief;
  if (state.brief && brief) {
    state.brief.assumptions = [...new Set([...state.brief.assumptions, ...brief.assumptions])];
  }
}

/** Keeps the first few picks that exist. If the planner tagged no task, every task gets them. */
function assignSkills({ state, skills }: Run, answer: PlannerAnswer, tasks: TaskState[]): void {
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
function noteUnanswered(run: Run, { declined }: PlannerAnswer, tasks: TaskState[]): void {
  const { state, journal } = run;
  const answered = new Set(tasks.flatMap(({ threads }) => threads));
  for (const item of unplannedFeedback(state).filter(({ id }) => !answered.has(id))) {
    item.declined = declined[item.id] ?? "The planner named no task for this.";
  }

  if (tasks.length > 0 || state.tasks.some(({ status }) => status === "pending")) return;
  if (hasNewGuidance(state)) journal.warn("The planner made no new task from the guidance.");
  if (isIssueNew(state)) journal.warn("The planner made no new task from the edited issue.");
}
