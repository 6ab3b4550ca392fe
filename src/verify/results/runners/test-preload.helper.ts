// NODE_OPTIONS loads this into every Node process of a check. It follows those that run tests.
import { readFileSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { isMainThread } from "node:worker_threads";
import { pinAssertions } from "./assertions.ts";
import { followAva } from "./ava.ts";
import { findEmitter } from "./emitters.ts";
import { followJest, isJestConfig } from "./jest.ts";
import { JOURNAL_VARIABLE } from "./journal-writer.ts";
import { followMocha, followMochaLoading, isMochaRunner } from "./mocha.ts";
import { aroundLoad } from "./modules.ts";
import { followNodeTap } from "./node-tap.ts";
import { followNodeTest, isNodeTestStream } from "./node-test.ts";
import { guardPlainScript } from "./plain-script.ts";
import { ProcessRun } from "./process-run.ts";
import { followTape, followTapeLoading, isTapeResults } from "./tape.ts";
import { followVitest } from "./vitest.ts";

const VITEST = /\/vitest\/(vitest\.mjs|dist\/cli(-wrapper)?\.m?js)$/;
const AVA = /\/ava\/(entrypoints\/)?cli\.m?js$/;
const MOCHA = /\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/;
const TAPE = /\/tape\/bin\/tape$/;
const RUNS_NO_TESTS =
  /^(-h|-V|--(help|version|init|listTests|showConfig|clearCache|list-reporters|list-interfaces))$/;
const IMPORTS_RUNNER = /^(?:[^\n/*"'`]*(?:from|require\() ?|import )["'](node:test|tape|tap)["']/gm;
const MAX_SCRIPT_BYTES = 2 ** 20;

const EMITTING_RUNNERS = [
  { recognises: isNodeTestStream, follow: followNodeTest },
  { recognises: isMochaRunner, follow: followMocha },
  { recognises: isTapeResults, follow: followTape },
];

pinAssertions();

const isWanted = isMainThread && process.env.RALPH_RESULTS && !process.env[JOURNAL_VARIABLE];
if (isWanted && !process.argv.some((arg) => RUNS_NO_TESTS.test(arg))) main();

function main(): void {
  const script = process.execArgv.includes("--test") ? "" : resolveScript();
  if (VITEST.test(script)) {
    followVitest();
    return;
  }

  let run = startIfExpected(script);
  if (!run && !script.includes("/node_modules/")) guardPlainScript(script);

  aroundLoad((file, module, load) => {
    // A wrapper such as nyc's loads the real script as a second main module.
    if (module.id === "." && file !== script) run ??= startIfExpected(file);
    load();
    if (!run && isJestConfig(file)) followJest(module.exports);
  });

  let entry = process.argv[1];
  findEmitter((emitter, event) => {
    // Older node-tap has its own loader, so only `argv` shows that the wrapper has handed over.
    if (process.env.TAP_CHILD_ID && entry !== process.argv[1]) {
      entry = process.argv[1];
      run ??= startIfExpected(resolveScript());
    }
    const runner = EMITTING_RUNNERS.find(({ recognises }) => recognises(emitter, event));
    if (!runner) return false;
    // Jest has this process, so the runner belongs to one of its tests.
    if (!run && process.env[JOURNAL_VARIABLE]) return true;
    run ??= new ProcessRun(isOwnCode(script) ? script : "");
    run.journal.silenceChildren();
    runner.follow(emitter, run);
    return true;
  });
}

/** Starts the journal before any of the repository's code can exit or fail to load. */
function startIfExpected(script: string): ProcessRun | undefined {
  if (process.execArgv.includes("--test")) return new ProcessRun("");
  if (MOCHA.test(script)) return followMochaLoading(new ProcessRun(""));
  if (TAPE.test(script)) return followTapeLoading(new ProcessRun(""));
  if (AVA.test(script)) return followAva(new ProcessRun(""));

  const imported = importedRunners(script);
  // node-tap also runs files that use another runner, which has more to say.
  if (!process.env.NODE_TEST_CONTEXT && imported.every((runner) => runner === "tap")) {
    // nyc's wrapper is started first, and has no extension.
    const isChild = process.env.TAP_CHILD_ID && isOwnCode(script) && extname(script) !== "";
    const isTap = imported.length > 0 || isChild;
    return isTap ? followNodeTap(new ProcessRun(script)) : undefined;
  }
  const run = new ProcessRun(script);
  run.journal.silenceChildren();
  return run;
}

function resolveScript(): string {
  try {
    // A wrapper may leave a relative path here.
    return process.argv[1] ? require.resolve(resolve(process.argv[1])) : "";
  } catch {
    // Under Yarn's Plug'n'Play a package is in an archive, which Node alone cannot look into.
    return process.argv[1]?.includes(".zip/") ? process.argv[1] : "";
  }
}

function isOwnCode(script: string): boolean {
  return script.startsWith("/") && !script.includes("/node_modules/");
}

function importedRunners(script: string): string[] {
  if (!isOwnCode(script)) return [];
  const stats = statSync(script, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES) return [];
  return [...readFileSync(script, "utf8").matchAll(IMPORTS_RUNNER)].map(([, name = ""]) => name);
}
