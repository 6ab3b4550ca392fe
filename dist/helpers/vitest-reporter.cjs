"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/verify/results/runners/journal-writer.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path = require("node:path");

// src/verify/results/result.ts
var SEPARATOR = " > ";
function failedFile(file) {
  return { file, name: "", status: "failed" };
}
function joinTitles(titles) {
  return titles.filter((title) => title !== "").join(SEPARATOR) || "(unnamed)";
}

// src/verify/results/runners/journal-writer.ts
var JOURNAL_VARIABLE = "RALPH_JOURNAL";
var JOURNAL_EXTENSION = ".journal";
var OWN_FOLDER = ".ralph";
var { openSync, writeSync } = import_node_fs.default;
var { stringify } = JSON;
var JournalWriter = class _JournalWriter {
  #path;
  #descriptor;
  failures = 0;
  constructor(path = newJournalPath()) {
    this.#path = path;
    this.#descriptor = openSync(path, "a");
  }
  /** Begins a whole run. A reporter finds the journal in the environment, and ends it. */
  static startRun() {
    const journal = new _JournalWriter();
    journal.begin("");
    journal.silenceChildren();
    return journal;
  }
  /** Keeps child processes from reporting: a runner that a test starts is not part of the check. */
  silenceChildren() {
    process.env[JOURNAL_VARIABLE] = this.#path;
  }
  /** Unless `end` follows, `file` counts as cut short. "" stands for the whole run. */
  begin(file) {
    this.#write({ begin: file });
  }
  end(file) {
    this.#write({ end: file });
  }
  test(file, titles, status) {
    if (status === "failed") this.failures += 1;
    this.#write({ file, name: joinTitles(titles), status });
  }
  /** A piece of what node-tap printed for this file. */
  tap(file, tap) {
    this.#write({ file, tap });
  }
  failFile(file) {
    this.failures += 1;
    this.#write(failedFile(file));
  }
  #write(entry) {
    writeSync(this.#descriptor, `${stringify(entry)}
`);
  }
};
function newJournalPath() {
  const name = `${process.hrtime.bigint()}-${process.pid}${JOURNAL_EXTENSION}`;
  return (0, import_node_path.join)(process.env.RALPH_RESULTS ?? "", OWN_FOLDER, name);
}

// src/verify/results/runners/vitest-reporter.helper.ts
var VitestReporter = class {
  #journal = new JournalWriter(process.env[JOURNAL_VARIABLE]);
  #reported = false;
  /** Vitest 3 and later. */
  onTestRunEnd(modules, errors) {
    const files = modules.map((module2) => module2.task);
    this.onFinished(files, errors);
  }
  /** Vitest 3 and earlier. */
  onFinished(files = [], errors = []) {
    if (this.#reported) return;
    this.#reported = true;
    for (const file of files) this.#recordSuite(file, file.filepath, []);
    for (const error of errors) this.#journal.failFile(error?.VITEST_TEST_PATH ?? "");
    this.#journal.end("");
  }
  #recordSuite(suite, file, titles) {
    if (suite.result?.errors?.length || !statusOf(suite)) this.#journal.failFile(file);
    for (const task of suite.tasks ?? []) {
      const status = statusOf(task);
      if (task.tasks) this.#recordSuite(task, file, [...titles, task.name]);
      else if (status) this.#journal.test(file, [...titles, task.name], status);
      else if (!isSkipped(suite)) this.#journal.failFile(file);
    }
  }
};
Object.assign(module, { exports: VitestReporter });
function statusOf(task) {
  if (task.result?.state === "fail") return "failed";
  if (isSkipped(task)) return "skipped";
  if (task.result?.state !== "pass") return void 0;
  return task.result.retryCount ? "flaky" : "passed";
}
function isSkipped({ mode, result }) {
  return [mode, result?.state].some((state) => state === "skip" || state === "todo");
}
