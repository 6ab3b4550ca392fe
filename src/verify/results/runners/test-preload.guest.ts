// NODE_OPTIONS loads this into every Node process of a check. It acts only in those that run tests.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { isMainThread } from "node:worker_threads";
import { findEmitter } from "./emitters.ts";
import { JOURNAL_VARIABLE, JournalWriter } from "./journal-writer.ts";
import { followMocha, followMochaLoading, isMochaRunner } from "./mocha.ts";
import { followNodeTest, isNodeTestStream } from "./node-test.ts";
import { ProcessRun } from "./process-run.ts";
import { followTape, isTapeResults } from "./tape.ts";

const JEST = /\/jest(-cli)?\/bin\/jest\.js$/;
const VITEST = /\/vitest\/(vitest\.mjs|dist\/cli\.js)$/;
const MOCHA = /\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/;
const TAPE = /\/tape\/bin\/tape$/;
const RUNS_NO_TESTS =
  /^(-h|--(help|version|init|listTests|showConfig|clearCache|list-reporters|list-interfaces))$/;
const IMPORTS_RUNNER = /^(?:[^\n/*"'`]*(?:from|require\() ?|import )["'](?:node:test|tape)["']/m;
const MAX_SCRIPT_BYTES = 2 ** 20;

const IN_PROCESS_RUNNERS = [
  { recognises: isNodeTestStream, follow: followNodeTest },
  { recognises: isMochaRunner, follow: followMocha },
  { recognises: isTapeResults, follow: followTape },
];

if (isMainThread && process.env.RALPH_RESULTS && !process.env[JOURNAL_VARIABLE]) main();

function main(): void {
  const script = process.execArgv.includes("--test") ? "" : resolveScript();
  const args = process.argv.slice(2);
  if (args.some((arg) => RUNS_NO_TESTS.test(arg))) return;

  if (JEST.test(script)) addReporter("--reporters", "jest-reporter.cjs");
  else if (!VITEST.test(script)) followInProcess(script);
  else if (!["list", "init", "bench"].includes(args[0] ?? "")) {
    addReporter("--reporter", "vitest-reporter.cjs");
  }
}

/** The reporter finds the journal in the environment, and ends it. */
function addReporter(flag: string, guest: string): void {
  const journal = new JournalWriter();
  journal.begin("");
  journal.silenceChildren();

  const { argv } = process;
  const namesReporter = argv.some((arg) => arg === flag || arg.startsWith(`${flag}=`));
  const reporters = [...(namesReporter ? [] : ["default"]), join(dirname(__filename), guest)];
  const position = argv.includes("--") ? argv.indexOf("--") : argv.length;
  argv.splice(position, 0, ...reporters.map((reporter) => `${flag}=${reporter}`));
}

function followInProcess(script: string): void {
  let run = startIfExpected(script);
  findEmitter((emitter, event) => {
    const runner = IN_PROCESS_RUNNERS.find(({ recognises }) => recognises(emitter, event));
    if (!runner) return false;
    run ??= new ProcessRun(isOwnCode(script) ? script : "");
    run.journal.silenceChildren();
    runner.follow(emitter, run);
    return true;
  });
}

/** Starts the journal before any of the repository's code can exit or fail to load. */
function startIfExpected(script: string): ProcessRun | undefined {
  if (process.execArgv.includes("--test")) return new ProcessRun("");
  if (MOCHA.test(script)) {
    const run = new ProcessRun("");
    followMochaLoading(run);
    return run;
  }
  const isTestFile = Boolean(process.env.NODE_TEST_CONTEXT) || importsRunner(script);
  if (!isTestFile && !TAPE.test(script)) return undefined;
  const run = new ProcessRun(isTestFile ? script : "");
  run.journal.silenceChildren();
  return run;
}

function resolveScript(): string {
  try {
    return createRequire(__filename).resolve(process.argv[1] ?? "");
  } catch {
    return "";
  }
}

function isOwnCode(script: string): boolean {
  return script.startsWith("/") && !script.includes("/node_modules/");
}

function importsRunner(script: string): boolean {
  if (!isOwnCode(script)) return false;
  const stats = statSync(script, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES) return false;
  return IMPORTS_RUNNER.test(readFileSync(script, "utf8"));
}
