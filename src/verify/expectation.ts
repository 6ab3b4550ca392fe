// What a check must show, and whether it did. Exit code 0 is weak evidence, so names add to it.
import * as z from "zod";
import type { Observation } from "../contract/evidence.ts";
import {
  failedIn,
  intersection,
  isWholeFile,
  labelOf,
  outside,
  passedIn,
  TestResult,
  union,
  without,
} from "../contract/test-result.ts";

export const Expectation = z.object({
  /** Must be seen passing. A whole file stands for at least one real test in it. */
  required: z.array(TestResult),
  /** The required tests that prove a task. These get no second try. */
  proof: z.array(TestResult),
  /** Old tests, whose passing says nothing of the new ones in their file. */
  stale: z.array(TestResult).optional(),
  /** Failures that may stay. */
  tolerated: z.array(TestResult),
  /** What was already wrong with the check, with no test to blame. */
  excused: z.object({ exit: z.boolean(), anyTest: z.boolean(), changedFiles: z.array(z.string()) }),
});
export type Expectation = z.infer<typeof Expectation>;

export const STRICT: Expectation = {
  required: [],
  proof: [],
  tolerated: [],
  excused: { exit: false, anyTest: false, changedFiles: [] },
};

export function isGreen({ exitCode, killed, changedFiles, tests }: Observation): boolean {
  return exitCode === 0 && !killed && changedFiles.length + failedIn(tests).length === 0;
}

/** Whether it failed with no passing test, so that no change could make it worse. */
export function passesNothing(observed: Observation): boolean {
  return observed.exitCode !== 0 && noWorseThan(observed).required.length === 0;
}

/** No worse than `before`: what passed keeps passing, and nothing new fails. */
export function noWorseThan(before: Observation): Expectation {
  // How far a run got before it was killed is a matter of luck.
  const tests = before.killed ? [] : (before.tests ?? []);
  // A failure with no file and no name would stand for every other.
  const tolerated = failedIn(tests).filter(({ file, name }) => file !== "" || name !== "");
  const exit = (before.exitCode !== 0 || Boolean(before.killed)) && tolerated.length === 0;
  return {
    required: passedIn(tests),
    proof: [],
    tolerated,
    excused: {
      exit,
      anyTest: exit && passedIn(tests).length === 0,
      changedFiles: before.changedFiles,
    },
  };
}

/** All that failed in `red` must pass, but for the `tolerated`, and the rest must keep passing. */
export function turningGreen(red: Observation, tolerated: TestResult[] = []): Expectation {
  const proof = without(failedIn(red.tests), tolerated);
  // A runner that started and named nothing must later name something.
  const anyTest: TestResult[] =
    red.tests?.length === 0 ? [{ file: "", name: "", status: "failed" }] : [];
  return { ...STRICT, required: [...proof, ...anyTest, ...passedIn(red.tests)], proof, tolerated };
}

export function proving(expectation: Expectation, proof: TestResult[]): Expectation {
  const required = union(expectation.required, proof);
  return { ...expectation, required, proof: union(expectation.proof, proof) };
}

/** These tests must still pass, but their passing proves nothing. */
export function notProving(expectation: Expectation, tests: TestResult[]): Expectation {
  return { ...expectation, proof: without(expectation.proof, tests) };
}

export function excluding(expectation: Expectation, removed: TestResult[]): Expectation {
  return { ...notProving(expectation, removed), required: without(expectation.required, removed) };
}

export interface Assessment {
  status: "passed" | "failed" | "tolerated";
  /** Why it failed, or else what was tolerated. */
  problems: string[];
  /** Failures that are not tolerated. */
  failing: TestResult[];
  /** Required tests that neither failed nor passed. */
  missing: TestResult[];
}

export function assess(expectation: Expectation, observed: Observation): Assessment {
  const { excused } = expectation;
  const passed = passedIn(observed.tests);
  const failed = failedIn(observed.tests);
  const failing = excused.anyTest ? [] : outside(failed, expectation.tolerated);
  const missing = outside(unproven(expectation, passed), failing);
  const retried = passed.filter(({ status }) => status === "flaky");
  const changed = observed.changedFiles.filter((path) => !excused.changedFiles.includes(path));
  const ending = `It ${observed.killed ?? `exited with code ${observed.exitCode}`}.`;
  const endedBadly = observed.killed || (observed.exitCode !== 0 && failed.length === 0);

  const problems = [
    ...(endedBadly && !excused.exit ? [ending] : []),
    ...(changed.length > 0 ? [`It changed tracked files: ${changed.join(", ")}`] : []),
    ...failing.map(failure),
    ...missing.map((test) => `Not seen passing: ${labelOf(test)}`),
    ...intersection(retried, expectation.proof).map(
      (test) => `Passed on a retry: ${labelOf(test)}`,
    ),
  ];
  if (problems.length > 0) return { status: "failed", problems, failing, missing };
  if (isGreen(observed)) return { status: "passed", problems, failing, missing };

  const tolerated = [
    ...(endedBadly ? [ending] : []),
    ...observed.changedFiles.map((path) => `It changes ${path}`),
    ...failed.map(failure),
  ];
  return { status: "tolerated", problems: tolerated, failing, missing };
}

function unproven({ required, stale = [] }: Expectation, passed: TestResult[]): TestResult[] {
  const telling = without(passed, stale);
  const hasPasses = ({ file }: TestResult): boolean =>
    telling.some((test) => file === "" || test.file === file);
  return without(required, passed).filter((test) => !(isWholeFile(test) && hasPasses(test)));
}

function failure(test: TestResult): string {
  return `${isWholeFile(test) ? "Did not load or finish" : "Failed"}: ${labelOf(test)}`;
}
