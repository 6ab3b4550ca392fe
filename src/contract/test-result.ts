import { dirname } from "node:path";
import * as z from "zod";

export const TestResult = z.object({
  /**
   * Where the test lives, relative to the repository: a file, a Go package or a cargo target.
   * Empty when the runner does not say.
   */
  file: z.string(),
  /**
   * Suites and title joined by " > ", without line numbers. Names may repeat.
   * Empty for a file that failed as a whole: it did not load, crashed or was cut short.
   */
  name: z.string(),
  /** `flaky`: the runner retried the test, and it passed after failing. */
  status: z.enum(["passed", "failed", "skipped", "flaky"]),
});
export type TestResult = z.infer<typeof TestResult>;

export function passedIn(tests: TestResult[] = []): TestResult[] {
  return tests.filter(({ status }) => status === "passed" || status === "flaky");
}

export function failedIn(tests: TestResult[] = []): TestResult[] {
  return tests.filter(({ status }) => status === "failed");
}

export function isWholeFile(test: TestResult): boolean {
  return test.name === "";
}

/** Whether the test may be written in this file. Go names only the folder, and some runners nothing. */
export function isIn(path: string, { file }: TestResult): boolean {
  return [path, dirname(path), ""].includes(file);
}

export function writtenIn(paths: string[], tests: TestResult[]): TestResult[] {
  return tests.filter((test) => paths.some((path) => isIn(path, test)));
}

export function labelOf({ file, name }: TestResult): string {
  return [file, name].filter(Boolean).join(" > ") || "the test run";
}

/** What is left of `tests` once each of `others` has taken away one of its name. */
export function without(tests: TestResult[], others: TestResult[]): TestResult[] {
  const keyOf = ({ file, name }: TestResult): string => `${file}\0${name}`;
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return tests.filter((test) => {
    const left = counts.get(keyOf(test)) ?? 0;
    counts.set(keyOf(test), left - 1);
    return left <= 0;
  });
}

export function union(tests: TestResult[], others: TestResult[]): TestResult[] {
  return [...tests, ...without(others, tests)];
}

export function intersection(tests: TestResult[], others: TestResult[]): TestResult[] {
  return without(tests, without(tests, others));
}

/** Like `without`, but a whole file among `others` takes away all of its tests. */
export function outside(tests: TestResult[], others: TestResult[]): TestResult[] {
  const files = new Set(others.filter(isWholeFile).map(({ file }) => file));
  return without(tests, others).filter(({ file }) => !files.has(file));
}
