// Reads a task's attempts in this round: how many are left, and whether they are getting anywhere.
import {
  type Attempt,
  attemptsBy,
  type Role,
  type State,
  type TaskState,
} from "../../contract/state.ts";
import { count } from "../../contract/text.ts";
import { Blocked, GaveUp } from "../halt.ts";
import type { Run } from "../run.ts";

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

export function recordProgress(
  state: State,
  attempt: Attempt,
  { before, after, signature }: { before: string; after: string; signature: string },
): void {
  const earlier = attemptsBy(state, attempt.role, attempt.task).filter(
    (other) => other !== attempt,
  );
  const isSeen = after === before || earlier.some(({ tree }) => tree === after);
  attempt.stalled = isSeen || earlier.at(-1)?.failures === signature;
  attempt.tree = after;
  attempt.failures = signature;
}

/** Three in a row that left a tree seen before, or failed in the same way. */
export function isStalled(attempts: Attempt[]): boolean {
  const last = attempts.slice(-STALLED_ATTEMPTS);
  const [first, second] = last;
  if (last.length < STALLED_ATTEMPTS || !last.slice(1).every(({ stalled }) => stalled))
    return false;
  return Boolean(first?.stalled) || first?.failures === second?.failures;
}

/** The worker's attempts since the debugger last spoke. */
export function sinceDiagnosis(state: State, task: TaskState): Attempt[] {
  const diagnosis = thisRound(state, "debugger", task).at(-1);
  const from = diagnosis ? state.attempts.indexOf(diagnosis) : -1;
  return thisRound(state, "worker", task).filter(
    (attempt) => state.attempts.indexOf(attempt) > from,
  );
}

export function givingUp(attempts: Attempt[], wasStalled: boolean): Error {
  const summaries = attempts.map(({ summary }) => summary).filter(Boolean);
  const [workflow] =
    /\.github\/workflows\/\S+/.exec(summaries.join(" ").match(/were undone: .*/)?.[0] ?? "") ?? [];
  if (workflow) return needsWorkflow(workflow);

  const made = count(
    attempts.length,
    attempts[0]?.role === "merger" ? "merger attempt" : "attempt",
  );
  const why = wasStalled
    ? `Gave up after ${made}: the last ${STALLED_ATTEMPTS} made no progress.`
    : `It ran out of attempts, after ${made}.`;
  return new GaveUp(`${why} ${summaries.at(-1) ?? ""}`.trim());
}

export function needsWorkflow(path: string): Blocked {
  return new Blocked(`It needs a change to ${path}, which Ralph may not make.`, {
    rule: "Ralph never changes .github/workflows/, since workflows run with the repository's secrets.",
    source: path,
    options: ["I have pushed that change to the branch myself", "Do the task without that change"],
    decision: `How should the change to ${path} be made?`,
  });
}
