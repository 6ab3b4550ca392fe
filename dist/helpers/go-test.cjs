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

// src/verify/results/runners/go-test.helper.ts
var import_node_child_process2 = require("node:child_process");
var import_node_path2 = require("node:path");

// src/contract/text.ts
function escapeRegExp(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

// src/verify/results/root-remover.ts
function rootRemover(roots) {
  const choices = roots.map((root2) => root2.replace(/\/+$/, "")).filter((root2) => root2 !== "").sort((a, b) => b.length - a.length).map(escapeRegExp);
  if (choices.length === 0) return (text) => text;
  const root = new RegExp(`(?<![\\w.])(?:file://)?(?:${choices.join("|")})(/|(?![\\w.-]))`, "g");
  return (text) => text.replace(root, (_match, slash) => slash ? "" : ".");
}

// src/verify/results/runners/go-events.ts
var GO_STATUSES = /* @__PURE__ */ new Map([
  ["pass", "passed"],
  ["fail", "failed"],
  ["skip", "skipped"]
]);
var GoRecorder = class {
  #journal;
  #locate;
  #removeRoot;
  #packages = /* @__PURE__ */ new Map();
  constructor(journal, locate, removeRoot) {
    this.#journal = journal;
    this.#locate = locate;
    this.#removeRoot = removeRoot;
  }
  /** Before Go 1.24, a failed build is reported outside the JSON. */
  onText(line) {
    const importPath = /^FAIL\s+(\S+) \[(?:build|setup) failed\]$/.exec(line)?.[1];
    if (importPath) this.#journal.failFile(this.#locate(importPath));
  }
  onEvent({ Action, Package, Test, Output }) {
    if (!Package) return;
    const run = this.#packages.get(Package) ?? this.#begin(Package);
    const status = GO_STATUSES.get(Action);
    if (Test === void 0) {
      if (Output === "PASS\n" || Output === "FAIL\n") run.reachedEnd = true;
      if (Output?.includes("ok  	")) run.printedOk = true;
      if (status) this.#end(Package, run, status);
    } else if (Action === "run" && !Test.startsWith("Benchmark")) {
      run.running.add(Test);
    } else if (Output?.includes(`: ${Test} (`) && /--- (PASS|FAIL|SKIP): /.test(Output)) {
      run.concluded.add(Test);
    } else if (status && run.concluded.delete(Test) && run.running.delete(Test)) {
      run.hasFailedTest ||= status === "failed";
      this.#journal.test(run.file, this.#removeRoot(Test).split("/"), status);
    }
  }
  #begin(importPath) {
    const file = this.#locate(importPath);
    const run = {
      file,
      running: /* @__PURE__ */ new Set(),
      concluded: /* @__PURE__ */ new Set(),
      printedOk: false,
      hasFailedTest: false,
      reachedEnd: false
    };
    this.#packages.set(importPath, run);
    this.#journal.begin(file);
    return run;
  }
  #end(importPath, run, status) {
    const cutShort = run.running.size > 0 || run.printedOk && !run.reachedEnd;
    const unexplained = status === "failed" && !(run.hasFailedTest && run.reachedEnd);
    if (cutShort || unexplained) this.#journal.failFile(run.file);
    this.#journal.end(run.file);
    this.#packages.delete(importPath);
  }
};

// src/verify/results/runners/go-output.ts
var MAX_HELD_CHARACTERS = 2 ** 20;
var GoPrinter = class {
  #verbose;
  /** The output of each running test, under "PACKAGE TEST". */
  #held = /* @__PURE__ */ new Map();
  constructor(verbose) {
    this.#verbose = verbose;
  }
  onEvent({ Action, Package, Test, Output = "" }) {
    if (Action === "build-output") process.stderr.write(Output);
    else if (this.#verbose || Test?.startsWith("Benchmark")) process.stdout.write(Output);
    else if (Test === void 0) this.#onPackageEvent(`${Package} `, Action, Output);
    else this.#onTestEvent(`${Package} ${Test}`, Action, Output);
  }
  #onPackageEvent(prefix, action, output) {
    if (GO_STATUSES.has(action) || output.startsWith("FAIL")) {
      for (const key of this.#held.keys()) if (key.startsWith(prefix)) this.#release(key);
    }
    process.stdout.write(output);
  }
  #onTestEvent(key, action, output) {
    if (action === "fail") this.#release(key);
    else if (GO_STATUSES.has(action)) this.#held.delete(key);
    else if (!output.startsWith("=== ")) this.#hold(key, output);
  }
  #hold(key, output) {
    const text = (this.#held.get(key) ?? "") + output;
    this.#held.set(key, text);
    if (text.length > MAX_HELD_CHARACTERS) this.#release(key);
  }
  #release(key) {
    process.stdout.write(this.#held.get(key) ?? "");
    this.#held.delete(key);
  }
};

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
var MAX_LINE_LENGTH = 2 ** 20;
var LINGER_MS = 2e3;
function passThrough(program, args2) {
  const { status, signal } = (0, import_node_child_process.spawnSync)(program, args2, { stdio: "inherit" });
  return exitCodeOf(status, signal);
}
function relay(program, args2, onLine, stream = "stdout") {
  const outputs = ["stdout", "stderr"].map((name) => name === stream ? "pipe" : "inherit");
  const child = (0, import_node_child_process.spawn)(program, args2, { stdio: ["inherit", ...outputs] });
  const [source, sink] = [child[stream], process[stream]];
  const lines = new WholeLines(MAX_LINE_LENGTH);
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
  return new Promise((resolve2, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => {
      read(lines.rest());
      resolve2(exitCodeOf(status, signal));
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

// src/verify/results/runners/go-test.helper.ts
var [checkout = "", go = "go", ...args] = process.argv.slice(2);
var COMMAND = /^(?:--?C[=\0](?<before>[^\0]*)\0)?test\0(?:--?C[=\0](?<after>[^\0]*)\0)?/;
void main().then((code) => {
  process.exitCode = code;
});
async function main() {
  const command = COMMAND.exec(args.map((arg) => `${arg}\0`).join(""));
  if (!command || hasFlag("c|n|h|help|list")) return passThrough(go, args);
  const folder = (0, import_node_path2.resolve)(command.groups?.before ?? command.groups?.after ?? ".");
  const journal = JournalWriter.startRun();
  const recorder = new GoRecorder(journal, packageLocator(folder), rootRemover([checkout]));
  const printer = new GoPrinter(hasFlag("v"));
  const wantsJson = hasFlag("json");
  const flagsAt = command[0].split("\0").length - 1;
  const code = await relay(go, args.toSpliced(flagsAt, 0, "-json", "-count=1"), (line) => {
    const event = parseJsonLine(line);
    if (event) recorder.onEvent(event);
    else recorder.onText(line);
    if (event && !wantsJson) printer.onEvent(event);
    else process.stdout.write(`${line}
`);
  });
  if (code === 0 || journal.failures > 0) journal.end("");
  return code;
}
function hasFlag(names) {
  const flag = new RegExp(`^--?(${names})(=(?!false)|$)`);
  const end = args.includes("-args") ? args.indexOf("-args") : void 0;
  return args.slice(0, end).some((arg) => flag.test(arg));
}
function packageLocator(folder) {
  const listing = (0, import_node_child_process2.spawnSync)(go, ["list", "-m", "-f", "{{.Path}}	{{.Dir}}"], {
    cwd: folder,
    encoding: "utf8"
  });
  const modules = [...(listing.stdout ?? "").matchAll(/^(.+)\t(.+)$/gm)].map(([, path = "", root = ""]) => ({ path, root })).sort((a, b) => b.path.length - a.path.length);
  return (importPath) => {
    if (importPath === "command-line-arguments") {
      return (0, import_node_path2.resolve)(folder, (0, import_node_path2.dirname)(args.find((arg) => arg.endsWith(".go")) ?? "."));
    }
    const module2 = modules.find(({ path }) => `${importPath}/`.startsWith(`${path}/`));
    return module2 ? (0, import_node_path2.join)(module2.root, importPath.slice(module2.path.length)) : importPath;
  };
}
