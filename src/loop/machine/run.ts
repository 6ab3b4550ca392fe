import type { State } from "../../contract/state.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { nextStep } from "./next.ts";
import { type Progress, progressOf, type Rules } from "./progress.ts";
import { end, open } from "./status.ts";
import type { Result, Step } from "./steps.ts";

export type Perform = (step: Exclude<Step, { kind: "end" }>) => Promise<Result>;

/** Has each step performed, until the tasks have landed, failed, been blocked or been split. */
export async function runMachine(
  state: State,
  tasks: [TaskState, ...TaskState[]],
  rules: Rules,
  perform: Perform,
): Promise<void> {
  const progress = (): Progress => progressOf(state, tasks[0], tasks.length, rules);
  for (const task of tasks) open(task);

  let step = { kind: "resume" } as Step;
  while (step.kind !== "end") {
    const result = await perform(step);
    step = nextStep(progress(), step, result);
  }
  if (step.ending) for (const task of tasks) end(task, step.ending);
}
