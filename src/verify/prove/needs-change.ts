// Which tests fail every time without the branch's code, and pass every time with it.
import type { Observation } from "../../contract/evidence.ts";
import type { ProvingTest } from "../../contract/findings.ts";
import {
  failedIn,
  intersection,
  isIn,
  isWholeFile,
  labelOf,
  outside,
  passedIn,
  type TestResult,
  union,
  without,
} from "../../contract/test-result.ts";
import type { CheckRun } from "../check.ts";
import { isGreen } from "../expectation.ts";
import { flakyNamesIn, isFailureSettled, TRIES } from "../flaky.ts";
import { SetupFailed, type View } from "../workspace/workspaces.ts";
import { type Compared, isTestSuite, locate } from "./compare.ts";
import { isEdited, isResultOf, type TestEdits } from "./test-edits.ts";
import { type Branch, testsAlone, viewOf, withSettings } from "./trees.ts";

/** Stands for a check that names no tests. */
const WHOLE_CHECK: TestResult = { file: "", name: "", status: "passed" };

interface Subject {
  edits: TestEdits;
  /** The head, to run again. */
  view: View;
  /** How many runs of that view must show a test passing. */
  passes: number;
  /** Whether the branch changes code, and not only packages and steering files. */
  hasCode: boolean;
}

export async function testsNeedingChange(
  branch: Branch,
  compared: Compared[],
  subject: Subject,
): Promise<{ tests: ProvingTest[]; flaky: string[] }> {
  const views = await viewsWithoutChange(branch, subject);
  const tests: ProvingTest[] = [];
  const flaky: string[] = [];
  for (const suite of views.length > 0 ? compared.filter(isTestSuite) : []) {
    const { check } = suite;
    const failing = (runs: CheckRun[]): TestResult[] => alwaysFailing(suite, runs, subject.edits);
    const apart = await runsWithout(branch, suite, views, failing);
    const seen = apart.flat();
    // A test that passes on either tree does not need the code, but only a package or a setting.
    const failed = [...apart.map(failing), inNewModules(suite, subject.edits)].reduce(union, []);
    const candidates = neverPassing(failed, seen).filter(
      (test) => subject.hasCode || !didNotLoad(test, seen),
    );

    const steady = (runs: CheckRun[]): TestResult[] =>
      runs.reduce((left, { observed }) => intersection(left, passesIn(observed)), candidates);
    const isEnough = (runs: CheckRun[]): boolean =>
      runs.length >= subject.passes || steady(runs).length === 0;
    const runs =
      candidates.length > 0
        ? await branch.project.verifier.repeat(subject.view, check, isEnough)
        : [];

    for (const test of steady(runs)) {
      const where = locate(check, subject.edits, isWholeFile(test) ? undefined : test);
      tests.push({ ...where, didNotLoad: didNotLoad(test, seen) });
    }
    if (check.kind === "hidden") continue;
    flaky.push(...[...apart, runs].flatMap((some) => flakyNamesIn(check, some)));
  }
  return { tests: [...new Map(tests.map((test) => [test.label, test])).values()], flaky };
}

/** A new test may need a new package, and the old code a package that the branch drops. */
async function viewsWithoutChange(branch: Branch, { hasCode, view }: Subject): Promise<View[]> {
  const alone = await testsAlone(branch);
  if (alone === (await branch.project.repo.treeOf(branch.head))) return [];
  const equipped = await withSettings(branch, alone);
  // If the head needed a setup of its own, that may build the tests too.
  const first = await viewOf(branch, alone, view.fresh);
  // The head's setup would serve this tree too, and may hold a build of the head's code.
  return equipped === alone || !hasCode ? [first] : [first, await viewOf(branch, equipped, true)];
}

async function runsWithout(
  { project }: Branch,
  { check }: Compared,
  views: View[],
  failing: (runs: CheckRun[]) => TestResult[],
): Promise<CheckRun[][]> {
  const all: CheckRun[][] = [];
  const isEnough = (runs: CheckRun[]): boolean =>
    isFailureSettled(runs, TRIES) || failing(runs).length === 0;
  for (const view of views) {
    try {
      all.push(await project.verifier.repeat(view, check, isEnough));
    } catch (error) {
      // A manifest may name a file that only the branch has.
      if (!(error instanceof SetupFailed)) throw error;
    }
  }
  return all;
}

/** Of the tests that pass on the head, those that fail in each of these runs. */
function alwaysFailing(suite: Compared, runs: CheckRun[], edits: TestEdits): TestResult[] {
  const { before, after } = suite;
  const wavering = (before.tests ?? []).filter(({ status }) => status === "flaky");
  const passing = without(passesIn(after), wavering);
  return runs.reduce(
    (left, { observed }) => intersection(left, failuresIn(observed, { ...suite, passing, edits })),
    passing,
  );
}

function failuresIn(
  observed: Observation,
  { before, passing, edits }: Compared & { passing: TestResult[]; edits: TestEdits },
): TestResult[] {
  if (observed.exitCode === 0 && failedIn(observed.tests).length === 0) return [];
  if (passing.includes(WHOLE_CHECK)) return passing;

  const failed = failedIn(observed.tests);
  const unreported = without(passing, observed.tests ?? []);
  const files = failed.filter(isWholeFile);
  // A build that fails may name no file, and then none of the suite has run.
  const hasNoBuild = passedIn(observed.tests).length === 0 && failed.every(({ file }) => !file);
  const unloaded = hasNoBuild ? unreported : without(unreported, outside(unreported, files));

  // The old tests beside a new one fail to load with it, and show nothing by that.
  const isNew = new Set(without(unloaded, passedIn(before.tests)));
  const own = unloaded.filter((test) => isNew.has(test) || isEdited(edits, test));
  const isInEditedFile = (test: TestResult): boolean =>
    edits.now.some(({ path }) => isIn(path, test));
  return [
    ...intersection(passing, failed),
    ...(own.length > 0 ? own : unloaded.filter(isInEditedFile)),
  ];
}

/** A test beside the code in a new file has no place on the base, so it cannot be tried there. */
function inNewModules({ before, after }: Compared, { ofNewCode }: TestEdits): TestResult[] {
  const added = without(passesIn(after), before.tests ?? []);
  return added.filter((test) => ofNewCode.some((text) => isResultOf(text, test)));
}

/** A test that the runner had to retry is not among them. */
function passesIn(observed: Observation): TestResult[] {
  if (!observed.tests) return isGreen(observed) ? [WHOLE_CHECK] : [];
  return observed.tests.filter(({ status }) => status === "passed");
}

/** Without the tests that passed in one of these runs, and did not fail in it under the same name. */
function neverPassing(tests: TestResult[], runs: CheckRun[]): TestResult[] {
  return runs.reduce((left, { observed }) => {
    const passed = observed.tests ? passedIn(observed.tests) : passesIn(observed);
    const failed = new Set(failedIn(observed.tests).map(labelOf));
    return without(
      left,
      passed.filter((test) => !failed.has(labelOf(test))),
    );
  }, tests);
}

function didNotLoad(test: TestResult, runs: CheckRun[]): boolean {
  const failed = runs.flatMap(({ observed }) => failedIn(observed.tests));
  return test !== WHOLE_CHECK && intersection([test], failed).length === 0;
}
