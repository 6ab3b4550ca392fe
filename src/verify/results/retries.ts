import type { TestResult } from "../../contract/test-result.ts";

/**
 * A report may list a test once for each try. A failure and then a pass may also be two tests of
 * one name, so they are taken for a retry only if the check as a whole has passed.
 */
export function mergeRetries(report: TestResult[], hasPassed: boolean): TestResult[] {
  if (report.every(({ status }) => status !== "failed")) return report;
  const merged: TestResult[] = [];
  const failures = new Map<string, TestResult>();
  for (const result of report) {
    const key = `${result.file}\0${result.name}`;
    const failure = failures.get(key);
    if (failure && result.status === "failed") continue;
    if (failure && result.status === "passed" && hasPassed) {
      failure.status = "flaky";
      failures.delete(key);
      continue;
    }
    const copy = { ...result };
    if (copy.status === "failed") failures.set(key, copy);
    merged.push(copy);
  }
  return merged;
}
