// A flaky test cannot fail every time before its fix. Repeated runs before and after show it instead.
import type { Proof } from "../contract/task-state.ts";
import { isWholeFile } from "../contract/test-result.ts";
import type { Check, CheckRun } from "./check.ts";
import { isGreen, proving, STRICT } from "./expectation.ts";
import { flakyTestsIn } from "./flaky.ts";
import type { FrozenCheck } from "./frozen.ts";
import type { Verifier } from "./verifier.ts";
import type { View } from "./workspace/workspaces.ts";

const FAILURES_TO_SEE = 3;
const MOST_RUNS_BEFORE = 40;
const FEWEST_RUNS_AFTER = 20;

export type WasFlaky = NonNullable<Proof["wasFlaky"]>;

/** Nothing, unless the check both passes and fails often enough to tell a fix from luck. */
export async function seeWaver(
  verifier: Verifier,
  view: View,
  check: Check,
): Promise<WasFlaky | undefined> {
  const failuresIn = (runs: CheckRun[]): number =>
    runs.filter(({ observed }) => !isGreen(observed)).length;
  const wavers = (runs: CheckRun[]): boolean =>
    failuresIn(runs) >= FAILURES_TO_SEE && failuresIn(runs) < runs.length;
  const isEnough = (runs: CheckRun[]): boolean =>
    wavers(runs) ||
    runs.length >= (failuresIn(runs) === runs.length ? FEWEST_RUNS_AFTER : MOST_RUNS_BEFORE) ||
    runs.reduce((ms, run) => ms + run.ms, 0) > check.timeoutMs;

  const runs = await verifier.repeat(view, check, isEnough);
  if (!wavers(runs)) return undefined;
  const tests = flakyTestsIn(runs).filter((test) => !isWholeFile(test));
  const failures = failuresIn(runs);
  // At the rate seen, a test that is not mended passes this often in a row once in 400 tries or less.
  const runsAfter = Math.max(FEWEST_RUNS_AFTER, Math.ceil((6 * runs.length) / failures));
  return { tests, failures, runs: runs.length, runsAfter };
}

/** The check as it must pass after the fix. `view` is the commit before, where it may pass too. */
export async function mendedCheck(
  verifier: Verifier,
  view: View,
  check: Check,
  wasFlaky: WasFlaky,
): Promise<FrozenCheck> {
  const passes = ({ observed }: CheckRun): boolean => isGreen(observed);
  const isEnough = (runs: CheckRun[]): boolean =>
    runs.some(passes) || runs.length >= FEWEST_RUNS_AFTER;
  const runs = await verifier.repeat(view, check, isEnough);
  const { observed } = runs.find(passes) ?? runs[0];

  const expectation = proving(STRICT, wasFlaky.tests);
  return { ...check, observed, expectation, repeats: wasFlaky.runsAfter, mustAlwaysPass: true };
}
