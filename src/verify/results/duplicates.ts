import type { TestResult } from "../../contract/test-result.ts";
import { SEPARATOR } from "./result.ts";

/**
 * A command may report one run twice, as `pytest --junitxml` does. Formats spell suites
 * differently, so a report counts as a repeat when every pass in it has a known title.
 */
export function withoutRepeats(reports: TestResult[][], known: TestResult[]): TestResult[] {
  if (reports.every((report) => report.length === 0)) return [];
  const seen = new Set([...known, ...known.flatMap(suitesOf)].flatMap(spellings));
  const isKnown = (result: TestResult): boolean => spellings(result).some((key) => seen.has(key));

  return reports.flatMap((report) => {
    const isRepeat = report.every((result) => result.status !== "passed" || isKnown(result));
    return isRepeat ? report.filter((result) => !isKnown(result)) : report;
  });
}

/** TAP reports each suite as one more test. */
function suitesOf({ file, name }: TestResult): TestResult[] {
  const titles = name.split(SEPARATOR).slice(0, -1);
  return titles.map((title) => ({ file, name: title, status: "passed" }));
}

function spellings({ name, status }: TestResult): string[] {
  if (name === "") return [];
  const titles = name.split(SEPARATOR);
  const outcome = status === "flaky" ? "passed" : status;
  return [titles.at(-1), titles.join(" "), titles.join("/")].map((text) => `${outcome} ${text}`);
}
