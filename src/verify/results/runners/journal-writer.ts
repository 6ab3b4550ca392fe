import fs from "node:fs";
import { join } from "node:path";
import type { JournalEntry } from "../formats/journal.ts";
import { failedFile, joinTitles, type Status } from "../result.ts";

/**
 * Holds the journal's path while a runner is at work, so a runner that a test starts keeps quiet.
 */
export const JOURNAL_VARIABLE = "RALPH_JOURNAL";
export const JOURNAL_EXTENSION = ".journal";
/** The part of `$RALPH_RESULTS` that Ralph itself fills. */
export const OWN_FOLDER = ".ralph";

// Taken now, since tests mock both.
const { openSync, writeSync } = fs;
const { stringify } = JSON;

/** Writes a test runner's results as lines of JSON, unbuffered so that a sudden exit loses none. */
export class JournalWriter {
  readonly #path: string;
  readonly #descriptor: number;
  failures = 0;

  constructor(path: string = newJournalPath()) {
    this.#path = path;
    this.#descriptor = openSync(path, "a");
  }

  /** Begins a whole run. A reporter finds the journal in the environment, and ends it. */
  static startRun(): JournalWriter {
    const journal = new JournalWriter();
    journal.begin("");
    journal.silenceChildren();
    return journal;
  }

  /** Keeps child processes from reporting: a runner that a test starts is not part of the check. */
  silenceChildren(): void {
    process.env[JOURNAL_VARIABLE] = this.#path;
  }

  /** Unless `end` follows, `file` counts as cut short. "" stands for the whole run. */
  begin(file: string): void {
    this.#write({ begin: file });
  }

  end(file: string): void {
    this.#write({ end: file });
  }

  test(file: string, titles: string[], status: Status): void {
    if (status === "failed") this.failures += 1;
    this.#write({ file, name: joinTitles(titles), status });
  }

  /** A piece of what node-tap printed for this file. */
  tap(file: string, tap: string): void {
    this.#write({ file, tap });
  }

  failFile(file: string): void {
    this.failures += 1;
    this.#write(failedFile(file));
  }

  #write(entry: JournalEntry): void {
    writeSync(this.#descriptor, `${stringify(entry)}\n`);
  }
}

function newJournalPath(): string {
  // The clock keeps journals in the order of their start.
  const name = `${process.hrtime.bigint()}-${process.pid}${JOURNAL_EXTENSION}`;
  return join(process.env.RALPH_RESULTS ?? "", OWN_FOLDER, name);
}
