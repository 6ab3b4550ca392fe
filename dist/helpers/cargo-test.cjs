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

// src/verify/results/runners/cargo-output.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_util = require("node:util");

// src/verify/results/runners/libtest.ts
var MAX_LINE_LENGTH = 4096;
var MAX_TESTS = 2e5;
var RESULT = /test (\S+|\S.* \(line \d+\))(?: - [a-z ]+)? \.\.\. (.*)$/;
var SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;
var LibtestRecorder = class {
  #journal;
  #file;
  #batch;
  #started = false;
  #broken = false;
  #hasFailedTest = false;
  constructor(journal, file) {
    this.#journal = journal;
    this.#file = file;
  }
  onLine(fullLine) {
    const line = fullLine.slice(0, MAX_LINE_LENGTH);
    if (this.#batch) {
      this.#onBatchLine(this.#batch, line);
      return;
    }
    const size = /^running (\d+) tests?$/.exec(line)?.[1];
    if (size) {
      this.#started = true;
      this.#batch = { size: Number(size), tests: /* @__PURE__ */ new Map(), section: "results" };
    }
    if (/^error: (doc)?test failed/.test(line) && !this.#hasFailedTest) this.#broken = true;
  }
  end() {
    if (this.#batch) this.#record(this.#batch);
    if (this.#batch || this.#broken) return "broken";
    return this.#started ? "complete" : "silent";
  }
  #onBatchLine(batch, line) {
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
  #settle(batch, [passed, failed, ignored]) {
    const statuses = [...batch.tests.values()].map((status) => status ?? "passed");
    const count = (wanted) => statuses.filter((seen) => seen === wanted).length;
    const agrees = count("passed") === passed && count("failed") === failed && count("skipped") === ignored;
    for (const [name, status = "passed"] of batch.tests) {
      batch.tests.set(name, agrees || status !== "passed" ? status : void 0);
    }
    this.#broken ||= !agrees;
    this.#record(batch);
    this.#batch = void 0;
  }
  #record(batch) {
    for (const [name, status] of batch.tests) {
      if (status === "failed") this.#hasFailedTest = true;
      if (status) this.#journal.test(this.#file, titlesOf(name), status);
    }
  }
};
function statusOf(verdict) {
  if (verdict === "ok") return "passed";
  if (verdict === "FAILED") return "failed";
  return /^ignored(,|$)/.test(verdict) ? "skipped" : void 0;
}
function titlesOf(name) {
  const [, source, item = ""] = /^(.+?) - (.*?) ?\(line \d+\)$/.exec(name) ?? [];
  return source ? ["doc", source, ...item.split("::")] : name.split("::");
}

// src/verify/results/runners/relay.ts
var import_node_child_process = require("node:child_process");
var import_node_os = require("node:os");

// src/verify/results/whole-lines.ts
var WholeLines = class {
  #maxLength;
  #partial = "";
  constructor(maxLength) {
    this.#maxLength = maxLength;
  }
  /** The lines that `chunk` completes, each ending in a newline. */
  take(chunk) {
    const end = chunk.lastIndexOf("\n") + 1;
    const block = end === 0 ? "" : this.#partial + chunk.slice(0, end);
    if (end > 0) this.#partial = "";
    this.#partial += chunk.slice(end, end + this.#maxLength + 1 - this.#partial.length);
    return block;
  }
  /** The last line, if the output did not end in a newline. */
  rest() {
    return this.#partial === "" ? "" : this.take("\n");
  }
};

// src/verify/results/runners/relay.ts
var MAX_LINE_LENGTH2 = 2 ** 20;
var LINGER_MS = 2e3;
function passThrough(program, args2) {
  const { status, signal } = (0, import_node_child_process.spawnSync)(program, args2, { stdio: "inherit" });
  return exitCodeOf(status, signal);
}
function relay(program, args2, onLine, stream = "stdout") {
  const outputs = ["stdout", "stderr"].map((name) => name === stream ? "pipe" : "inherit");
  const child = (0, import_node_child_process.spawn)(program, args2, { stdio: ["inherit", ...outputs] });
  const [source, sink] = [child[stream], process[stream]];
  const lines = new WholeLines(MAX_LINE_LENGTH2);
  function read(block) {
    for (const line of block.split("\n").slice(0, -1)) onLine(line);
  }
  sink.on("error", () => {
  });
  source.setEncoding("utf8").on("data", (chunk) => {
    read(lines.take(chunk));
    if (!sink.writableNeedDrain) return;
    source.pause();
    sink.once("drain", () => source.resume());
  });
  child.on("exit", () => {
    setTimeout(() => setImmediate(() => source.destroy()), LINGER_MS).unref();
  });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => {
      read(lines.rest());
      resolve(exitCodeOf(status, signal));
    });
  });
}
function parseJsonLine(line) {
  try {
    return line.startsWith("{") ? JSON.parse(line) : void 0;
  } catch {
    return void 0;
  }
}
function exitCodeOf(status, signal) {
  return signal ? 128 + import_node_os.constants.signals[signal] : status ?? 1;
}

// src/verify/results/runners/cargo-output.ts
var CargoRecorder = class {
  #journal;
  #print;
  #executables = /* @__PURE__ */ new Map();
  #libraries = /* @__PURE__ */ new Map();
  #printed = /* @__PURE__ */ new Set();
  #building = true;
  #current;
  constructor(journal, print) {
    this.#journal = journal;
    this.#print = print;
  }
  onLine(line) {
    const message = this.#building ? parseJsonLine(line) : void 0;
    if (message?.reason) {
      this.#onBuildMessage(message);
      return;
    }
    this.#print(`${line}
`);
    if (!this.#building) this.#onTestLine((0, import_node_util.stripVTControlCharacters)(line));
  }
  endTarget() {
    if (!this.#current) return;
    const { target, tests } = this.#current;
    const verdict = tests.end();
    if (verdict === "broken" || verdict === "silent" && !mayHaveOwnHarness(target)) {
      this.#journal.failFile(target.file);
    }
    this.#journal.end(target.file);
    this.#current = void 0;
  }
  #onBuildMessage({ reason, manifest_path, executable, target, message }) {
    if (reason === "build-finished") this.#building = false;
    if (!target) return;
    const found = { file: target.src_path, manifest: manifest_path ?? "" };
    if (executable) this.#executables.set((0, import_node_path.basename)(executable), found);
    if (target.doctest) this.#libraries.set(target.name.replaceAll("-", "_"), found);
    if (message?.level.startsWith("error")) this.#journal.failFile(found.file);
    if (message?.rendered && !this.#printed.has(message.rendered)) {
      this.#printed.add(message.rendered);
      this.#print(message.rendered);
    }
  }
  #onTestLine(line) {
    const target = this.#targetStartedBy(line);
    if (!target) {
      this.#current?.tests.onLine(line);
      return;
    }
    this.endTarget();
    this.#journal.begin(target.file);
    this.#current = { target, tests: new LibtestRecorder(this.#journal, target.file) };
  }
  #targetStartedBy(line) {
    const library = / {3}Doc-tests (\S+)$/.exec(line)?.[1];
    if (library) return this.#libraries.get(library.replaceAll("-", "_"));
    if (!line.includes("     Running ")) return void 0;
    const executable = line.split(/[/ `)]/).findLast((word) => /-[0-9a-f]{16}$/.test(word));
    return this.#executables.get(executable ?? "");
  }
};
function mayHaveOwnHarness({ manifest }) {
  try {
    return /^\s*harness\s*=\s*false/m.test((0, import_node_fs.readFileSync)(manifest, "utf8"));
  } catch {
    return false;
  }
}

// src/verify/results/runners/journal-writer.ts
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_path2 = require("node:path");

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
var { openSync, writeSync } = import_node_fs2.default;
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
  return (0, import_node_path2.join)(process.env.RALPH_RESULTS ?? "", OWN_FOLDER, name);
}

// src/verify/results/runners/nextest.ts
var import_node_child_process2 = require("node:child_process");
var import_node_util2 = require("node:util");
var RESULT2 = /^ *(?:TRY (\d+) )?([A-Z][A-Z +-]*?) \[[ \d.]*s?\] (?:\([^)]*\) )?(\S+) +(\S+)$/;
var SUMMARY2 = /^ *Summary \[.*\] +(\d+)(\/\d+)? tests? run: (\d+) passed/;
var UNBUILT = /^error: could not compile `(.+?)` \((\w+)(?: "(.+?)")?/;
var PASSES = ["PASS", "LEAK"];
var NOTES = /^(SLOW|START|RETRY|DELAY|FLAKY|TERMINATING|TRMNTG|SETUP)/;
async function followNextest(cargo2, args2) {
  const journal = JournalWriter.startRun();
  const files = filesByBinary(cargo2, args2);
  const tests = /* @__PURE__ */ new Map();
  let passes;
  function onLine(line) {
    process.stderr.write(`${line}
`);
    const text = (0, import_node_util2.stripVTControlCharacters)(line).slice(0, 4096);
    const [, name, kind = "", target] = UNBUILT.exec(text) ?? [];
    if (name) journal.failFile(files.get(binaryId(name, kind, target)) ?? "");
    const summary = SUMMARY2.exec(text);
    if (summary) passes = Number(summary[3]);
    const [, attempt = "1", verdict = "", binary = "", test] = RESULT2.exec(text) ?? [];
    const file = files.get(binary);
    if (!test || !file || NOTES.test(verdict) || passes !== void 0) return;
    const status = statusOf2(verdict, Number(attempt));
    tests.set(`${binary} ${test}`, { file, titles: test.split("::"), status });
  }
  process.env.NEXTEST_STATUS_LEVEL = "skip";
  const choosesToStop = args2.some((arg) => /^--((no-)?fail-fast|n?ff|max-fail)\b/.test(arg));
  const flagsAt = args2.indexOf("nextest") + 2;
  const command = choosesToStop ? args2 : args2.toSpliced(flagsAt, 0, "--no-fail-fast");
  const code = await relay(cargo2, command, onLine, "stderr");
  const passed = [...tests.values()].filter(({ status }) => /passed|flaky/.test(status));
  const agrees = passed.length === passes;
  for (const { file, titles, status } of tests.values()) {
    if (agrees || status === "failed") journal.test(file, titles, status);
  }
  const isUnbuilt = tests.size === 0 && journal.failures > 0;
  if (isUnbuilt || agrees && (code === 0 || journal.failures > 0)) journal.end("");
  return code;
}
function statusOf2(verdict, attempt) {
  if (PASSES.includes(verdict)) return attempt > 1 ? "flaky" : "passed";
  return verdict === "SKIP" ? "skipped" : "failed";
}
function filesByBinary(cargo2, args2) {
  const manifest = /\0--manifest-path[=\0]([^\0]+)/.exec(args2.join("\0"))?.[1];
  const place = manifest ? ["--manifest-path", manifest] : [];
  const toolchain = args2.slice(0, 1).filter((arg) => arg.startsWith("+"));
  const ask = [...toolchain, "metadata", "--no-deps", "--format-version=1", ...place];
  const { stdout } = (0, import_node_child_process2.spawnSync)(cargo2, ask, { encoding: "utf8", maxBuffer: 2 ** 26 });
  const packages = parseJsonLine(stdout ?? "")?.packages ?? [];
  return new Map(
    packages.flatMap(
      ({ name, targets }) => targets.map(({ kind: [kind = ""], ...target }) => [
        binaryId(name, kind, target.name),
        target.src_path
      ])
    )
  );
}
function binaryId(name, kind, target) {
  if (/lib$|^proc-macro$/.test(kind)) return name;
  return kind === "test" ? `${name}::${target}` : `${name}::${kind}/${target}`;
}

// src/verify/results/runners/cargo-test.helper.ts
var [, cargo = "cargo", ...args] = process.argv.slice(2);
var TAKES_VALUE = ["--color", "--config", "-C", "-Z"];
var RUNS_NO_TESTS = ["--no-run", "--list", "--help", "-h"];
var DROPPED = ["-q", "--quiet", "--no-fail-fast"];
void main().then((code) => {
  process.exitCode = code;
});
async function main() {
  const kept = args.filter((arg) => !DROPPED.includes(arg)).map(
    (arg, index, all) => isTerseFormat(arg, all[index - 1]) ? arg.replace("terse", "pretty") : arg
  );
  const commandAt = kept.findIndex(
    (arg, index) => !/^[-+]/.test(arg) && !TAKES_VALUE.includes(kept[index - 1] ?? "")
  );
  const isTest = ["test", "t"].includes(kept[commandAt] ?? "");
  const leaveAlone = (arg) => RUNS_NO_TESTS.includes(arg) || arg.startsWith("--message-format");
  const isNextest = kept[commandAt] === "nextest" && /^r(un)?$/.test(kept[commandAt + 1] ?? "");
  if (!(isTest || isNextest) || args.some(leaveAlone)) return passThrough(cargo, args);
  if (isNextest) return followNextest(cargo, args);
  const journal = JournalWriter.startRun();
  process.env.CARGO_TERM_QUIET = "false";
  const recorder = new CargoRecorder(journal, (text) => process.stdout.write(text));
  const command = kept.toSpliced(commandAt + 1, 0, "--no-fail-fast", "--message-format=json");
  const merged = ["-c", 'exec "$@" 2>&1', "sh", cargo, ...command];
  const code = await relay("/bin/sh", merged, (line) => recorder.onLine(line));
  recorder.endTarget();
  if (code === 0 || journal.failures > 0) journal.end("");
  return code;
}
function isTerseFormat(arg, previous) {
  return arg === "--format=terse" || previous === "--format" && arg === "terse";
}
