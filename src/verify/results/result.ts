import type { TestResult } from "../../contract/test-result.ts";

export type Status = TestResult["status"];

export const SEPARATOR = " > ";

/** The entry for a file that did not load, crashed or was cut short. */
export function failedFile(file: string): TestResult {
  return { file, name: "", status: "failed" };
}

/** Never empty, since the empty name stands for a whole file. */
export function joinTitles(titles: string[]): string {
  return titles.filter((title) => title !== "").join(SEPARATOR) || "(unnamed)";
}
