import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { lstat, opendir } from "node:fs/promises";
import { extname, join } from "node:path";
import type { TestResult } from "../../contract/test-result.ts";
import { parseJournal } from "./formats/journal.ts";
import { parseJUnit } from "./formats/junit.ts";
import { parseTap } from "./formats/tap.ts";
import { parseTrx } from "./formats/trx.ts";
import { type FileOfClass, failedFile } from "./result.ts";
import { JOURNAL_EXTENSION, OWN_FOLDER } from "./runners/journal-writer.ts";

const MAX_ENTRIES = 20_000;
const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_TOTAL_BYTES = 64 * 2 ** 20;

const PARSERS = new Map<string, (text: string, fileOf: FileOfClass) => TestResult[] | undefined>([
  [JOURNAL_EXTENSION, parseJournal],
  [".xml", parseJUnit],
  [".trx", parseTrx],
  [".tap", parseTap],
]);

export interface Reports {
  /** One for each process of a known runner. */
  journals: TestResult[][];
  /** JUnit, TRX and TAP files that the check wrote. */
  others: TestResult[][];
}

/** Reads files that untrusted code wrote, up to a total size. */
export class ReportReader {
  #bytesLeft = MAX_TOTAL_BYTES;

  /** `undefined` for a link, a FIFO or a file that is too large. */
  read(path: string): string | undefined {
    try {
      const bytes = readRegularFile(path, Math.min(MAX_FILE_BYTES, this.#bytesLeft));
      this.#bytesLeft -= bytes.length;
      return bytes.toString();
    } catch {
      return undefined;
    }
  }

  /** `undefined` when it is no report. One that is malformed counts as a failure. */
  parse(path: string, text: string, fileOf: FileOfClass): TestResult[] | undefined {
    try {
      return PARSERS.get(extname(path))?.(text, fileOf);
    } catch {
      return [failedFile("")];
    }
  }
}

/** Reads `$RALPH_RESULTS`. What cannot be read counts as a failure. */
export async function readReports(folder: string, fileOf: FileOfClass): Promise<Reports> {
  const reports: Reports = { journals: [], others: [] };
  const { paths, complete } = await listFiles(folder);
  // Whoever cleared the folder may have put reports of their own in the place of the journals.
  const wasCleared = !paths.some((path) => path.startsWith(join(folder, OWN_FOLDER)));
  if (!complete || wasCleared) reports.others.push([failedFile("")]);

  const reader = new ReportReader();
  for (const path of paths.filter((path) => PARSERS.has(extname(path)))) {
    const list = extname(path) === JOURNAL_EXTENSION ? reports.journals : reports.others;
    const text = reader.read(path);
    const results = text === undefined ? [failedFile("")] : reader.parse(path, text, fileOf);
    if (results) list.push(results);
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

function readRegularFile(path: string, maxBytes: number): Buffer {
  // Without O_NONBLOCK, opening a FIFO would wait for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    if (!stats.isFile() || stats.size > maxBytes) throw new Error(`${path} is not a small file.`);
    const buffer = Buffer.alloc(stats.size);
    return buffer.subarray(0, readSync(file, buffer, 0, stats.size, 0));
  } finally {
    closeSync(file);
  }
}
