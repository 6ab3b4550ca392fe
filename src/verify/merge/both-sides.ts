// Where tests conflict, the file that lands is neither side's. So that no test is weakened on the
// way, each side's own version of the file must pass on the merged code too.
import type { Observation } from "../../contract/evidence.ts";
import {
  failedIn,
  intersection,
  outside,
  passedIn,
  union,
  writtenIn,
} from "../../contract/test-result.ts";
import type { Check, OriginalCheck } from "../check.ts";
import { isGreen } from "../expectation.ts";
import type { Project } from "../project.ts";
import { withTestsFrom } from "../scope/test-parts.ts";
import type { AutomaticMerge } from "./automatic.ts";
import { observeOn } from "./observe.ts";

/** The repository's checks, on `tree` with the conflicted tests of one side and then the other. */
export async function checksOfBothSides(
  project: Project,
  merge: AutomaticMerge,
  tree: string,
): Promise<OriginalCheck[]> {
  const { head, base, tests: files } = merge;
  if (files.length === 0) return [];

  const sides = [
    { name: "branch", side: head, other: base },
    { name: "base", side: base, other: head },
  ];
  const originals: OriginalCheck[] = [];
  for (const { name, side, other } of sides) {
    const source = await project.repo.treeOf(side);
    const restored = await withTestsFrom(project, tree, { source, files });
    for (const check of project.checks.filter(({ kind }) => kind !== "hidden")) {
      const tests = await owedBy(project, merge, { side, other }, check);
      const named = { ...check, name: `${check.name}:${name}` };
      if (tests) originals.push({ ...named, tree: restored, tests, changedBy: "merge" });
    }
  }
  return originals;
}

/**
 * What passes on one side, less the old tests that the other has changed on purpose: those fail
 * there in their old form. Empty if the check names no tests, and nothing if it can show nothing.
 */
async function owedBy(
  project: Project,
  { fork, tests: files }: AutomaticMerge,
  { side, other }: { side: string; other: string },
  check: Check,
): Promise<Observation["tests"]> {
  const [source, otherTree] = [await project.repo.treeOf(fork), await project.repo.treeOf(other)];
  const oldForm = await withTestsFrom(project, otherTree, { source, files });
  const own = await observeOn(project, side, check);
  const old = await observeOn(project, other, check, oldForm);
  if (!own || !old) return undefined;
  if (!own.tests) return isGreen(own) && isGreen(old) ? [] : undefined;

  // A helper or a fixture serves tests in other files.
  const passed = passedIn(own.tests);
  const concerned = union(writtenIn(files, passed), intersection(passed, passedIn(old.tests)));
  return outside(concerned, failedIn(old.tests));
}
