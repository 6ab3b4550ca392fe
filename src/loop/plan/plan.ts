// Brings the tasks into line with the issue, the guidance and the reviewers' feedback.
import { isDeepStrictEqual } from "node:util";
import { fingerprint } from "../../contract/digest.ts";
import { listedTasks } from "../../contract/issue.ts";
import { newTask, type State, type TaskState, tipOf } from "../../contract/state.ts";
import { Task } from "../../contract/task.ts";
import { count } from "../../contract/text.ts";
import { PlannerAnswer, type Planning, plannerPrompt } from "../../roles/planner.ts";
import { ask } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import type { Assignment } from "../crew/call.ts";
import { Halt } from "../halt.ts";
import { type Run, recordTerms } from "../run.ts";
import { adoptPlan } from "./adopt.ts";

export const PLANNER_TRIES = 3;

export async function plan(run: Run): Promise<void> {
  const { state, journal } = run;
  const wanted = requestOf(state);
  if (!isDeepStrictEqual(state.planned, wanted)) {
    const needsPlanner = clearTheWay(state);
    if (needsPlanner) await askPlanner(run);
    state.planned = wanted;
    journal.say(`The plan has ${count(state.tasks.length, "task")}`, { isMilestone: true });
  }
  await recordTerms(run);
}

/** All that a plan must answer. */
export function requestOf({ issue, brainstorm, guidance, feedback }: State): State["planned"] {
  const approved = fingerprint([issue, brainstorm?.turns ?? []]);
  return { issue: approved, guidance: guidance.length, feedback: feedback.length };
}

/** Drops the tasks that a changed issue outdates, takes in listed ones, and says if more is needed. */
export function clearTheWay(state: State): boolean {
  const { planned, guest, guidance, feedback } = state;
  const hasNews =
    guidance.length > (planned?.guidance ?? 0) || feedback.length > (planned?.feedback ?? 0);
  if (guest || planned?.issue === requestOf(state)?.issue) return hasNews;

  const listed = listedTasks(state.issue);
  const kept = state.tasks.filter(
    (task) =>
      (listed ? task.origin !== "issue" : true) &&
      (task.landed || (listed && task.origin === "guidance")),
  );
  const current = listed?.map((task) => unchanged(state, task) ?? newTask(task, "issue")) ?? [];
  state.tasks = [...current, ...kept.filter(({ id }) => !current.some((task) => task.id === id))];
  const ids = new Set(state.tasks.map(({ id }) => id));
  for (const task of state.tasks) task.dependencies = task.dependencies.filter((id) => ids.has(id));
  return hasNews || !listed;
}

function unchanged({ tasks }: State, listed: Task): TaskState | undefined {
  const essence = (task: Task): string => fingerprint({ ...Task.parse(task), dependencies: [] });
  const same = tasks.find((task) => essence(task) === essence(listed));
  return same && Object.assign(same, { dependencies: listed.dependencies });
}

export async function plannerAssignment(run: Run, asked?: number): Promise<Assignment> {
  const { state, skills } = run;
  const feedback = state.feedback.slice(state.planned?.feedback ?? 0);
  const planning: Planning = { skills, earlier: state.tasks, feedback, asked };
  const parent = tipOf(state);
  return {
    role: "planner",
    task: "",
    prompt: plannerPrompt(briefingFor(run, "planner"), planning),
    view: { tree: await run.repo.treeOf(parent), parent },
  };
}

async function askPlanner(run: Run): Promise<void> {
  const checked = await ask(run, await plannerAssignment(run), {
    schema: PlannerAnswer,
    tries: PLANNER_TRIES,
    accept: ({ answer }, isLastTry) => adoptPlan(run, answer, isLastTry),
  });
  if ("problem" in checked) throw noPlan(checked.problem);
}

export function noPlan(problem: string): Halt {
  return new Halt(`The planner gave no usable plan in ${PLANNER_TRIES} tries. ${problem}`);
}
