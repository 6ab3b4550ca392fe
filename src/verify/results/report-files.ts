import { constants } from "node:fs";
import { lstat, open, opendir } from "node:fs/promises";
import { extname, join } from "node:path";
import type { TestResult } from "../../contract/test-result.ts";
import { parseJournal } from "./formats/journal.ts";
import { parseJUnit } from "./formats/junit.ts";
import { parseTap } from "./formats/tap.ts";
import { failedFile } from "./result.ts";
import { JOURNAL_EXTENSION, OWN_FOLDER } from "./runners/journal-writer.ts";

const MAX_ENTRIES = 20_000;
const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_TOTAL_BYTES = 64 * 2 ** 20;

const PARSERS = new Map<string, (text: string) => TestResult[] | undefined>([
  [JOURNAL_EXTENSION, parseJournal],
  [".xml", parseJUnit],
  [".tap", parseTap],
]);

export interface Reports {
  /** One for each process of a known runner. */
  journals: TestResult[][];
  /** JUnit and TAP files that the check wrote. */
  others: TestResult[][];
}

/** Reads a folder that untrusted code wrote. What cannot be read counts as a failure. */
export async function readReports(folder: string): Promise<Reports> {
  const reports: Reports = { journals: [], others: [] };
  const { paths, complete } = await listFiles(folder);
  // Whoever cleared the folder may have put reports of their own in the place of the journals.
  const wasCleared = !paths.some((path) => path.startsWith(join(folder, OWN_FOLDER)));
  if (!complete || wasCleared) reports.others.push([failedFile("")]);

  let bytesLeft = MAX_TOTAL_BYTES;
  for (const path of paths) {
    const parse = PARSERS.get(extname(path));
    if (!parse) continue;
    const list = extname(path) === JOURNAL_EXTENSION ? reports.journals : reports.others;
    try {
      const bytes = await readRegularFile(path, Math.min(MAX_FILE_BYTES, bytesLeft));
      bytesLeft -= bytes.length;
      const results = parse(bytes.toString());
      if (results) list.push(results);
    } catch {
      list.push([failedFile("")]);
    }
  }
  return reports;
}

/** Everything under `root` that is not a folder. Links to folders are not followed. */
async function listFiles(root: string): Promise<{ paths: string[]; complete: boolean }> {
  const folders = [root];
  const paths: string[] = [];
  try {
    if (!(await lstat(root)).isDirectory()) throw new Error("The folder was replaced.");
    for (const folder of folders) {
      for await (const entry of await opendir(folder)) {
        if (folders.length + paths.length > MAX_ENTRIES) throw new Error("Too many files.");
        (entry.isDirectory() ? folders : paths).push(join(folder, entry.name));
      }
    }
    return { paths: paths.sort(), complete: true };
  } catch {
    return { paths: paths.sort(), complete: false };
  }
}

async function readRegularFile(path: string, maxBytes: number): Promise<Buffer> {
  // Without O_NONBLOCK, opening a FIFO would wait for ever.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile() || stats.size > maxBytes) throw new Error(`${path} is not a small file.`);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
