import type { Status } from "../result.ts";
import type { JournalWriter } from "./journal-writer.ts";

/** From "running N tests" to its summary. Doctests may come in two. */
interface Batch {
  size: number;
  /** `undefined` where a test's own output came between the name and the verdict. */
  tests: Map<string, Status | undefined>;
  /** After the results, the captured output of tests is printed, and then a list of names. */
  section: "results" | "successes:" | "failures:";
}

const MAX_LINE_LENGTH = 4096;
const MAX_TESTS = 200_000;
// Not anchored: a child process may leave its output on the same line.
const RESULT = /test (\S+|\S.* \(line \d+\))(?: - [a-z ]+)? \.\.\. (.*)$/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;

/** Reads the text of Rust's test harness for one target. Its JSON needs a nightly compiler. */
export class LibtestRecorder {
  readonly #journal: JournalWriter;
  readonly #file: string;
  #batch: Batch | undefined;
  #started = false;
  #broken = false;
  #hasFailedTest = false;

  constructor(journal: JournalWriter, file: string) {
    this.#journal = journal;
    this.#file = file;
  }

  onLine(fullLine: string): void {
    const line = fullLine.slice(0, MAX_LINE_LENGTH);
    if (this.#batch) {
      this.#onBatchLine(this.#batch, line);
      return;
    }
    const size = /^running (\d+) tests?$/.exec(line)?.[1];
    if (size) {
      this.#started = true;
      this.#batch = { size: Number(size), tests: new Map(), section: "results" };
    }
    if (/^error: (doc)?test failed/.test(line) && !this.#hasFailedTest) this.#broken = true;
  }

  end(): "complete" | "broken" | "silent" {
    if (this.#batch) this.#record(this.#batch);
    if (this.#batch || this.#broken) return "broken";
    return this.#started ? "complete" : "silent";
  }

  #onBatchLine(batch: Batch, line: string): void {
    const counts = SUMMARY.exec(line)?.slice(1).map(Number);
    if (counts?.reduce((sum, count) => sum + count) === batch.size) {
      this.#settle(batch, counts);
    } else if (line === "successes:" || line === "failures:") {
      batch.section = line;
    } else if (batch.section === "results") {
      const [, name, verdict = ""] = RESULT.exec(line) ?? [];
      if (name && batch.tests.size < MAX_TESTS) batch.tests.set(name, statusOf(verdict));
    } else if (batch.section === "failures:" && line.startsWith("    ")) {
      if (batch.tests.has(line.trim())) batch.tests.set(line.trim(), "failed");
    }
  }

  /** Tests share stdout with the harness, so their lines count only if the summary agrees. */
  #settle(batch: Batch, [passed, failed, ignored]: number[]): void {
    const statuses = [...batch.tests.values()].map((status) => status ?? "passed");
    const count = (wanted: Status): number => statuses.filter((seen) => seen === wanted).length;
    const agrees =
      count("passed") === passed && count("failed") === failed && count("skipped") === ignored;

    for (const [name, status = "passed"] of batch.tests) {
      batch.tests.set(name, agrees || status !== "passed" ? status : undefined);
    }
    this.#broken ||= !agrees;
    this.#record(batch);
    this.#batch = undefined;
  }

  #record(batch: Batch): void {
    for (const [name, status] of batch.tests) {
      if (status === "failed") this.#hasFailedTest = true;
      if (status) this.#journal.test(this.#file, titlesOf(name), status);
    }
  }
}

function statusOf(verdict: string): Status | undefined {
  if (verdict === "ok") return "passed";
  if (verdict === "FAILED") return "failed";
  return /^ignored(,|$)/.test(verdict) ? "skipped" : undefined;
}

function titlesOf(name: string): string[] {
  const [, source, item = ""] = /^(.+?) - (.*?) ?\(line \d+\)$/.exec(name) ?? [];
  return source ? ["doc", source, ...item.split("::")] : name.split("::");
}
