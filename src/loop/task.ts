// Performs the steps that the task machine chooses.
import { runMachine } from "./machine/run.ts";
import type { Result, Step } from "./machine/steps.ts";
import type { Services, StepUses } from "./services.ts";
import { catchUp } from "./steps/catch-up.ts";
import { check } from "./steps/check.ts";
import { debug } from "./steps/debug.ts";
import { amendTests, dispute } from "./steps/dispute.ts";
import { stoppedBySetup } from "./steps/failure.ts";
import { land } from "./steps/land.ts";
import { reviewCode } from "./steps/review-code.ts";
import { split } from "./steps/split.ts";
import { resume, skipTests, tryListedCheck } from "./steps/start.ts";
import { writeCode } from "./steps/write-code.ts";
import { writeTests } from "./steps/write-tests.ts";

type All = StepUses<keyof Services>;

export type Steps = (uses: All, step: Exclude<Step, { kind: "end" }>) => Promise<Result>;

export async function workOn(
  services: Services,
  tasks: All["tasks"],
  steps: Steps = perform,
): Promise<void> {
  const { journal, agents, project } = services;
  const rules = { attempts: agents.budget.attempts, judge: project.config.judge };
  await runMachine(journal.state, tasks, rules, (step) => {
    journal.signal.throwIfAborted();
    return steps({ ...services, tasks, task: tasks[0] }, step).catch(stoppedBySetup);
  });

  if (tasks[0].status === "failed") services.knowledge.learnFromFailure(tasks[0]);
  for (const { id, status } of tasks.filter(({ status }) => status !== "pending")) {
    journal.say(`${id}: ${status}`, { isMilestone: true });
  }
}

export function perform(uses: All, step: Exclude<Step, { kind: "end" }>): Promise<Result> {
  switch (step.kind) {
    case "resume":
      return resume(uses);
    case "try-listed-check":
      return tryListedCheck(uses);
    case "skip-tests":
      return skipTests(uses, step);
    case "write-tests":
      return writeTests(uses, step);
    case "write-code":
      return writeCode(uses, step);
    case "check":
      return check(uses, step);
    case "review":
      return reviewCode(uses, step);
    case "land":
      return land(uses, step);
    case "catch-up":
      return catchUp(uses, step);
    case "debug":
      return debug(uses, step);
    case "dispute":
      return dispute(uses, step);
    case "amend-tests":
      return amendTests(uses, step);
    case "split":
      return split(uses, step);
  }
}
