// What a check must show, and whether it did. Exit code 0 is weak evidence, so names add to it.
import * as z from "zod";
import type { Observation } from "../contract/evidence.ts";
import {
  failedIn,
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

export function proving(standard: Expectation, proof: TestResult[]): Expectation {
  const required = union(standard.required, proof);
  return { ...standard, required, proof: union(standard.proof, proof) };
}

export function excluding(standard: Expectation, retired: TestResult[]): Expectation {
  const { required, proof } = standard;
  return { ...standard, required: without(required, retired), proof: without(proof, retired) };
}

export interface Assessment {
  status: "passed" | "failed" | "tolerated";
  /** Why it failed, or else what was tolerated. */
  problems: string[];
  /** Failures that are not tolerated. */
  failing: TestResult[];
}

export function assess(standard: Expectation, observed: Observation): Assessment {
  const { excused } = standard;
  const passed = passedIn(observed.tests);
  const failed = failedIn(observed.tests);
  const failing = excused.anyTest ? [] : outside(failed, standard.tolerated);
  const missing = outside(unproven(standard, passed), failing);
  const changed = observed.changedFiles.filter((path) => !excused.changedFiles.includes(path));
  const ending = `It ${observed.killed ?? `exited with code ${observed.exitCode}`}.`;
  const endedBadly = observed.killed || (observed.exitCode !== 0 && failed.length === 0);

  const problems = [
    ...(endedBadly && !excused.exit ? [ending] : []),
    ...(changed.length > 0 ? [`It changed tracked files: ${changed.join(", ")}`] : []),
    ...failing.map(failure),
    ...missing.map((test) => `Not seen passing: ${labelOf(test)}`),
  ];
  if (problems.length > 0) return { status: "failed", problems, failing };
  if (isGreen(observed)) return { status: "passed", problems, failing };

  const tolerated = [
    ...(endedBadly ? [ending] : []),
    ...observed.changedFiles.map((path) => `It changes ${path}`),
    ...failed.map(failure),
  ];
  return { status: "tolerated", problems: tolerated, failing };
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
