import type { Status } from "../result.ts";
import { JOURNAL_VARIABLE, JournalWriter } from "./journal-writer.ts";

interface Task {
  name: string;
  mode: string;
  /** Present on files and suites. */
  tasks?: Task[];
  result?: { state: string; errors?: unknown[]; retryCount?: number };
}

interface FileTask extends Task {
  filepath: string;
}

interface UnhandledError {
  VITEST_TEST_PATH?: string;
}

class VitestReporter {
  readonly #journal = new JournalWriter(process.env[JOURNAL_VARIABLE]);
  #reported = false;

  /** Vitest 3 and later. */
  onTestRunEnd(modules: { task: FileTask }[], errors: UnhandledError[]): void {
    const files = modules.map((module) => module.task);
    this.onFinished(files, errors);
  }

  /** Vitest 3 and earlier. */
  onFinished(files: FileTask[] = [], errors: UnhandledError[] = []): void {
    if (this.#reported) return;
    this.#reported = true;
    for (const file of files) this.#recordSuite(file, file.filepath, []);
    for (const error of errors) this.#journal.failFile(error?.VITEST_TEST_PATH ?? "");
    this.#journal.end("");
  }

  #recordSuite(suite: Task, file: string, titles: string[]): void {
    // A suite has errors of its own when it did not load or a hook failed.
    if (suite.result?.errors?.length || !statusOf(suite)) this.#journal.failFile(file);
    for (const task of suite.tasks ?? []) {
      const status = statusOf(task);
      if (task.tasks) this.#recordSuite(task, file, [...titles, task.name]);
      else if (status) this.#journal.test(file, [...titles, task.name], status);
      else if (!isSkipped(suite)) this.#journal.failFile(file);
    }
  }
}

// Vitest takes the whole of a CommonJS module for its default export.
Object.assign(module, { exports: VitestReporter });

/** `undefined` for a task that never finished, as when its worker died. */
function statusOf(task: Task): Status | undefined {
  if (task.result?.state === "fail") return "failed";
  if (isSkipped(task)) return "skipped";
  if (task.result?.state !== "pass") return undefined;
  return task.result.retryCount ? "flaky" : "passed";
}

function isSkipped({ mode, result }: Task): boolean {
  return [mode, result?.state].some((state) => state === "skip" || state === "todo");
}
