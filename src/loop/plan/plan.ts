// Brings the tasks into line with the issue, the guidance and the reviewers' feedback.
import { isDeepStrictEqual } from "node:util";
import { fingerprint } from "../../contract/digest.ts";
import { listedTasks } from "../../contract/issue.ts";
import { reproducedTasks } from "../../contract/reproduction.ts";
import { type State, tipOf } from "../../contract/state.ts";
import { Task } from "../../contract/task.ts";
import { isClosed, newTask, type TaskState } from "../../contract/task-state.ts";
import { count } from "../../contract/text.ts";
import { PlannerAnswer, plannerPrompt } from "../../roles/planner.ts";
import type { Assignment } from "../agents/agents.ts";
import { ask, type Rejection } from "../agents/ask.ts";
import { blocked, Halt } from "../halt.ts";
import type { Uses } from "../services.ts";
import { keepPlannedTests } from "../steps/planned-tests.ts";
import { boundsOn } from "../steps/write-tests.ts";
import { recordTerms } from "../terms.ts";
import { adoptPlan } from "./adopt.ts";
import { hasNewGuidance, isIssueNew, requestOf, unplannedFeedback } from "./request.ts";

export const PLANNER_TRIES = 3;

export type PlanUses = Uses<"journal" | "project" | "agents" | "knowledge" | "policy">;

export async function plan(uses: PlanUses): Promise<void> {
  const { journal, project, agents } = uses;
  const { state } = journal;
  const wanted = requestOf(state);
  if (!isDeepStrictEqual(state.planned, wanted)) {
    clearTheWay(state);
    if (needsPlanner(state)) await askPlanner(uses);
    state.planned = wanted;
    state.unanswered = state.unanswered.filter(({ task }) => task);
    journal.say(`The plan has ${count(state.tasks.length, "task")}`, { isMilestone: true });
  }
  await recordTerms(state, project, agents);

  // Only now is it known what the tasks protect.
  for (const { path } of state.grants ?? []) {
    const reason = uses.policy.whyNotGranted(path);
    if (reason) journal.warn(`Allowing ${path} has no effect: ${reason}.`);
  }
}

/** Drops the tasks that a changed issue outdates, and takes in those that it lists. */
export function clearTheWay(state: State): void {
  if (!isIssueNew(state)) return;

  const listed = listedTasks(state.issue);
  const current = listed?.map((task) => unchanged(state, task) ?? newTask(task, "issue")) ?? [];
  const isCurrent = ({ id }: TaskState): boolean => current.some((task) => task.id === id);
  // New comments alone do not outdate a reproduction. The planner reads them, and may drop it.
  const reproduced = reproducedTasks(state);
  const hasResults = ({ id, landed }: TaskState): boolean => !!landed || reproduced.includes(id);
  const kept = state.tasks.filter(listed ? outlivesNewList : hasResults);
  state.tasks = [...current, ...kept.filter((task) => !isCurrent(task))];

  const ids = new Set(state.tasks.map(({ id }) => id));
  for (const task of state.tasks) task.dependencies = task.dependencies.filter((id) => ids.has(id));
}

/** A list replaces the last one, but not what guidance asked for or what landed beside it. */
function outlivesNewList({ origin, landed }: TaskState): boolean {
  if (origin === "issue") return false;
  return origin === "guidance" || landed !== undefined;
}

/** The task as the run has it, with its progress, if at most its dependencies were edited. */
function unchanged({ tasks }: State, listed: Task): TaskState | undefined {
  const essence = (task: Task): string => fingerprint({ ...Task.parse(task), dependencies: [] });
  const same = tasks.find((task) => essence(task) === essence(listed));
  return same && Object.assign(same, { dependencies: listed.dependencies });
}

function needsPlanner(state: State): boolean {
  const hasNews = hasNewGuidance(state) || unplannedFeedback(state).length > 0;
  return hasNews || (isIssueNew(state) && !listedTasks(state.issue));
}

/** `asked` is the number of questions so far, in a brainstorm. */
export async function plannerAssignment(uses: PlanUses, asked?: number): Promise<Assignment> {
  const { journal, project, knowledge } = uses;
  const { state } = journal;
  const parent = tipOf(state);
  const tree = await project.repo.treeOf(parent);
  // A brainstorm may change its plan again, so tests would be written too early.
  const tester = asked === undefined ? await boundsOn(uses, tree) : undefined;
  const allowed = state.grants?.map(({ path }) => path);
  const planning = { skills: knowledge.skills, earlier: state.tasks, asked, tester, allowed };
  return {
    role: "planner",
    task: "",
    prompt: plannerPrompt(knowledge.brief("planner"), planning),
    view: { tree, parent },
    mayWrite: tester !== undefined,
  };
}

async function askPlanner(uses: PlanUses): Promise<void> {
  const { state } = uses.journal;
  const assignment = await plannerAssignment(uses);
  const checked = await ask(uses.agents, {
    ...assignment,
    schema: PlannerAnswer,
    tries: PLANNER_TRIES,
    async accept({ answer, changes }, isLastTry) {
      const earlier = [...state.tasks];
      const adopted = adoptPlan(uses, answer, isLastTry);
      const added = state.tasks.filter((task) => !earlier.includes(task) && !isClosed(task));
      const [only] = added;
      if (only && added.length === 1 && answer.tests?.check) {
        // Its tests must be tried, even if it also says that none can fail.
        const untestable = answer.tests.untestable ?? only.proof?.untestable;
        if (!only.proof?.isTestsOnly) only.proof = undefined;
        const tests = { answer: { ...answer.tests, untestable }, changes };
        await keepPlannedTests(uses, only, { ...tests, tree: assignment.view.tree });
      }
      return adopted;
    },
  });
  if ("problem" in checked) throw noPlan(checked);
}

export function noPlan({ problem, question }: Rejection): Halt {
  if (question) return blocked(problem, question);
  return new Halt(`The planner gave no usable plan in ${PLANNER_TRIES} tries. ${problem}`);
}
