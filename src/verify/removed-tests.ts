// Tests that were taken away on purpose, by the tester or a person, and so are no longer required.
import { isVisible, type Observation } from "../contract/evidence.ts";
import type { TestResult } from "../contract/test-result.ts";
import {
  intersection,
  isIn,
  isWholeFile,
  passedIn,
  union,
  without,
} from "../contract/test-result.ts";
import { type Change, changesBetween, textOf } from "../git/trees.ts";
import type { Check, CheckResult, RequiredCheck } from "./check.ts";
import type { Project } from "./project.ts";
import { ignoreSetupFailure, type View } from "./workspace/workspaces.ts";

/**
 * Of the tests that `check` showed passing `before`, on `from`, those that the view has dropped.
 */
export async function removedSince(
  project: Project,
  { from, view, check }: { from: string; view: View; check: Check },
  before: TestResult[],
): Promise<TestResult[]> {
  if (before.length === 0) return [];
  const edits = (await changesBetween(project.repo, from, view.tree)).filter((edit) => edit.before);
  const mayHold = ({ path }: Change, test: TestResult): boolean => {
    if (path === test.file || isSameCrate(path, test)) return true;
    return (check.kind === "repository" || isIn(path, test)) && project.scope.isTest(path);
  };
  // A test that vanishes with no edit to a test has been silenced, not removed.
  const touched = before.filter((test) => edits.some((edit) => mayHold(edit, test)));
  if (touched.length === 0) return [];

  const observed = (await project.verifier.observe(view, check).catch(ignoreSetupFailure))
    ?.observed;
  const present = observed?.tests?.filter(({ status }) => status !== "skipped") ?? [];
  const missing = intersection(without(before, present), touched);
  if (missing.length === 0) return [];

  const dropped = await wordsDroppedBy(project, edits);
  // An edit elsewhere can silence a test too. It removes one only by taking away some of its name.
  const lostAWord = ({ name }: TestResult): boolean => wordsIn(name).some((w) => dropped.has(w));
  const gone = missing.filter(
    (test) => edits.some(({ path }) => isHome(path, test)) || lostAWord(test),
  );
  const reported = observed && ranThrough(observed) ? (observed.tests ?? []) : [];
  if (reported.length > 0 && observed?.exitCode === 0) return gone;

  // Tests also vanish when their file cannot load yet, or when a failure stops the run, as in
  // `a && b`. So a failing run needs more to show that one is gone.
  const isShownGone = (test: TestResult): boolean => {
    const [namesake] = intersection(reported, [test]);
    if (namesake) return namesake.status === "skipped";
    if (reported.some((other) => isCaseOf(test, other))) return true;
    return lostAWord(test) && reported.some(({ file }) => file === test.file);
  };
  const textOn = async (side: "before" | "after"): Promise<string> =>
    (await Promise.all(edits.map((edit) => textOf(project.repo, edit[side])))).join("\n");
  const [old, now] = [await textOn("before"), await textOn("after")];
  return gone.filter((test) => {
    const title = test.name.split(/ > |::/).at(-1) ?? "";
    const isDeleted = edits.some(({ path, after }) => path === test.file && !after);
    // The code beside an inline test may well hold its title too.
    const isDropped = (text: string): boolean => old.includes(text) && !now.includes(text);
    return isDeleted || isShownGone(test) || [title, `fn ${title}()`].some(isDropped);
  });
}

/** A test that is given parameters goes on as "name[1]", "name(int)[1]" or "name > 1". */
export function isCaseOf(test: TestResult, { file, name }: TestResult): boolean {
  const rest = file === test.file && name.startsWith(test.name) && name.slice(test.name.length);
  return rest !== false && /^([[(]| > )/.test(rest);
}

/** Cargo names a crate's root as the file of all its inline tests. */
function isSameCrate(path: string, { file }: TestResult): boolean {
  return path.endsWith(".rs") && file.endsWith(".rs");
}

function isHome(path: string, test: TestResult): boolean {
  return isIn(path, test) || isSameCrate(path, test);
}

/** The words that a test file or fixture has fewer of than it had, its own path included. */
async function wordsDroppedBy({ repo, scope }: Project, edits: Change[]): Promise<Set<string>> {
  const dropped = new Set<string>();
  for (const { path, before, after } of edits.filter(({ path }) => scope.isTest(path))) {
    const balance = new Map<string, number>();
    const count = (text: string, step: number): void => {
      for (const word of wordsIn(text)) balance.set(word, (balance.get(word) ?? 0) + step);
    };
    count(`${path} ${await textOf(repo, before)}`, 1);
    if (after) count(`${path} ${await textOf(repo, after)}`, -1);
    for (const [word, lost] of balance) if (lost > 0) dropped.add(word);
  }
  return dropped;
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A run that broke off says nothing about the tests that it never reached. */
function ranThrough({ tests = [], killed }: Observation): boolean {
  return !killed && !tests.some(isWholeFile) && passedIn(tests).length > 0;
}

/** The tests, of all that these checks require, that the edits since `from` have taken away. */
export async function removedAmong(
  project: Project,
  required: RequiredCheck[],
  { from, view }: { from: string; view: View },
): Promise<TestResult[]> {
  let removed: TestResult[] = [];
  for (const check of required.filter(isVisible)) {
    const gone = await removedSince(project, { from, view, check }, check.expectation.required);
    removed = union(removed, gone);
  }
  return removed;
}

/** The required tests that these results do not mention at all, apart from the task's own. */
export function vanishedIn(
  required: RequiredCheck[],
  results: readonly CheckResult[],
): TestResult[] {
  const gone = required.map(({ run, expectation }) => {
    const observed = results.find(({ record }) => record.run === run)?.observed;
    return observed && ranThrough(observed)
      ? without(expectation.required, observed.tests ?? [])
      : [];
  });
  const proof = required.map(({ expectation, repeats }) => (repeats ? expectation.proof : []));
  return without(gone.reduce(union, []), proof.reduce(union, []));
}
