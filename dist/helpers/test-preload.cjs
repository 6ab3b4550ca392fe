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

// src/verify/results/runners/test-preload.helper.ts
var import_node_fs3 = require("node:fs");
var import_node_path6 = require("node:path");
var import_node_worker_threads2 = require("node:worker_threads");

// src/verify/results/runners/assertions.ts
var import_node_assert = __toESM(require("node:assert"), 1);
function pinAssertions() {
  for (const owner of [import_node_assert.default, import_node_assert.default.strict]) {
    for (const [name, assertion] of Object.entries(owner)) {
      if (!/^[a-z]/.test(name)) continue;
      Object.defineProperty(owner, name, {
        configurable: false,
        get: () => assertion,
        set(value) {
          if (this === owner) return;
          const own = { value, writable: true, enumerable: true, configurable: true };
          Object.defineProperty(this, name, own);
        }
      });
    }
  }
}

// src/verify/results/runners/ava.ts
var import_node_module = require("node:module");
var import_node_worker_threads = __toESM(require("node:worker_threads"), 1);
var FILE_FAILURES = [
  "hook-failed",
  "internal-error",
  "missing-ava-import",
  "process-exit",
  "uncaught-exception",
  "unhandled-rejection"
];
function followAva(run) {
  run.journal.silenceChildren();
  run.state = "finished";
  import_node_worker_threads.default.Worker = class extends import_node_worker_threads.default.Worker {
    constructor(script, options) {
      super(script, options);
      const file = options?.workerData?.options?.file;
      if (typeof file === "string") followFile(this, file, run);
    }
  };
  const childProcess = require("node:child_process");
  const { fork } = childProcess;
  childProcess.fork = ((...args) => {
    const child = fork(...args);
    const send = child.send.bind(child);
    child.send = (message, ...rest) => {
      const file = message.ava?.options?.file;
      if (file) followFile(child, file, run);
      return send(message, ...rest);
    };
    return child;
  });
  (0, import_node_module.syncBuiltinESMExports)();
  return run;
}
function followFile(worker, file, { journal }) {
  let hasDeclared = false;
  journal.begin(file);
  worker.on("message", (message) => {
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

// src/verify/results/runners/emitters.ts
var import_node_events = require("node:events");
function findEmitter(inspect) {
  const original = import_node_events.EventEmitter.prototype.emit;
  let found = false;
  function emit(event, ...args) {
    if (!found && inspect(this, event, args[0])) {
      found = true;
      if (import_node_events.EventEmitter.prototype.emit === emit) import_node_events.EventEmitter.prototype.emit = original;
    }
    return original.call(this, event, ...args);
  }
  import_node_events.EventEmitter.prototype.emit = emit;
}

// src/verify/results/runners/jest.ts
var import_node_path2 = require("node:path");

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

// src/verify/results/runners/jest.ts
function isJestConfig(file) {
  const isCore = (path) => path.includes("/@jest/core/");
  return file.endsWith("/jest-config/build/index.js") && Object.keys(require.cache).some(isCore);
}
function followJest(config) {
  const { readConfigs } = config;
  config.readConfigs = async (...args) => {
    JournalWriter.startRun();
    const configs = await readConfigs(...args);
    const own = configs.globalConfig.reporters ?? [["default", {}]];
    const reporters = [...own, [(0, import_node_path2.join)(__dirname, "jest-reporter.cjs"), {}]];
    return { ...configs, globalConfig: Object.freeze({ ...configs.globalConfig, reporters }) };
  };
}

// src/verify/results/runners/mocha.ts
function isMochaRunner(emitter, event) {
  return event === "start" && "suite" in emitter && "runSuite" in emitter;
}
function followMochaLoading(run) {
  const { journal } = run;
  findEmitter((rootSuite, event) => {
    if (event !== "pre-require") return false;
    journal.silenceChildren();
    rootSuite.on("pre-require", (_globals, file) => journal.begin(file ?? ""));
    rootSuite.on("post-require", (_globals, file) => journal.end(file ?? ""));
    return true;
  });
  return run;
}
function followMocha(runner, run) {
  const { journal } = run;
  let current;
  function record(test, status) {
    if (test.type !== "test") journal.failFile(test.file ?? "");
    else journal.test(test.file ?? "", test.titlePath(), runner._opts?.dryRun ? "skipped" : status);
  }
  function moveTo(file) {
    if (file === current) return;
    if (current) journal.end(current);
    if (file) journal.begin(file);
    current = file;
  }
  run.state = "running";
  runner.on("test", (test) => moveTo(test.file));
  runner.on("pass", (test) => record(test, test.currentRetry() > 0 ? "flaky" : "passed"));
  runner.on("fail", (test) => record(test, "failed"));
  runner.on("pending", (test) => record(test, "skipped"));
  runner.prependListener("end", () => {
    moveTo(void 0);
    run.state = "finished";
  });
}

// src/verify/results/runners/modules.ts
var import_node_module2 = __toESM(require("node:module"), 1);
function aroundLoad(around) {
  const prototype = import_node_module2.default.prototype;
  const original = prototype.load;
  prototype.load = function(file) {
    around(file, this, () => original.call(this, file));
  };
}

// src/verify/results/runners/node-tap.ts
function followNodeTap(run) {
  const { stdout } = process;
  const write = stdout.write.bind(stdout);
  run.journal.silenceChildren();
  function finish() {
    run.state = "finished";
  }
  stdout.write = (chunk, ...rest) => {
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    run.journal.tap(run.file, text);
    if (/^ *not ok /m.test(text)) run.journal.failures += 1;
    if (/^1\.\.\d/m.test(text)) void Promise.resolve().then(finish);
    return write(chunk, ...rest);
  };
  return run;
}

// src/verify/results/runners/node-test.ts
var import_node_path3 = require("node:path");
var import_node_url = require("node:url");
function isNodeTestStream(emitter, event) {
  return event === "test:enqueue" && isTestsStream(emitter);
}
function followNodeTest(stream, run) {
  run.state = "running";
  stream.once("test:enqueue", (first) => {
    if (!standsForFile(first)) findReportingStream(stream, (found) => followTests(found, run));
    else if (usesChildProcesses()) followFiles(stream, run);
    else followTests(stream, run);
  });
}
function findReportingStream(first, onFound) {
  const isOwn = /* @__PURE__ */ new Map([[first, true]]);
  findEmitter((stream, event, data) => {
    if (!String(event).startsWith("test:") || !isTestsStream(stream)) return false;
    if (!isOwn.has(stream)) {
      isOwn.set(stream, event !== "test:enqueue" || !standsForFile(data));
    }
    if (!isOwn.get(stream) || event !== "test:start" && event !== "test:plan") return false;
    onFound(stream);
    return true;
  });
}
function followFiles(stream, run) {
  delete process.env[JOURNAL_VARIABLE];
  stream.on("test:fail", (event) => {
    if (standsForFile(event)) run.journal.failFile((0, import_node_path3.resolve)(event.name));
    else run.journal.failures += 1;
  });
  finishOnPlan(stream, run);
}
function followTests(stream, run) {
  const titles = [];
  let file = run.file;
  function record(event, outcome) {
    const status = isSet(event.skip) || isSet(event.todo) ? "skipped" : outcome;
    const isGroup = event.details?.type === "suite" || standsForFile(event);
    if (!isGroup || status === "skipped") {
      run.journal.test(file, [...titles.slice(0, event.nesting), event.name], status);
    } else if (status === "failed" && event.details?.error?.failureType !== "subtestsFailed") {
      run.journal.failFile(file);
    }
  }
  stream.on("test:start", (event) => {
    titles[event.nesting] = event.name;
    if (event.nesting === 0) file = run.file || pathOf(event);
  });
  stream.on("test:pass", (event) => record(event, "passed"));
  stream.on("test:fail", (event) => record(event, "failed"));
  finishOnPlan(stream, run);
}
function finishOnPlan(stream, run) {
  stream.on("test:plan", (event) => {
    if (event.nesting === 0) run.state = "finished";
  });
}
function isTestsStream(emitter) {
  return emitter.constructor.name === "TestsStream";
}
function standsForFile(event) {
  return event.nesting === 0 && (0, import_node_path3.resolve)(event.name) === pathOf(event);
}
function usesChildProcesses() {
  const options = [...process.execArgv, process.env.NODE_OPTIONS].join(" ");
  return !process.env.NODE_TEST_CONTEXT && !/test-isolation[= ]none/.test(options);
}
function pathOf({ file = "" }) {
  return file.startsWith("file:") ? (0, import_node_url.fileURLToPath)(file) : file;
}
function isSet(directive) {
  return directive !== void 0 && directive !== false;
}

// src/verify/results/runners/plain-script.ts
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");

// src/verify/results/runners/callers.ts
var import_node_url2 = require("node:url");
function callers() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_error, sites) => sites.map((site) => site.getFileName() ?? "");
  Error.stackTraceLimit = 50;
  const files = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return files.map((file) => file.startsWith("file:") ? (0, import_node_url2.fileURLToPath)(file) : file).filter((file) => file !== __filename);
}

// src/verify/results/runners/plain-script.ts
var GUARDED = "RALPH_GUARDED";
var NAMES_A_TEST = /(^|[/._-])(tests?|specs?|checks?|verify)([/._-]|$)/i;
function guardPlainScript(script) {
  const root = process.cwd();
  const isTest = (file) => NAMES_A_TEST.test((0, import_node_path4.relative)(root, file));
  const isInline = process.execArgv.some((arg) => /^(-e|--eval)(=|$)/.test(arg));
  if (process.env[GUARDED] || !(isInline || script && isTest(script))) return;
  process.env[GUARDED] = "1";
  const internals = process;
  const { reallyExit, emit } = internals;
  function fail(reason) {
    (0, import_node_fs2.writeSync)(2, `Ralph: ${reason}.
`);
    return reallyExit.call(process, 1);
  }
  internals.reallyExit = (code) => {
    const [caller] = callers().filter((file) => /^\/.*\.[cm]?[jt]sx?$/.test(file));
    if (!code && caller && !isTest(caller) && !caller.includes("/node_modules/")) {
      fail(`${(0, import_node_path4.relative)(root, caller)} ended the process before the test had finished`);
    }
    return reallyExit.call(process, code);
  };
  let hasFailedAssertion = false;
  process.on("uncaughtExceptionMonitor", (error) => {
    hasFailedAssertion ||= error?.name === "AssertionError";
  });
  internals.emit = (event, ...args) => {
    const wasHeard = emit.call(process, event, ...args);
    if (event !== "exit" || Number(process.exitCode)) return wasHeard;
    if (args[0] && process.exitCode !== void 0) fail("An exit handler hid the test's failure");
    if (!args[0] && hasFailedAssertion) fail("A handler swallowed a failed assertion");
    return wasHeard;
  };
}

// src/verify/results/runners/process-run.ts
var ProcessRun = class {
  journal = new JournalWriter();
  /** The test file that the process was started on; "" when it runs many. */
  file;
  /** `idle` until a runner has tests. An idle process, such as a helper file, may simply end. */
  state = "idle";
  /** For a runner whose results are final only at exit. */
  beforeVerdict;
  #drained = false;
  #threw = false;
  constructor(file) {
    this.file = file;
    this.journal.begin(file);
    process.once("beforeExit", () => {
      this.#drained = true;
    });
    process.on("uncaughtExceptionMonitor", () => {
      this.#threw = true;
    });
    process.prependOnceListener("exit", (code) => this.#conclude(code));
  }
  #conclude(exitCode) {
    this.beforeVerdict?.();
    const ended = this.state === "finished" || this.state === "idle" && this.#drained;
    const crashed = exitCode !== 0 && (this.#threw || this.journal.failures === 0);
    if (ended && !crashed) this.journal.end(this.file);
  }
};

// src/verify/results/runners/tape.ts
function isTapeResults(emitter, event) {
  return event === "_push" && "_watch" in emitter && "createStream" in emitter;
}
function followTapeLoading(run) {
  run.journal.silenceChildren();
  aroundLoad((file, module2, load) => {
    const isTestFile = module2.parent?.filename?.includes("/tape/bin/") && !file.includes("/node_modules/");
    if (isTestFile) run.journal.begin(file);
    load();
    if (isTestFile) run.journal.end(file);
  });
  return run;
}
function followTape(results, run) {
  const all = [];
  function follow(test, file, ancestors) {
    const titles = [...ancestors.map((ancestor) => ancestor.test.name), test.name];
    const followed = { test, file, titles, started: false, outcomes: /* @__PURE__ */ new Set() };
    const lineage = [...ancestors, followed];
    all.push(followed);
    test.on("prerun", () => {
      followed.started = true;
    });
    test.on("test", (subtest) => follow(subtest, file, lineage));
    test.on("result", (assertion) => {
      if (typeof assertion === "string") return;
      for (const { outcomes } of lineage) outcomes.add(outcomeOf(assertion));
    });
  }
  results.on("_push", (test) => {
    run.state = "running";
    follow(test, loadingFile() ?? run.file, []);
  });
  results.prependListener("done", () => {
    run.state = "finished";
  });
  run.beforeVerdict = () => {
    for (const { test, file, titles, started, outcomes } of all) {
      if (outcomes.has("failed")) run.journal.test(file, titles, "failed");
      else if (test.ended) run.journal.test(file, titles, statusOf(test, outcomes));
      else if (!started && results._only) run.journal.test(file, titles, "skipped");
      else if (started) run.journal.begin(file);
    }
  };
}
function outcomeOf(assertion) {
  if (assertion.skip || assertion.todo) return "skipped";
  return assertion.ok ? "passed" : "failed";
}
function statusOf(test, outcomes) {
  const onlySkips = outcomes.has("skipped") && !outcomes.has("passed");
  return test._skip || test._todo || onlySkips ? "skipped" : "passed";
}
function loadingFile() {
  const files = callers();
  const loader = files.findIndex((file) => file.startsWith("node:internal/modules"));
  return files.slice(0, loader === -1 ? void 0 : loader).findLast((file) => file.startsWith("/") && !file.includes("/node_modules/"));
}

// src/verify/results/runners/vitest.ts
var import_node_path5 = require("node:path");
var RUNS_NO_TESTS = ["list", "init", "bench", "-v"];
function followVitest() {
  const { argv } = process;
  if (RUNS_NO_TESTS.includes(argv[2] ?? "")) return;
  JournalWriter.startRun();
  const flags = [`--reporter=${(0, import_node_path5.join)(__dirname, "vitest-reporter.cjs")}`];
  if (!argv.some((arg) => /^--reporter(=|$)/.test(arg))) flags.unshift("--reporter=default");
  argv.splice(argv.includes("--") ? argv.indexOf("--") : argv.length, 0, ...flags);
}

// src/verify/results/runners/test-preload.helper.ts
var VITEST = /\/vitest\/(vitest\.mjs|dist\/cli(-wrapper)?\.m?js)$/;
var AVA = /\/ava\/(entrypoints\/)?cli\.m?js$/;
var MOCHA = /\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/;
var TAPE = /\/tape\/bin\/tape$/;
var RUNS_NO_TESTS2 = /^(-h|-V|--(help|version|init|listTests|showConfig|clearCache|list-reporters|list-interfaces))$/;
var IMPORTS_RUNNER = /^(?:[^\n/*"'`]*(?:from|require\() ?|import )["'](node:test|tape|tap)["']/gm;
var MAX_SCRIPT_BYTES = 2 ** 20;
var EMITTING_RUNNERS = [
  { recognises: isNodeTestStream, follow: followNodeTest },
  { recognises: isMochaRunner, follow: followMocha },
  { recognises: isTapeResults, follow: followTape }
];
pinAssertions();
var isWanted = import_node_worker_threads2.isMainThread && process.env.RALPH_RESULTS && !process.env[JOURNAL_VARIABLE];
if (isWanted && !process.argv.some((arg) => RUNS_NO_TESTS2.test(arg))) main();
function main() {
  const script = process.execArgv.includes("--test") ? "" : resolveScript();
  if (VITEST.test(script)) {
    followVitest();
    return;
  }
  let run = startIfExpected(script);
  if (!run && !script.includes("/node_modules/")) guardPlainScript(script);
  aroundLoad((file, module2, load) => {
    if (module2.id === "." && file !== script) run ??= startIfExpected(file);
    load();
    if (!run && isJestConfig(file)) followJest(module2.exports);
  });
  let entry = process.argv[1];
  findEmitter((emitter, event) => {
    if (process.env.TAP_CHILD_ID && entry !== process.argv[1]) {
      entry = process.argv[1];
      run ??= startIfExpected(resolveScript());
    }
    const runner = EMITTING_RUNNERS.find(({ recognises }) => recognises(emitter, event));
    if (!runner) return false;
    if (!run && process.env[JOURNAL_VARIABLE]) return true;
    run ??= new ProcessRun(isOwnCode(script) ? script : "");
    run.journal.silenceChildren();
    runner.follow(emitter, run);
    return true;
  });
}
function startIfExpected(script) {
  if (process.execArgv.includes("--test")) return new ProcessRun("");
  if (MOCHA.test(script)) return followMochaLoading(new ProcessRun(""));
  if (TAPE.test(script)) return followTapeLoading(new ProcessRun(""));
  if (AVA.test(script)) return followAva(new ProcessRun(""));
  const imported = importedRunners(script);
  if (!process.env.NODE_TEST_CONTEXT && imported.every((runner) => runner === "tap")) {
    const isChild = process.env.TAP_CHILD_ID && isOwnCode(script) && (0, import_node_path6.extname)(script) !== "";
    const isTap = imported.length > 0 || isChild;
    return isTap ? followNodeTap(new ProcessRun(script)) : void 0;
  }
  const run = new ProcessRun(script);
  run.journal.silenceChildren();
  return run;
}
function resolveScript() {
  try {
    return process.argv[1] ? require.resolve((0, import_node_path6.resolve)(process.argv[1])) : "";
  } catch {
    return process.argv[1]?.includes(".zip/") ? process.argv[1] : "";
  }
}
function isOwnCode(script) {
  return script.startsWith("/") && !script.includes("/node_modules/");
}
function importedRunners(script) {
  if (!isOwnCode(script)) return [];
  const stats = (0, import_node_fs3.statSync)(script, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES) return [];
  return [...(0, import_node_fs3.readFileSync)(script, "utf8").matchAll(IMPORTS_RUNNER)].map(([, name = ""]) => name);
}
