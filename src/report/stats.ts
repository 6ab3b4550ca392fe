// What runs have cost and achieved. Failed runs count in full: their money is spent too.
import type { Attempt } from "../contract/attempt.ts";
import type { State } from "../contract/state.ts";
import { isPlanned } from "../contract/task-kind.ts";
import { isDone } from "../contract/task-state.ts";

export interface Tally {
  runs: number;
  /** Runs that were asked for no fix, and so are left out of `acceptedShare`. */
  reproductions: number;
  acceptedRuns: number;
  /** The tasks that are done, in accepted runs. */
  acceptedTasks: number;
  /** Of workers. */
  attempts: number;
  repeatedFailures: number;
  regressionsCaught: number;
  retries: number;
  usd: number;
  ms: number;
}

/** A ratio is null while there is nothing to divide by. */
export interface Stats extends Tally {
  acceptedShare: number | null;
  usdPerAcceptedTask: number | null;
  msPerAcceptedTask: number | null;
}

export function statsOf(states: State[]): Stats {
  const sum = (measure: (state: State) => number): number =>
    states.reduce((total, state) => total + measure(state), 0);
  const attempts = (isCounted: (attempt: Attempt, earlier: Attempt[]) => unknown): number =>
    sum(({ attempts }) => attempts.filter((one, i) => isCounted(one, attempts.slice(0, i))).length);

  const tally: Tally = {
    runs: states.length,
    reproductions: states.filter(({ reproducing }) => reproducing).length,
    acceptedRuns: states.filter(isAccepted).length,
    acceptedTasks: sum((state) => (isAccepted(state) ? doneTasks(state) : 0)),
    attempts: attempts(({ role, result }) => role === "worker" && result !== "unspent"),
    repeatedFailures: attempts(repeatsAFailure),
    regressionsCaught: attempts(({ regressed }) => regressed),
    retries: sum(retriesOf),
    usd: sum(({ spent }) => spent.usd),
    ms: sum(({ spent }) => spent.ms),
  };
  return {
    ...tally,
    acceptedShare: ratio(tally.acceptedRuns, tally.runs - tally.reproductions),
    usdPerAcceptedTask: ratio(tally.usd, tally.acceptedTasks),
    msPerAcceptedTask: ratio(tally.ms, tally.acceptedTasks),
  };
}

function isAccepted({ ending }: State): boolean {
  return ending?.outcome === "accepted";
}

/** Splitting a task or repairing the head must not make the work look cheaper. */
function doneTasks({ tasks }: State): number {
  return tasks.filter((task) => isDone(task) && !task.partOf && isPlanned(task)).length;
}

function repeatsAFailure({ task, failures }: Attempt, earlier: Attempt[]): boolean {
  return earlier.some((other) => failures && other.task === task && other.failures === failures);
}

/**
 * The rounds after the first that a person started. Those of a brainstorm retry nothing, and nor
 * does the one that asks for the fix of a reproduction.
 */
function retriesOf({ round, brainstorm, reproduction, reproducing, unasked }: State): number {
  const talk = brainstorm ? brainstorm.turns.length + Number(brainstorm.confirmed) : 0;
  const fix = reproduction && !reproducing ? 1 : 0;
  const byRalph = unasked.filter((each) => each.round > 1).length;
  return Math.max(0, round - 1 - talk - fix - byRalph);
}

function ratio(amount: number, whole: number): number | null {
  return whole === 0 ? null : amount / whole;
}
