// Reads a task's attempts in this round: how many are left, and whether they are getting anywhere.
import {
  type Attempt,
  attemptsBy,
  type Role,
  type State,
  type TaskState,
} from "../../../contract/state.ts";
import { count } from "../../../contract/text.ts";
import { GaveUp } from "../../halt.ts";
import type { Run } from "../../run.ts";
import type { Span } from "../unit.ts";
import type { Setback } from "./examine.ts";
import { needsWorkflow, undoneWorkflow } from "./workflows.ts";

const STALLED_ATTEMPTS = 3;

export function thisRound(state: State, role: Role, task: TaskState): Attempt[] {
  return attemptsBy(state, role, task.id).filter(({ round }) => round === state.round);
}

/** A task and the parts that it was split into draw on one count. */
export function attemptsLeft({ state, budget }: Run, task: TaskState): number {
  const root = task.partOf ?? task.id;
  const family = state.tasks.filter(({ id, partOf }) => id === root || partOf === root);
  return budget.attempts - family.flatMap((member) => thisRound(state, "worker", member)).length;
}

/** One that a kill cut short gave no answer, so it is worth making again. */
export function ranToItsEnd({ result }: Attempt): boolean {
  return result !== "interrupted";
}

export function recordProgress(
  state: State,
  attempt: Attempt,
  { from, to }: Span,
  { signature, failedTests, regressed }: Setback,
): void {
  const earlier = attemptsBy(state, attempt.role, attempt.task).slice(0, -1);
  const isSeen = to === from || earlier.some(({ tree }) => tree === to);
  attempt.stalled = isSeen || earlier.at(-1)?.failures === signature;
  attempt.tree = to;
  attempt.failures = signature;
  attempt.failedTests = failedTests;
  if (regressed) attempt.regressed = true;
}

/** Three in a row that left a tree seen before, or failed in the same way. */
export function isStalled(attempts: Attempt[]): boolean {
  const [first, ...later] = attempts.slice(-STALLED_ATTEMPTS);
  if (!first || attempts.length < STALLED_ATTEMPTS) return false;

  // The first of three like failures counts too, though it was new when it happened.
  const opensTheRow = first.stalled || first.failures === later[0]?.failures;
  return opensTheRow && later.every(({ stalled }) => stalled);
}

/** The worker's attempts since the debugger last spoke. */
export function sinceDiagnosis(state: State, task: TaskState): Attempt[] {
  const diagnosis = thisRound(state, "debugger", task).findLast(ranToItsEnd);
  const later = state.attempts.slice(diagnosis ? state.attempts.indexOf(diagnosis) : 0);
  return thisRound(state, "worker", task).filter((attempt) => later.includes(attempt));
}

/** Why the task ends, after these attempts. */
export async function givingUp(run: Run, attempts: Attempt[], wasStalled: boolean): Promise<Error> {
  const workflow = await undoneWorkflow(run, attempts);
  if (workflow) return needsWorkflow(workflow);

  const [first] = attempts;
  if (!first) return new GaveUp("The attempts that it shares after a split were all spent.");

  const made = count(attempts.length, first.role === "merger" ? "merger attempt" : "attempt");
  const why = wasStalled
    ? `Gave up after ${made}: the last ${STALLED_ATTEMPTS} made no progress.`
    : `Gave up after ${made}, which is all that the budget allows.`;
  const lastFailure = attempts.findLast(({ result }) => result === "failed");
  return new GaveUp(`${why} ${lastFailure?.summary ?? ""}`.trim());
}
