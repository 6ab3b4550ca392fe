// A task's tests as they were seen before its code, and what that lets them prove after it.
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
  writtenIn,
} from "../contract/test-result.ts";
import { type CheckResult, isHeldBackCheck, type RequiredCheck } from "./check.ts";
import { assess } from "./expectation.ts";
import { withCrateRoots } from "./scope/test-regions.ts";

export interface FrozenCheck extends RequiredCheck {
  /** What it showed with the tests and no new code. */
  observed: Observation;
}

export interface Frozen {
  /** The commit on which the checks were observed. */
  on: string;
  /** The head with the tests, and no new code. */
  tree: string;
  files: string[];
  checks: FrozenCheck[];
  /** Existing tests that the tester took away. */
  removed: TestResult[];
  /** How the checks failed, in words. */
  failure: string;
  /** What failed in only some of the runs. */
  flaky: string[];
}

/** A tree on the commit `on`, with no tests of its own so far. */
export function frozenOn(on: string, tree: string): Frozen {
  return { on, tree, files: [], checks: [], removed: [], failure: "", flaky: [] };
}

/** Whether the check failed, and for more than an old or a flaky failure. */
export function isRed({ observed, expectation }: FrozenCheck): boolean {
  const { status, failing } = assess(expectation, observed);
  if (failing.length > 0) return intersection(failing, expectation.proof).length > 0;
  return status === "failed";
}

export function hasRedCheck({ checks }: Frozen): boolean {
  return checks.some(isRed);
}

/** The same, for the checks that a worker sees. */
export function hasVisibleRedCheck({ checks }: Frozen): boolean {
  return checks.some((check) => !isHeldBackCheck(check) && isRed(check));
}

export interface Proven {
  /** Some check failed every time without the code, and passed every time with it. */
  isProven: boolean;
  /** The tests that did so, if it names any. For a task that is only tests, the new ones. */
  tests: TestResult[];
  /** Tests in the tester's files that were skipped. */
  skipped: TestResult[];
}

interface Outcome {
  /** Of the checks with the code, which all passed. */
  results: readonly CheckResult[];
  /** What the commit under the tests had to pass. */
  required: RequiredCheck[];
  flaky: string[];
}

export function provenBy(frozen: Frozen, { results, required, flaky }: Outcome): Proven {
  const old = required.flatMap(({ expectation }) => expectation.required);
  const isReliable = (test: TestResult): boolean =>
    test.status !== "flaky" && !flaky.includes(labelOf(test));

  const written = (tests: TestResult[]): TestResult[] =>
    writtenIn(withCrateRoots(frozen.files, tests), tests);

  const proofs = frozen.checks.filter(isRed).flatMap((check) => {
    const after = results.find(({ record }) => record.run === check.run)?.observed;
    const green = turnedGreen(check, passedIn(after?.tests), old);
    const tests = green.filter(isReliable);
    return flaky.includes(check.run) || (green.length > 0 && tests.length === 0) ? [] : [tests];
  });
  const skipped = results.map(({ observed }) =>
    (observed?.tests ?? []).filter(({ status }) => status === "skipped"),
  );
  const added = frozen.checks.map(({ observed }) =>
    without(written(passedIn(observed.tests)), old),
  );
  return {
    isProven: proofs.length > 0,
    tests: (hasRedCheck(frozen) ? proofs : added).reduce(union, []),
    skipped: written(skipped.reduce(union, [])),
  };
}

function turnedGreen(check: FrozenCheck, passed: TestResult[], old: TestResult[]): TestResult[] {
  const { observed, expectation } = check;
  const gained = without(passed, union(passedIn(observed.tests), expectation.stale ?? []));
  const { proof } = expectation;
  if (proof.length > 0 && !proof.some(isWholeFile)) return intersection(gained, proof);

  // Tests in a file that could not load had no names until now. Old ones count if none is new.
  const unnamed = without(gained, without(failedIn(observed.tests), proof));
  const added = without(unnamed, old);
  return added.length > 0 ? added : unnamed;
}
