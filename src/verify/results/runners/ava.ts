// AVA takes no reporter. It runs each file in a thread or a process, whose messages say it all.
import type * as ChildProcesses from "node:child_process";
import type { EventEmitter } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import workerThreads from "node:worker_threads";
import type { ProcessRun } from "./process-run.ts";

interface Message {
  ava?: {
    type: string;
    title?: string;
    skip?: boolean;
    todo?: boolean;
    knownFailing?: boolean;
    options?: { file?: string };
  };
}

const FILE_FAILURES = [
  "hook-failed",
  "internal-error",
  "missing-ava-import",
  "process-exit",
  "uncaught-exception",
  "unhandled-rejection",
];

export function followAva(run: ProcessRun): ProcessRun {
  run.journal.silenceChildren();
  // Each file answers for itself, and AVA may end its own process.
  run.state = "finished";

  workerThreads.Worker = class extends workerThreads.Worker {
    constructor(script: string | URL, options?: workerThreads.WorkerOptions) {
      super(script, options);
      const file = options?.workerData?.options?.file;
      if (typeof file === "string") followFile(this, file, run);
    }
  };

  // Not imported, since that would slow the start of every other process.
  const childProcess: { fork: typeof ChildProcesses.fork } = require("node:child_process");
  const { fork } = childProcess;
  childProcess.fork = ((...args: Parameters<typeof fork>) => {
    const child = fork(...args);
    const send = child.send.bind(child) as (...sent: unknown[]) => boolean;
    child.send = (message: ChildProcesses.Serializable, ...rest: unknown[]): boolean => {
      const file = (message as Message).ava?.options?.file;
      if (file) followFile(child, file, run);
      return send(message, ...rest);
    };
    return child;
  }) as typeof fork;

  syncBuiltinESMExports();
  return run;
}

function followFile(worker: EventEmitter, file: string, { journal }: ProcessRun): void {
  let hasDeclared = false;
  journal.begin(file);

  worker.on("message", (message: Message | undefined) => {
    const { type = "", title = "", skip, todo, knownFailing } = message?.ava ?? {};
    if (FILE_FAILURES.includes(type)) journal.failFile(file);
    if (type === "declared-test" && !hasDeclared) {
      hasDeclared = true;
      journal.end(file);
    }
    if (type === "selected-test") {
      if (skip || todo) journal.test(file, [title], "skipped");
      else journal.begin(file);
    }
    if (type === "test-passed" || type === "test-failed") {
      const passed = knownFailing ? "skipped" : "passed";
      journal.test(file, [title], type === "test-failed" ? "failed" : passed);
      journal.end(file);
    }
  });
}
