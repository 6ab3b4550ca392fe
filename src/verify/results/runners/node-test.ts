import type { EventEmitter } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Status } from "../result.ts";
import { findEmitter } from "./emitters.ts";
import { JOURNAL_VARIABLE } from "./journal-writer.ts";
import type { ProcessRun } from "./process-run.ts";

interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  skip?: boolean | string;
  todo?: boolean | string;
  details?: { type?: string; error?: { failureType?: string } };
}

export function isNodeTestStream(emitter: EventEmitter, event: string | symbol): boolean {
  return event === "test:enqueue" && isTestsStream(emitter);
}

export function followNodeTest(stream: EventEmitter, run: ProcessRun): void {
  run.state = "running";
  stream.once("test:enqueue", (first: TestEvent) => {
    if (!standsForFile(first)) findReportingStream(stream, (found) => followTests(found, run));
    else if (usesChildProcesses()) followFiles(stream, run);
    else followTests(stream, run);
  });
}

/** The first stream may be a dummy: Node 24 sends there the tests that a filter leaves out. */
function findReportingStream(first: EventEmitter, onFound: (stream: EventEmitter) => void): void {
  // A stream that opens with a file is that of a `run()` inside a test.
  const isOwn = new Map([[first, true]]);
  findEmitter((stream, event, data) => {
    if (!String(event).startsWith("test:") || !isTestsStream(stream)) return false;
    if (!isOwn.has(stream)) {
      isOwn.set(stream, event !== "test:enqueue" || !standsForFile(data as TestEvent));
    }
    if (!isOwn.get(stream) || (event !== "test:start" && event !== "test:plan")) return false;
    onFound(stream);
    return true;
  });
}

/** `node --test` and `run()` start a process a file. Each of those keeps its own journal. */
function followFiles(stream: EventEmitter, run: ProcessRun): void {
  delete process.env[JOURNAL_VARIABLE];
  stream.on("test:fail", (event: TestEvent) => {
    if (standsForFile(event)) run.journal.failFile(resolve(event.name));
    else run.journal.failures += 1;
  });
  finishOnPlan(stream, run);
}

function followTests(stream: EventEmitter, run: ProcessRun): void {
  const titles: string[] = [];
  let file = run.file;

  function record(event: TestEvent, outcome: Status): void {
    const status = isSet(event.skip) || isSet(event.todo) ? "skipped" : outcome;
    const isGroup = event.details?.type === "suite" || standsForFile(event);
    if (!isGroup || status === "skipped") {
      run.journal.test(file, [...titles.slice(0, event.nesting), event.name], status);
    } else if (status === "failed" && event.details?.error?.failureType !== "subtestsFailed") {
      run.journal.failFile(file);
    }
  }

  stream.on("test:start", (event: TestEvent) => {
    titles[event.nesting] = event.name;
    // An event names the file that called test(), which may be a shared module, so the process's
    // own file is preferred.
    if (event.nesting === 0) file = run.file || pathOf(event);
  });
  stream.on("test:pass", (event: TestEvent) => record(event, "passed"));
  stream.on("test:fail", (event: TestEvent) => record(event, "failed"));
  finishOnPlan(stream, run);
}

function finishOnPlan(stream: EventEmitter, run: ProcessRun): void {
  stream.on("test:plan", (event: TestEvent) => {
    if (event.nesting === 0) run.state = "finished";
  });
}

function isTestsStream(emitter: EventEmitter): boolean {
  return emitter.constructor.name === "TestsStream";
}

function standsForFile(event: TestEvent): boolean {
  return event.nesting === 0 && resolve(event.name) === pathOf(event);
}

function usesChildProcesses(): boolean {
  const options = [...process.execArgv, process.env.NODE_OPTIONS].join(" ");
  return !process.env.NODE_TEST_CONTEXT && !/test-isolation[= ]none/.test(options);
}

function pathOf({ file = "" }: TestEvent): string {
  return file.startsWith("file:") ? fileURLToPath(file) : file;
}

/** A directive's reason may be the empty string. */
function isSet(directive: boolean | string | undefined): boolean {
  return directive !== undefined && directive !== false;
}
