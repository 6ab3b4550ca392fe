// Where a task stands. It is read from the stored state, so it is the same after a kill.
import type { Attempt, Role } from "../../contract/attempt.ts";
import { attemptsBy, type State, tipOf } from "../../contract/state.ts";
import { kindOf, type TaskKind } from "../../contract/task-kind.ts";
import type { TaskState } from "../../contract/task-state.ts";

export const STALLED_ATTEMPTS = 3;
export const FEWEST_PARTS = 2;
export const WRITERS: Role[] = ["tester", "worker", "merger"];
const MAX_DISPUTES = 2;
const MOST_HELD_BACK_AMENDMENTS = 2;

export interface Rules {
  /** Worker attempts for each task. */
  attempts: number;
  judge: boolean;
}

export interface Progress {
  kind: TaskKind;
  rules: Rules;
  /** The commit that the next slice builds on. */
  head: string;
  /** Its attempts since the last retry, by every role. */
  attempts: Attempt[];
  attemptsLeft: number;
  /** The attempt that last changed its saved tests or code. */
  lastWriter: Attempt | undefined;
  mayDispute: boolean;
  mayAmendHeldBack: boolean;
  maySplit: boolean;
  wasSplit: boolean;
}

/** For `task`, in whose name the attempts of a slice of `size` tasks are made. */
export function progressOf(state: State, task: TaskState, size: number, rules: Rules): Progress {
  const { guidance } = state;
  const kind = kindOf(task);
  const left = attemptsLeft(state, task, rules.attempts);
  const isWhole = size === 1 && !task.partOf && kind.isPlanned;
  const claims = task.disputes.filter(({ isHeldBack }) => !isHeldBack);
  const wasSplitTried = attemptsBy(state, "planner", task.id).some(ranToItsEnd);
  return {
    kind,
    rules,
    head: tipOf(state),
    attempts: thisRound(state, [task]),
    attemptsLeft: left,
    lastWriter: lastWriterOf(state, task),
    // New guidance can make a test wrong that was right before.
    mayDispute: claims.length < MAX_DISPUTES * (1 + guidance.length),
    mayAmendHeldBack:
      heldBackAmendments(task).length < MOST_HELD_BACK_AMENDMENTS * (1 + guidance.length),
    maySplit: isWhole && !wasSplitTried && left >= FEWEST_PARTS,
    wasSplit: state.tasks.some(({ partOf }) => partOf === task.id),
  };
}

/** A task and the parts that it was split into draw on one count. */
export function attemptsLeft(state: State, task: TaskState, limit: number): number {
  const root = task.partOf ?? task.id;
  const family = state.tasks.filter(({ id, partOf }) => id === root || partOf === root);
  // A held-back test that was wrong gives back the attempt that it cost.
  const refunds = family.flatMap(heldBackAmendments).filter(({ round }) => round === state.round);
  return limit + refunds.length - by("worker", thisRound(state, family)).length;
}

function heldBackAmendments({ disputes }: TaskState): TaskState["disputes"] {
  return disputes.filter(({ isHeldBack, amended }) => isHeldBack && amended);
}

function thisRound(state: State, tasks: TaskState[]): Attempt[] {
  return state.attempts.filter(
    ({ task, round, result, isFree }) =>
      round === state.round &&
      result !== "unspent" &&
      !isFree &&
      tasks.some(({ id }) => id === task),
  );
}

export function lastWriterOf({ attempts }: State, { id }: TaskState): Attempt | undefined {
  return attempts.findLast(({ task, role }) => task === id && WRITERS.includes(role));
}

export function by(role: Role, attempts: Attempt[]): Attempt[] {
  return attempts.filter((attempt) => attempt.role === role);
}

/** An attempt that a kill cut short gave no answer, so it is worth making again. */
export function ranToItsEnd({ result }: Attempt): boolean {
  return result !== "interrupted";
}

/** Three in a row that left a tree seen before, or failed in the same way. */
export function isStalled(attempts: Attempt[]): boolean {
  const [first, ...later] = attempts.slice(-STALLED_ATTEMPTS);
  if (!first || attempts.length < STALLED_ATTEMPTS) return false;

  // The first of three like failures counts too, though it was new when it happened.
  const opensTheRow = first.stalled || first.failures === later[0]?.failures;
  return opensTheRow && later.every(({ stalled }) => stalled);
}
