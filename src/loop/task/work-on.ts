import type { TaskState } from "../../contract/state.ts";
import { SetupFailed } from "../../verify/workspace/workspaces.ts";
import { Blocked, GaveUp } from "../halt.ts";
import type { Run } from "../run.ts";
import type { Trunk } from "../trunk/trunk.ts";
import { examine, stepAfter } from "./code/examine.ts";
import { respond } from "./code/respond.ts";
import { land } from "./land.ts";
import { start } from "./start.ts";
import { writeTests } from "./tests/write-tests.ts";
import { mark, type Step, type Unit } from "./unit.ts";

/** Works until the tasks have landed, failed, been blocked or been split. */
export async function workOn(run: Run, trunk: Trunk, tasks: TaskState[]): Promise<void> {
  const unit: Unit = { run, trunk, tasks, task: tasks[0] as TaskState };
  mark(tasks, { status: "pending", reason: undefined });

  try {
    let step = await start(unit);
    while (step.kind !== "done") step = await next(unit, step);
  } catch (error) {
    if (error instanceof Blocked) {
      mark(tasks, { status: "blocked", reason: error.message, question: error.ending.question });
    } else if (error instanceof GaveUp || error instanceof SetupFailed) {
      mark(tasks, { status: "failed", reason: error.message });
    } else {
      throw error;
    }
  }

  for (const { id, status } of tasks.filter(({ status }) => status !== "pending")) {
    run.journal.say(`${id}: ${status}`, { isMilestone: true });
  }
}

async function next(unit: Unit, step: Exclude<Step, { kind: "done" }>): Promise<Step> {
  unit.run.journal.signal.throwIfAborted();
  switch (step.kind) {
    case "untested":
      return writeTests(unit, step);
    case "unchecked":
      return stepAfter(await examine(unit, step.work, step.author), step.work, step.author);
    case "open":
    case "clashing":
      return respond(unit, step);
    case "proven":
      return land(unit, step);
  }
}
