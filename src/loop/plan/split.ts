// A task that is too large is split once. It stays as the last step, with its frozen tests.
import { attemptsBy, type TaskState } from "../../contract/state.ts";
import { planProblem } from "../../contract/task.ts";
import { PlannerAnswer, splitPrompt } from "../../roles/planner.ts";
import { ask, type Checked } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import type { Run } from "../run.ts";
import { attemptsLeft, ranToItsEnd } from "../task/code/progress.ts";
import { type Unit, viewOf } from "../task/unit.ts";
import { scopeProblem, taskOf } from "./adopt.ts";
import { missingCriteria } from "./criteria.ts";
import { PLANNER_TRIES } from "./plan.ts";

const FEWEST_PARTS = 2;

export function maySplit({ run, task, tasks }: Unit): boolean {
  const isWhole = tasks.length === 1 && !task.partOf && task.origin !== "repair";
  const wasTried = attemptsBy(run.state, "planner", task.id).some(ranToItsEnd);
  return isWhole && !wasTried && attemptsLeft(run, task) >= FEWEST_PARTS;
}

/** Says whether it worked. The parts share what is left of the task's attempts. */
export async function split({ run, trunk, task }: Unit): Promise<boolean> {
  const most = attemptsLeft(run, task);
  const prompt = splitPrompt(briefingFor(run, "planner", task), task, most);
  const view = viewOf({ footing: trunk.footing, tree: trunk.footing.tree });

  const checked = await ask(run, {
    role: "planner",
    task: task.id,
    prompt,
    view,
    schema: PlannerAnswer,
    tries: PLANNER_TRIES,
    accept: ({ answer }) => partsOf(run, task, answer.tasks, most),
  });
  if ("problem" in checked) return false;

  const { tasks } = run.state;
  tasks.splice(tasks.indexOf(task), 0, ...checked.value);
  task.dependencies = [...task.dependencies, ...checked.value.map(({ id }) => id)];
  run.journal.say(`${task.id}: ${checked.summary}`, { isMilestone: true });
  return true;
}

function partsOf(
  run: Run,
  task: TaskState,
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
    ...taskOf({ ...part, manual: undefined }, origin),
    partOf: task.id,
    skills: task.skills,
    dependencies: part.dependencies.filter((id) => !task.dependencies.includes(id)),
  }));
  // The parts must stand alone, and their ids must be new to the run.
  const problem =
    planProblem(parts) ?? planProblem(parts, run.state.tasks) ?? scopeProblem(run, planned);
  if (problem) return { problem };

  for (const part of parts) part.dependencies.push(...task.dependencies);
  return { value: parts, summary: `Split into ${parts.map(({ id }) => id).join(", ")}.` };
}
