import type { TestResult } from "../../contract/test-result.ts";

export type Status = TestResult["status"];

export const SEPARATOR = " > ";

/** node:test and node-tap report a whole file as a test, even one that exited on import. */
export function isScriptPath(name: string): boolean {
  return /^(?:\/.*|\S+)\.[cm]?[jt]sx?$/.test(name);
}

/** The entry for a file that did not load, crashed or was cut short. */
export function failedFile(file: string): TestResult {
  return { file, name: "", status: "failed" };
}

/** Never empty, since the empty name stands for a whole file. */
export function joinTitles(titles: string[]): string {
  return titles.filter((title) => title !== "").join(SEPARATOR) || "(unnamed)";
}

/** The source file of a class, or "". */
export type FileOfClass = (className: string) => string;
