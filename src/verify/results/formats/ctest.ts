// `make test` starts CTest by its full path, out of a shim's reach, so its text is read.
import type { TestResult } from "../../../contract/test-result.ts";
import { failedFile, type Status } from "../result.ts";

const MAX_TESTS = 200_000;
const RESULT = /^ *(?:\d+\/\d+ +)?Test +#(\d+): (.+?) \.*(?: {3}|\*{3})(\w.*) sec$/;
const SUMMARY = /^\d+% tests passed\b/;

export class CTestReader {
  readonly #ended: TestResult[][] = [];
  /** By number. A test that is repeated keeps its own. */
  readonly #tests = new Map<string, TestResult>();
  /** Above 1 in the output of a failing test that starts CTest itself. */
  #depth = 0;
  #hasRun = false;
  #hasStartedTest = false;

  onLine(line: string): void {
    if (line.startsWith("Test project /")) {
      this.#hasRun = true;
      // A run without tests prints no summary.
      this.#depth = this.#hasStartedTest ? this.#depth + 1 : 1;
    } else if (this.#depth > 0 && SUMMARY.test(line)) {
      this.#depth -= 1;
      if (this.#depth === 0) this.#endRun();
    } else if (this.#depth === 1) {
      this.#hasStartedTest ||= /^ +Start +\d+: /.test(line);
      this.#record(line);
    }
  }

  /** `undefined` when CTest did not run. */
  end(): TestResult[] | undefined {
    if (!this.#hasRun) return undefined;
    const cutShort = this.#hasStartedTest ? [failedFile("")] : [];
    return [...this.#ended.flat(), ...this.#tests.values(), ...cutShort];
  }

  #record(line: string): void {
    const [, number = "", name, verdict = ""] = (line.endsWith(" sec") && RESULT.exec(line)) || [];
    if (!name || this.#tests.size > MAX_TESTS) return;
    const status = statusOf(verdict);
    const hasFailed = ["failed", "flaky"].includes(this.#tests.get(number)?.status ?? "");
    const isFlaky = hasFailed && status === "passed";
    this.#tests.set(number, { file: "", name, status: isFlaky ? "flaky" : status });
  }

  #endRun(): void {
    if (this.#ended.length < MAX_TESTS) this.#ended.push([...this.#tests.values()]);
    this.#tests.clear();
    this.#hasStartedTest = false;
  }
}

function statusOf(verdict: string): Status {
  if (verdict.startsWith("Passed")) return "passed";
  return /^(Skipped|Not Run \(Disabled\))/.test(verdict) ? "skipped" : "failed";
}
