import * as z from "zod";
import { readJson } from "../../../contract/json.ts";
import { TestResult } from "../../../contract/test-result.ts";
import { failedFile } from "../result.ts";
import { parseNodeTap } from "./node-tap.ts";

const JournalEntry = z.union([
  TestResult,
  z.object({ begin: z.string() }),
  z.object({ end: z.string() }),
  z.object({ file: z.string(), tap: z.string() }),
]);
export type JournalEntry = z.infer<typeof JournalEntry>;

/** Reads what a `JournalWriter` wrote. A file that began and never ended was cut short. */
export function parseJournal(text: string): TestResult[] {
  const results: TestResult[] = [];
  const unfinished = new Map<string, number>();
  const printed = new Map<string, string>();
  if (text === "") return [failedFile("")];

  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const entry = readJson(line, JournalEntry);
    if (!entry) return [...results, failedFile("")];
    if ("begin" in entry) unfinished.set(entry.begin, (unfinished.get(entry.begin) ?? 0) + 1);
    else if ("end" in entry) unfinished.set(entry.end, (unfinished.get(entry.end) ?? 0) - 1);
    else if ("tap" in entry) printed.set(entry.file, (printed.get(entry.file) ?? "") + entry.tap);
    else results.push(entry);
  }

  const files = [...unfinished].filter(([, count]) => count > 0).map(([file]) => file);
  // "" stands for the whole run, and adds nothing once the file at fault is known.
  const culprits = files.length > 1 ? files.filter((file) => file !== "") : files;
  const tapped = [...printed].flatMap(([file, tap]) => parseNodeTap(file, tap));
  return [...results, ...tapped, ...culprits.map(failedFile)];
}
