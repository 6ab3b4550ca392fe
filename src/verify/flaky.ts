// What several runs of one check on one tree say about its tests.
import type { Observation } from "../contract/evidence.ts";
import {
  failedIn,
  intersection,
  isWholeFile,
  labelOf,
  passedIn,
  type TestResult,
  union,
  without,
} from "../contract/test-result.ts";
import type { Check, CheckRun } from "./check.ts";
import { isGreen } from "./expectation.ts";

/** How often a task's tests run before its code and after it, and an old test before it counts. */
export const TRIES = 3;

/** How often a task's tests must pass once one of them has been seen to be flaky. */
export const TRIES_AFTER_A_FLAKE = 10;

/** The tests that failed in one run and passed in another. */
export function flakyTestsIn(runs: CheckRun[]): TestResult[] {
  const recoveries = runs.flatMap((one) => runs.map((other) => recovered(one, other)));
  return recoveries.reduce(union, []);
}

function recovered({ observed: one }: CheckRun, { observed: other }: CheckRun): TestResult[] {
  const failed = one === other ? [] : without(failedIn(one.tests), failedIn(other.tests));
  if (failed.length === 0) return [];

  const passed = passedIn(other.tests);
  const loaded = failed.filter(
    (test) => isWholeFile(test) && passed.some(({ file }) => file === test.file),
  );
  return [...intersection(failed, passed), ...loaded];
}

/** Their names. A check that wavers with no test to blame is named by its command. */
export function flakyNamesIn({ run }: Check, runs: CheckRun[]): string[] {
  const tests = flakyTestsIn(runs).map(labelOf);
  const wavers = new Set(runs.map(({ observed }) => isGreen(observed))).size > 1;
  return tests.length === 0 && wavers ? [run] : [...new Set(tests)];
}

/** Whether these runs settle that a check fails every time, or that it does not. */
export function isFailureSettled(runs: CheckRun[], tries: number): boolean {
  if (runs.some(({ observed }) => isGreen(observed))) return true;
  // Each run of a check that hangs takes its whole time limit.
  const hangs = runs.every(({ observed }) => observed.killed);
  return runs.length >= (hangs ? tries - TRIES + 1 : tries);
}

/** A run that passed. Or else one with a true failure, since a flaky one can stop a run early. */
export function mostTelling(runs: [CheckRun, ...CheckRun[]]): CheckRun {
  const flaky = flakyTestsIn(runs);
  const failsTruly = ({ observed }: CheckRun): boolean =>
    without(failedIn(observed.tests), flaky).length > 0;
  return runs.find(({ observed }) => isGreen(observed)) ?? runs.find(failsTruly) ?? runs[0];
}

/** What `run` showed, with each test that was flaky in the `runs` marked as such. */
export function withFlakyMarked({ observed }: CheckRun, runs: CheckRun[]): Observation {
  const named = flakyTestsIn(runs).filter((test) => !isWholeFile(test));
  const flaky = new Set(intersection(observed.tests ?? [], named));
  const tests = observed.tests?.map(
    (test): TestResult => (flaky.has(test) ? { ...test, status: "flaky" } : test),
  );
  return { ...observed, tests };
}
