// What code can tell about the tester's work, before any judge is asked.
import type { Proof } from "../../../contract/state.ts";
import { intersection, labelOf, passedIn, writtenIn } from "../../../contract/test-result.ts";
import { emptyTree } from "../../../git/trees.ts";
import { isGreen } from "../../../verify/expectation.ts";
import type { Refusal } from "../../crew/ask.ts";
import type { Footing } from "../../trunk/trunk.ts";
import { reservedFiles } from "../saved-work.ts";
import { type Unit, viewOf } from "../unit.ts";
import { type Frozen, isRed } from "./freeze.ts";
import { mendedByTestsAlone } from "./tests-alone.ts";

export interface Tests {
  footing: Footing;
  frozen: Frozen;
  proof: Proof;
}

export const PASSING = "The tests pass before any change, so they prove nothing.";

/** Why these tests cannot be frozen, if they cannot. */
export async function faultIn(unit: Unit, tests: Tests): Promise<Refusal | undefined> {
  const { run, task } = unit;
  const { footing, frozen, proof } = tests;
  if (task.origin !== "repair" && isPassing(tests)) return { problem: PASSING };
  if (proof.isTestsOnly && !(await runsOwnTests(unit, tests))) {
    return { problem: 'With "tests_only", the "check" must run a test that you wrote.' };
  }

  const changed = frozen.checks.find(({ run }) => run === proof.check)?.observed.changedFiles;
  if (changed?.length) {
    return { problem: `The check changes tracked files: ${changed.join(", ")}.` };
  }

  const reserved = (await reservedFiles(unit)).find((path) => frozen.files.includes(path));
  if (reserved) {
    return { problem: `${reserved} holds the frozen tests of ${task.partOf}. Use another file.` };
  }

  // Only guidance can supersede what an earlier task proved.
  const earlier = run.state.tasks.flatMap(({ landed }) => landed?.tests ?? []);
  const [lost] = intersection(frozen.retired, earlier);
  if (lost && task.origin !== "guidance" && run.state.guidance.length === 0) {
    return { problem: `It removes a test that proves an earlier task: ${labelOf(lost)}.` };
  }
  return mendedByTestsAlone(unit, footing, frozen.tree);
}

/** Whether the last check, which is the tester's when there is one, fails for nothing new. */
export function isPassing({ frozen, proof }: Tests): boolean {
  const decisive = frozen.checks.at(-1);
  return !proof.untestable && decisive !== undefined && !isRed(decisive);
}

async function runsOwnTests(unit: Unit, tests: Tests): Promise<boolean> {
  const { files, checks } = tests.frozen;
  const check = checks.find(({ run }) => run === tests.proof.check);
  if (!check || files.length === 0) return false;
  if (isRed(check)) return true;

  const named = check.observed.tests;
  if (!named) return !(await isVacuous(unit, tests));
  return writtenIn(files, passedIn(named)).length > 0;
}

/** Whether the check passes no test, or would pass with no code at all. */
export async function isVacuous({ run }: Unit, { footing, frozen }: Tests): Promise<boolean> {
  const check = frozen.checks.at(-1);
  if (!check) return true;
  if (check.observed.tests) return passedIn(check.observed.tests).length === 0;

  const view = { ...viewOf({ footing, tree: await emptyTree(run.repo) }), bare: true };
  return isGreen((await run.verifier.observe(view, check)).observed);
}
