// A check, a run of it, and how that run measures up to what was expected.
import type { CheckRecord, Observation } from "../contract/evidence.ts";
import { failedIn, labelOf, passedIn, type TestResult } from "../contract/test-result.ts";
import { oneLine } from "../contract/text.ts";
import { assess, type Expectation } from "./expectation.ts";

const MOST_PROBLEMS = 30;

export interface Check {
  name: string;
  kind: CheckRecord["kind"];
  run: string;
  timeoutMs: number;
  /** It is tolerated if it cannot finish on the base. */
  optional?: boolean;
  /** Globs of the files that decide its result. */
  inputs?: string[];
}

export interface RequiredCheck extends Check {
  expectation: Expectation;
  /** How many runs must show its proof passing. One, unless it is about to prove a task. */
  repeats?: number;
  /** It shows that a flaky test is mended, so no failure of it is put down to chance. */
  mustAlwaysPass?: boolean;
  /** It passed no test on the base, so it knows nothing of how the code behaved there. */
  passedNothing?: boolean;
  /** The tree has passed it before, so a run that hangs gets one more. */
  mayStall?: boolean;
  /** A hidden check that may still fail. */
  pending?: boolean;
  /** Need not run once another check has shown all of its required tests passing. */
  mayBeCovered?: boolean;
}

/** A landed task's check, on a `tree` that has the new code and the task's tests as they were. */
export interface OriginalCheck extends Check {
  tree: string;
  tests: TestResult[];
  /** The tester, unless this says otherwise. */
  changedBy?: "merge";
}

export interface CheckRun {
  observed: Observation;
  log: string;
  ms: number;
  /** The tree that it really ran on, if that was another with the same inputs. */
  reusedFrom?: string;
}

export interface CheckResult {
  record: CheckRecord;
  /** Only for a visible check that ran on the tree itself. */
  observed?: Observation;
  log: string;
  /** The failures that are not tolerated. */
  failing: TestResult[];
}

/** Ends the name of a check whose tests no worker sees before they land. */
export const HELD_BACK = ":held-back";

export function isHeldBackCheck({ name, kind }: Pick<Check, "name" | "kind">): boolean {
  return kind === "task" && name.endsWith(HELD_BACK);
}

export function hasFailed({ record }: CheckResult): boolean {
  return record.status === "failed";
}

export function resultOf(check: RequiredCheck, run: CheckRun): CheckResult {
  const { observed, log, ms, reusedFrom } = run;
  const { status, problems, failing } = assess(check.expectation, observed);
  const { tests } = observed;
  const unlisted = problems.length - MOST_PROBLEMS;
  // A visible check that has turned green has been repaired. A hidden one only tests the task.
  const isRepaired = status === "passed" && check.kind !== "hidden";
  const record: CheckRecord = {
    name: check.name,
    kind: check.kind,
    run: check.run,
    optional: check.optional || undefined,
    status,
    counts: tests && { passed: passedIn(tests).length, failed: failedIn(tests).length },
    problems: [
      ...problems.slice(0, MOST_PROBLEMS).map((problem) => oneLine(problem, 500)),
      ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
    ],
    guardsNothing: (check.passedNothing && !isRepaired) || undefined,
    flaky: (tests ?? []).filter((test) => test.status === "flaky").map(labelOf),
    ms,
    reusedFrom,
  };
  return { record, observed, log, failing };
}
