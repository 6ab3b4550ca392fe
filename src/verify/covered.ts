// When one check's run makes that of another needless. The last pass runs them all regardless.
import { passedIn, type TestResult, without } from "../contract/test-result.ts";
import type { RequiredCheck } from "./check.ts";

const ONLY_A_SCRIPT = /^(?:(?:ba)?sh )?(?:\.\/)?(\S+\/\S+)$/;

/** Whether these results of another check show all that `check` would. */
export function isCoveredBy(tests: TestResult[], check: RequiredCheck): boolean {
  const { required } = check.expectation;
  if (!check.mayBeCovered) return false;
  if (required.length === 0) return passesAsScript(tests, check.run);
  // Without its file, a test cannot be told from another of the same name.
  if (required.some(({ file }) => file === "")) return false;
  return without(required, passedIn(tests)).length === 0;
}

/** A script that names no test may itself be one of a suite's tests, named by its path. */
function passesAsScript(tests: TestResult[], command: string): boolean {
  const script = ONLY_A_SCRIPT.exec(command)?.[1];
  const named = tests.filter(({ name }) => name === script);
  return named.length > 0 && named.every(({ status }) => status === "passed");
}
