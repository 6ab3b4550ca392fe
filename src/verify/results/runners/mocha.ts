import type { EventEmitter } from "node:events";
import type { Status } from "../result.ts";
import { findEmitter } from "./emitters.ts";
import type { ProcessRun } from "./process-run.ts";

interface Runnable {
  type?: string;
  file?: string;
  titlePath(): string[];
  currentRetry(): number;
}

interface Runner extends EventEmitter {
  _opts?: { dryRun?: boolean };
}

export function isMochaRunner(emitter: EventEmitter, event: string | symbol): boolean {
  return event === "start" && "suite" in emitter && "runSuite" in emitter;
}

/** Mocha stops at the first file that fails to load, before any reporter exists. */
export function followMochaLoading(run: ProcessRun): ProcessRun {
  const { journal } = run;
  findEmitter((rootSuite, event) => {
    if (event !== "pre-require") return false;
    // Not sooner: given Node options, mocha first starts itself again as a child process.
    journal.silenceChildren();
    rootSuite.on("pre-require", (_globals: unknown, file?: string) => journal.begin(file ?? ""));
    rootSuite.on("post-require", (_globals: unknown, file?: string) => journal.end(file ?? ""));
    return true;
  });
  return run;
}

export function followMocha(runner: Runner, run: ProcessRun): void {
  const { journal } = run;
  let current: string | undefined;

  function record(test: Runnable, status: Status): void {
    // Hooks and stray errors fail too, and are not tests.
    if (test.type !== "test") journal.failFile(test.file ?? "");
    else journal.test(test.file ?? "", test.titlePath(), runner._opts?.dryRun ? "skipped" : status);
  }

  function moveTo(file: string | undefined): void {
    if (file === current) return;
    if (current) journal.end(current);
    if (file) journal.begin(file);
    current = file;
  }

  run.state = "running";
  runner.on("test", (test: Runnable) => moveTo(test.file));
  runner.on("pass", (test: Runnable) => record(test, test.currentRetry() > 0 ? "flaky" : "passed"));
  runner.on("fail", (test: Runnable) => record(test, "failed"));
  runner.on("pending", (test: Runnable) => record(test, "skipped"));
  runner.prependListener("end", () => {
    moveTo(undefined);
    run.state = "finished";
  });
}
