// A task that is too large is split once. It stays as the last step, with its frozen tests.
import type { TaskState } from "../../contract/state.ts";
import { planProblem } from "../../contract/task.ts";
import { PlannerAnswer, splitPrompt } from "../../roles/planner.ts";
import { ask, type Checked } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import type { Run } from "../run.ts";
import { attemptsLeft } from "../task/progress.ts";
import type { Unit } from "../task/unit.ts";
import { missingCriteria, scopeProblem, taskOf } from "./adopt.ts";
import { PLANNER_TRIES } from "./plan.ts";

export function maySplit({ run, task, tasks }: Unit): boolean {
  const wasTried = run.state.attempts.some(
    (attempt) =>
      attempt.role === "planner" && attempt.task === task.id && attempt.result !== "interrupted",
  );
  const isWhole = tasks.length === 1 && !task.partOf && task.origin !== "repair";
  return isWhole && !wasTried && attemptsLeft(run, task) >= 2;
}

/** Says whether it worked. The parts share what is left of the task's attempts. */
export async function split({ run, trunk, task }: Unit): Promise<boolean> {
  const most = attemptsLeft(run, task);
  const prompt = splitPrompt(briefingFor(run, "planner"), task, most);
  const view = { tree: trunk.footing.tree, parent: trunk.footing.commit };
  const checked = await ask(
    run,
    { role: "planner", task: task.id, prompt, view },
    {
      schema: PlannerAnswer,
      tries: PLANNER_TRIES,
      accept: ({ answer }) => partsOf(run, task, answer.tasks, most),
    },
  );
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
  if (planned.length < 2 || planned.length > most) {
    return { problem: `A split needs between 2 and ${most} tasks.` };
  }
  const dropped = missingCriteria(task.success_criteria, planned);
  if (dropped.length > 0) {
    return { problem: "The split drops success criteria.", detail: dropped.join("\n") };
  }
  const parts = planned.map((part) => ({
    ...taskOf({ ...part, manual: undefined }, task.origin === "guidance" ? "guidance" : "planner"),
    partOf: task.id,
    dependencies: part.dependencies.filter((id) => !task.dependencies.includes(id)),
  }));
  const problem =
    planProblem(parts) ?? planProblem(parts, run.state.tasks) ?? scopeProblem(run, planned);
  if (problem) return { problem };

  for (const part of parts) part.dependencies.push(...task.dependencies);
  return { value: parts, summary: `Split into ${parts.map(({ id }) => id).join(", ")}.` };
}
