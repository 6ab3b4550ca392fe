// Code validates every plan before it becomes the run's.
import { checklistOf } from "../../contract/issue.ts";
import { newTask, type State, type TaskState } from "../../contract/state.ts";
import { planProblem, Task } from "../../contract/task.ts";
import { count } from "../../contract/text.ts";
import { MAX_SKILLS, type PlannerAnswer } from "../../roles/planner.ts";
import type { Checked } from "../crew/ask.ts";
import { learn } from "../crew/lessons.ts";
import type { Run } from "../run.ts";

type Planned = PlannerAnswer["tasks"][number];

export function adoptPlan(run: Run, answer: PlannerAnswer, isLastTry: boolean): Checked<true> {
  const { state } = run;
  const isFirst = state.tasks.length === 0 && !state.guest;
  const isRepeat = (task: Planned): boolean =>
    state.tasks.some(({ id, title }) => id === task.id && title === task.title);
  const tasks = answer.tasks.filter((task) => !isRepeat(task));
  if (isFirst && tasks.every((task) => task.manual)) {
    return {
      problem: "The plan has no tasks to work on. Give at least one, even if the issue looks met.",
    };
  }
  const problem = planProblem(tasks, state.tasks) ?? scopeProblem(run, tasks);
  if (problem) return { problem };

  const dropped = isFirst ? missingCriteria(checklistOf(state.issue), tasks) : [];
  if (dropped.length > 0 && tasks.length > 1 && !isLastTry) {
    return {
      problem: "The plan leaves out items of the issue's checklist.",
      detail: dropped.join("\n"),
    };
  }
  tasks.findLast((task) => !task.manual)?.success_criteria.push(...dropped);

  state.tasks.push(...tasks.map((task) => taskOf(task, isFirst ? "planner" : "guidance")));
  adoptBrief(run, answer);
  noteDeclined(run, answer, tasks);
  learn(run, "planner", answer.learnings);
  return { value: true, summary: `Planned ${count(tasks.length, "task")}.` };
}

export function missingCriteria(criteria: string[], tasks: Planned[]): string[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s`*_.]+/g, "");
  const kept = new Set(tasks.flatMap((task) => task.success_criteria).map(plain));
  return criteria.filter((criterion) => !kept.has(plain(criterion)));
}

export function scopeProblem({ scope }: Run, tasks: Planned[]): string | undefined {
  for (const { id, paths } of tasks) {
    const closed = paths.find((path) => !isWorkflow(path) && scope.closed(relative(path)));
    if (closed)
      return `Task "${id}" would change ${closed}, but ${scope.closed(relative(closed))}.`;
  }
  return undefined;
}

/** No agent may write a workflow, so such a task is blocked rather than planned again. */
export function isWorkflow(path: string): boolean {
  return relative(path).startsWith(".github/workflows/");
}

export function taskOf(
  { untestable, manual, ...planned }: Planned,
  origin: TaskState["origin"],
): TaskState {
  const task = newTask(Task.parse(planned), origin);
  if (manual) return { ...task, status: "manual", reason: manual };
  return untestable ? { ...task, proof: { untestable, covers: [] } } : task;
}

function adoptBrief(run: Run, { brief, profile, skills = [], attempts }: PlannerAnswer): void {
  const { state } = run;
  const isRevised = state.brainstorm?.confirmed === false || !state.brief;
  const assumptions = [...(state.brief?.assumptions ?? []), ...(brief?.assumptions ?? [])];
  if (isRevised) state.brief = brief ?? state.brief;
  else if (state.brief) state.brief.assumptions = [...new Set(assumptions)];
  state.profile = isRevised ? (profile ?? state.profile) : (state.profile ?? profile);
  if (state.brainstorm?.confirmed === false && attempts) state.brainstorm.attempts = attempts;

  const tagged = state.tasks.flatMap((task) => task.skills);
  const picked = new Set([...skills, ...tagged, ...(isRevised ? [] : state.skills)]);
  const known = [...picked].filter((name) => run.skills.some((skill) => skill.name === name));
  state.skills = known.slice(0, MAX_SKILLS);
}

function noteDeclined(
  { state, journal }: Run,
  { declined }: PlannerAnswer,
  tasks: Planned[],
): void {
  const answered = new Set(tasks.flatMap(({ threads }) => threads));
  for (const item of state.feedback.slice(state.planned?.feedback ?? 0)) {
    if (!answered.has(item.id))
      item.declined = declined[item.id] ?? "The planner named no task for this.";
  }
  if (tasks.length === 0 && hasNewGuidance(state) && state.tasks.every((task) => task.landed)) {
    journal.warn("The planner made no new task from the guidance.");
  }
}

function hasNewGuidance({ guidance, planned }: State): boolean {
  return guidance.length > (planned?.guidance ?? 0);
}

function relative(path: string): string {
  return path.replace(/^\.\//, "");
}
