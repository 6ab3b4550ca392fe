// A test script with no runner has only its exit code, so the code under test may not choose that.
import { writeSync } from "node:fs";
import { relative } from "node:path";
import { callers } from "./callers.ts";

const GUARDED = "RALPH_GUARDED";
const NAMES_A_TEST = /(^|[/._-])(tests?|specs?|checks?|verify)([/._-]|$)/i;

interface Internals {
  reallyExit(code: number): never;
  emit(event: string, ...args: unknown[]): boolean;
}

/** `script` is empty for `node -e`. */
export function guardPlainScript(script: string): void {
  const root = process.cwd();
  const isTest = (file: string): boolean => NAMES_A_TEST.test(relative(root, file));
  const isInline = process.execArgv.some((arg) => /^(-e|--eval)(=|$)/.test(arg));
  // A program that the script starts may exit as it likes.
  if (process.env[GUARDED] || !(isInline || (script && isTest(script)))) return;
  process.env[GUARDED] = "1";

  const internals = process as unknown as Internals;
  const { reallyExit, emit } = internals;
  function fail(reason: string): never {
    writeSync(2, `Ralph: ${reason}.\n`);
    return reallyExit.call(process, 1);
  }

  // `process.exit` ends here too.
  internals.reallyExit = (code) => {
    const [caller] = callers().filter((file) => /^\/.*\.[cm]?[jt]sx?$/.test(file));
    if (!code && caller && !isTest(caller) && !caller.includes("/node_modules/")) {
      fail(`${relative(root, caller)} ended the process before the test had finished`);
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
    if (args[0] && process.exitCode !== undefined) fail("An exit handler hid the test's failure");
    if (!args[0] && hasFailedAssertion) fail("A handler swallowed a failed assertion");
    return wasHeard;
  };
}
