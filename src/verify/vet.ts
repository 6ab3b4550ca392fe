// Telling tests that say something about the code from tests that do not.
import {
  failedIn,
  intersection,
  passedIn,
  type TestResult,
  without,
  writtenIn,
} from "../contract/test-result.ts";
import { emptyTree } from "../git/trees.ts";
import type { Check, RequiredCheck } from "./check.ts";
import { isGreen } from "./expectation.ts";
import { type Frozen, type FrozenCheck, isRed } from "./frozen.ts";
import type { Project } from "./project.ts";
import { withCrateRoots } from "./scope/test-regions.ts";
import type { View } from "./workspace/workspaces.ts";

type Tools = Pick<Project, "repo" | "verifier">;

/** Whether the check runs a test that is in one of the tester's files. */
export async function runsOwnTests(
  tools: Tools,
  frozen: Frozen,
  check: FrozenCheck,
): Promise<boolean> {
  if (frozen.files.length === 0) return false;
  if (isRed(check)) return true;

  const named = check.observed.tests;
  if (!named) return !(await isVacuous(tools, frozen.on, check));
  return writtenIn(withCrateRoots(frozen.files, named), passedIn(named)).length > 0;
}

/** Whether the check passes no test, or would pass with no code at all. */
export async function isVacuous(
  { repo, verifier }: Tools,
  parent: string,
  check: FrozenCheck,
): Promise<boolean> {
  if (check.observed.tests) return passedIn(check.observed.tests).length === 0;
  const view = { tree: await emptyTree(repo), parent, bare: true };
  return isGreen((await verifier.observe(view, check)).observed);
}

/**
 * The first of these checks that fails `before`, and that the tree with the `tests` helps to pass.
 */
export async function checkMetByTests(
  { verifier }: Tools,
  checks: Check[],
  before: View,
  tests: string,
): Promise<Check | undefined> {
  for (const check of tests === before.tree ? [] : checks) {
    const { observed: old } = await verifier.observe(before, check);
    if (isGreen(old) || old.tests?.length === 0) continue;

    const { observed: now } = await verifier.observe({ ...before, tree: tests }, check);
    if (isGreen(now) || intersection(failedIn(old.tests), passedIn(now.tests)).length > 0) {
      return check;
    }
  }
  return undefined;
}

/** A skipped test in the tester's files, if none of those that pass there is new. */
export function skippedInstead(
  { files }: Frozen,
  { observed }: FrozenCheck,
  required: RequiredCheck[],
): TestResult | undefined {
  const { tests = [] } = observed;
  const written = writtenIn(withCrateRoots(files, tests), tests);
  const old = required.flatMap(({ expectation }) => expectation.required);
  if (without(passedIn(written), old).length > 0) return undefined;
  return written.find(({ status }) => status === "skipped");
}
