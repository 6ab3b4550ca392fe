"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/verify/results/runners/jest-reporter.helper.ts
var jest_reporter_helper_exports = {};
__export(jest_reporter_helper_exports, {
  default: () => JestReporter
});
module.exports = __toCommonJS(jest_reporter_helper_exports);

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

// src/verify/results/runners/jest-reporter.helper.ts
var JestReporter = class {
  #journal = new JournalWriter(process.env[JOURNAL_VARIABLE]);
  /** What the running files have shown so far, in case a test ends the process. */
  #provisional = /* @__PURE__ */ new Map();
  constructor() {
    process.once("exit", () => {
      for (const [file, cases] of this.#provisional) this.#record(file, cases);
    });
  }
  onTestStart({ path }) {
    this.#journal.begin(path);
    this.#provisional.set(path, []);
  }
  onTestCaseResult({ path }, result) {
    this.#provisional.get(path)?.push(result);
  }
  onTestResult({ path }, result) {
    this.#provisional.delete(path);
    this.#record(path, result.testResults);
    if (result.testExecError) this.#journal.failFile(path);
    this.#journal.end(path);
  }
  onRunComplete() {
    this.#journal.end("");
  }
  #record(file, cases) {
    for (const result of cases) {
      this.#journal.test(file, [...result.ancestorTitles, result.title], statusOf(result));
    }
  }
};
function statusOf({ status, invocations = 1 }) {
  if (status === "passed") return invocations > 1 ? "flaky" : "passed";
  return status === "failed" ? "failed" : "skipped";
}
