// A task that is too large is split once. It stays as the last step, with its frozen tests.

import { missingCriteria, planProblem } from "../../contract/task.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { PlannerAnswer, splitPrompt } from "../../roles/planner.ts";
import { ask, type Checked } from "../agents/ask.ts";
import { viewOf } from "../candidate.ts";
import { attemptsLeft, FEWEST_PARTS } from "../machine/progress.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import { scopeProblem, taskOf } from "../plan/adopt.ts";
import { PLANNER_TRIES } from "../plan/plan.ts";
import type { StepUses } from "../services.ts";
import { unlessBlocked } from "./failure.ts";
import { saveWork } from "./saved-work.ts";

/** The parts share what is left of the task's attempts. */
export async function split(
  uses: StepUses<"project" | "journal" | "agents" | "knowledge" | "branch">,
  { rework }: StepOf<"split">,
): Promise<Result> {
  const { journal, agents, knowledge, branch, task } = uses;
  const most = attemptsLeft(journal.state, task, agents.budget.attempts);
  const checked = await ask(agents, {
    role: "planner",
    task: task.id,
    prompt: splitPrompt(knowledge.brief("planner", task), task, most),
    view: viewOf({ head: branch.head, tree: branch.head.tree }),
    schema: PlannerAnswer,
    tries: PLANNER_TRIES,
    accept: ({ answer }) => partsOf(uses, answer.tasks, most),
  });
  if ("problem" in checked) return unlessBlocked(checked, { kind: "unchanged", rework });

  const { tasks } = journal.state;
  tasks.splice(tasks.indexOf(task), 0, ...checked.value);
  task.dependencies = [...task.dependencies, ...checked.value.map(({ id }) => id)];
  journal.say(`${task.id}: ${checked.summary}`, { isMilestone: true });
  // The parts write the code anew. Only the tests wait for them.
  await saveWork(uses, { ...rework.candidate, tree: rework.candidate.frozen.tree });
  return { kind: "split" };
}

function partsOf(
  { project, journal, task }: StepUses<"project" | "journal">,
  planned: PlannerAnswer["tasks"],
  most: number,
): Checked<TaskState[]> {
  if (planned.length < FEWEST_PARTS || planned.length > most) {
    return { problem: `A split needs between ${FEWEST_PARTS} and ${most} tasks.` };
  }
  const dropped = missingCriteria(task.success_criteria, planned);
  if (dropped.length > 0) {
    return { problem: "The split drops success criteria.", detail: dropped.join("\n") };
  }

  const origin = task.origin === "guidance" ? "guidance" : "planner";
  const parts = planned.map((part) => ({
    ...taskOf(project.scope, { ...part, manual: undefined }, origin),
    partOf: task.id,
    skills: task.skills,
    supersedes: task.supersedes,
    precededBy: task.precededBy,
    assumptions: task.assumptions,
    dependencies: part.dependencies.filter((id) => !task.dependencies.includes(id)),
  }));
  // The parts must stand alone, and their ids must be new to the run.
  const problem =
    planProblem(parts) ??
    planProblem(parts, journal.state.tasks) ??
    scopeProblem(project.scope, planned);
  if (problem) return { problem };

  for (const part of parts) part.dependencies.push(...task.dependencies);
  return { value: parts, summary: `Split into ${parts.map(({ id }) => id).join(", ")}.` };
}
