import type { Status } from "../result.ts";
import { JOURNAL_VARIABLE, JournalWriter } from "./journal-writer.ts";

interface TestFile {
  path: string;
}

interface CaseResult {
  ancestorTitles: string[];
  title: string;
  status: string;
  invocations?: number;
}

interface FileResult {
  testResults: CaseResult[];
  testExecError?: unknown;
}

export default class JestReporter {
  readonly #journal = new JournalWriter(process.env[JOURNAL_VARIABLE]);
  /** What the running files have shown so far, in case a test ends the process. */
  readonly #provisional = new Map<string, CaseResult[]>();

  constructor() {
    process.once("exit", () => {
      for (const [file, cases] of this.#provisional) this.#record(file, cases);
    });
  }

  onTestStart({ path }: TestFile): void {
    this.#journal.begin(path);
    this.#provisional.set(path, []);
  }

  onTestCaseResult({ path }: TestFile, result: CaseResult): void {
    this.#provisional.get(path)?.push(result);
  }

  onTestResult({ path }: TestFile, result: FileResult): void {
    this.#provisional.delete(path);
    this.#record(path, result.testResults);
    if (result.testExecError) this.#journal.failFile(path);
    this.#journal.end(path);
  }

  onRunComplete(): void {
    this.#journal.end("");
  }

  #record(file: string, cases: CaseResult[]): void {
    for (const result of cases) {
      this.#journal.test(file, [...result.ancestorTitles, result.title], statusOf(result));
    }
  }
}

function statusOf({ status, invocations = 1 }: CaseResult): Status {
  if (status === "passed") return invocations > 1 ? "flaky" : "passed";
  return status === "failed" ? "failed" : "skipped";
}
