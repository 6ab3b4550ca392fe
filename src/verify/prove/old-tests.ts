// Whether the base's tests guard as much as they did: by their names, their old form and their text.

import { posix } from "node:path";
import type { Findings, WeakenedTest } from "../../contract/findings.ts";
import { matcher } from "../../contract/globs.ts";
import {
  failedIn,
  intersection,
  isWholeFile,
  labelOf,
  outside,
  passedIn,
  type TestResult,
  without,
} from "../../contract/test-result.ts";
import type { CheckRun } from "../check.ts";
import { flatten, stepsOf } from "../command-tree.ts";
import { isGreen } from "../expectation.ts";
import { isFailureSettled, TRIES } from "../flaky.ts";
import { ignoreSetupFailure, type View } from "../workspace/workspaces.ts";
import { type Compared, locate, runsTests } from "./compare.ts";
import { fatesOf, thatRan } from "./lost.ts";
import { isResultOf, type TestEdits } from "./test-edits.ts";
import type { Branch } from "./trees.ts";
import { gainsOf, weakeningOf } from "./weaker.ts";

interface Harm {
  /** None when the check names no tests. */
  test?: TestResult;
  how: WeakenedTest["how"];
}

/** `oldForm` is the head's code with the base's tests and steering files. A broken head has none. */
export async function oldTestsOf(
  branch: Branch,
  compared: Compared[],
  { edits, oldForm }: { edits: TestEdits; oldForm?: View },
): Promise<Pick<Findings, "weakened" | "renamed">> {
  const suites = compared.filter(runsTests);
  const weakened: WeakenedTest[] = [];
  const renamed: Findings["renamed"] = [];
  for (const suite of suites) {
    const { check, before, after } = suite;
    const fates = fatesOf(before.tests ?? [], after.tests ?? [], edits);
    // A failure may stop a run early, so then only its text shows that a test is gone.
    const lost = oldForm
      ? await withSteadyNames(branch, suite, fates.lost)
      : fates.lost.filter((test) =>
          edits.pairs.some(({ old, now }) => !now && isResultOf(old, test)),
        );
    const harms: Harm[] = [
      ...fates.skipped.map((test): Harm => ({ test, how: "skipped" })),
      ...lost.map((test): Harm => ({ test, how: "lost" })),
      ...(oldForm ? await failuresIn(branch, oldForm, suite) : []),
    ];
    for (const { test, how } of harms) weakened.push({ ...locate(check, edits, test), how });
    if (check.kind === "hidden") continue;
    weakened.push(...(await unlistedFiles(branch, suite)));
    renamed.push(
      ...fates.renamed.map(({ from, to }) => ({ from: labelOf(from), to: labelOf(to) })),
    );
  }

  // A test that is found twice is told by what a run showed.
  const byLabel = new Map<string, WeakenedTest>();
  for (const test of [...weakened, ...weakenedInText(suites, edits)]) {
    if (!byLabel.has(test.label)) byLabel.set(test.label, test);
  }
  return {
    weakened: [...byLabel.values()],
    renamed: renamed.filter(({ from }) => !byLabel.has(from)),
  };
}

/** Where tests have no names, a file that the test script no longer lists shows in no run. */
async function unlistedFiles(
  { project, base, head }: Branch,
  suite: Compared,
): Promise<WeakenedTest[]> {
  if (suite.before.tests || suite.after.tests) return [];
  const wordsAt = async (commit: string): Promise<string[]> => {
    const steps = flatten(await stepsOf(project.repo, commit, suite.check.run));
    const leaves = steps.filter(({ children }) => children.length === 0);
    return leaves.flatMap(({ folder, commands }) =>
      commands.flat().map((word) => posix.join(folder, word, ".")),
    );
  };
  const now = await wordsAt(head);
  const isListed = matcher(now);
  const dropped = (await wordsAt(base)).filter(
    (path) => project.scope.isTest(path) && !now.includes(path) && !isListed(path),
  );
  return dropped.map((path) => ({ label: path, path, how: "lost" }));
}

/** A name may hold a time or a random value. Then the base does not show it twice either. */
async function withSteadyNames(
  { project, base }: Branch,
  { check, before, after }: Compared,
  lost: TestResult[],
): Promise<TestResult[]> {
  const hasNewNames = without(after.tests ?? [], before.tests ?? []).length > 0;
  if (lost.length === 0 || !hasNewNames) return lost;
  const view = { tree: await project.repo.treeOf(base), parent: base };
  const runs = await project.verifier.repeat(view, check, ({ length }) => length > 1);
  // A run that broke off lacks names for another reason.
  const whole = runs.filter(({ observed }) => observed.tests?.length === before.tests?.length);
  return whole.reduce((left, { observed }) => intersection(left, observed.tests ?? []), lost);
}

/** An old test need only pass within a few tries. */
async function failuresIn({ project }: Branch, view: View, suite: Compared): Promise<Harm[]> {
  const { check, before } = suite;
  const old = passedIn(before.tests);
  if (old.length === 0 && !isGreen(before)) return [];
  const neverPassed = (runs: CheckRun[]): TestResult[] =>
    runs.reduce((left, { observed }) => without(left, passedIn(observed.tests)), old);
  const isSettled = (runs: CheckRun[]): boolean =>
    (old.length > 0 && neverPassed(runs).length === 0) || isFailureSettled(runs, TRIES);

  const runs = await project.verifier.repeat(view, check, isSettled).catch(ignoreSetupFailure);
  if (!runs) return [{ how: "does-not-load" }];
  if (old.length === 0) {
    return runs.some(({ observed }) => isGreen(observed)) ? [] : [{ how: "fails" }];
  }

  const { observed } = runs.at(-1) ?? runs[0];
  const left = neverPassed(runs);
  const failed = without(failedIn(observed.tests), failedIn(before.tests));
  const failing = intersection(left, observed.tests ?? []);
  const unreported = without(left, failing);
  const unloaded = without(unreported, outside(unreported, failed.filter(isWholeFile)));
  const blamed: Harm[] = [
    ...failing.map((test): Harm => ({ test, how: "fails" })),
    ...unloaded.map((test): Harm => ({ test, how: "does-not-load" })),
  ];
  // With no test to blame, a build has failed, or else only a measure such as coverage.
  const hasStopped = blamed.length === 0 && unreported.length > 0 && !isGreen(observed);
  const isAsOnBase = !isGreen(before) && passedIn(observed.tests).length > 0 && failed.length === 0;
  return hasStopped && !isAsOnBase ? [{ how: "does-not-load" }] : blamed;
}

function weakenedInText(suites: Compared[], edits: TestEdits): WeakenedTest[] {
  const visible = suites.filter(({ check }) => check.kind !== "hidden");
  const reported = visible.flatMap(({ before }) => before.tests ?? []);
  const hasUnnamed = visible.some(({ before }) => !before.tests && isGreen(before));
  const gains = gainsOf(edits);

  return edits.pairs.flatMap(({ old, now }): WeakenedTest[] => {
    const results = reported.filter((test) => isResultOf(old, test));
    const [ran] = thatRan(results);
    // One that the base skips guarded nothing.
    if (results.length > 0 && !ran) return [];
    const label = labelOf(ran ?? { file: old.path, name: old.title, status: "passed" });
    if (now) {
      const weakening = weakeningOf(old, now, gains);
      return weakening ? [{ label, path: now.path, ...weakening }] : [];
    }
    // Where tests have names, the run has told which are lost.
    const emptied = weakeningOf(old, { ...old, lines: [], assertions: [] }, gains);
    return hasUnnamed && !ran && emptied ? [{ label, path: old.path, how: "lost" }] : [];
  });
}
