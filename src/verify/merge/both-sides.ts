// Where tests conflict, the file that lands is neither side's. So that no test is weakened on the
// way, each side's own version of the file must pass on the merged code too.
import { isVisible, type Observation } from "../../contract/evidence.ts";
import {
  failedIn,
  intersection,
  labelOf,
  outside,
  passedIn,
  type TestResult,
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
    for (const check of visibleChecksIn(project)) {
      const tests = await owedBy(project, merge, { side, other }, check);
      const named = { ...check, name: `${check.name}:${name}` };
      if (tests) originals.push({ ...named, tree: restored, tests, changedBy: "merge" });
    }
  }
  return originals;
}

/**
 * An old test whose outcome both sides have changed. Neither side's version of it can pass on the
 * merge, so nothing would show that the merged one still asks for both.
 */
export async function changedByBoth(
  project: Project,
  merge: AutomaticMerge,
): Promise<string | undefined> {
  if (!merge.tests.some((path) => merge.conflicts.includes(path))) return undefined;
  for (const check of visibleChecksIn(project)) {
    const before = await observeOn(project, merge.fork, check);
    const one = await withOldTests(project, merge, merge.head, check);
    const other = await withOldTests(project, merge, merge.base, check);
    if (!before || !one || !other) continue;
    if (!before.tests && isGreen(before) && !isGreen(one) && !isGreen(other)) return check.run;

    const failsIn = ({ tests }: Observation, test: TestResult): boolean =>
      outside([test], failedIn(tests)).length === 0;
    const test = passedIn(before.tests).find((test) => failsIn(one, test) && failsIn(other, test));
    if (test) return labelOf(test);
  }
  return undefined;
}

/**
 * What passes on one side, less the old tests that the other has changed on purpose: those fail
 * there in their old form. Empty if the check names no tests, and nothing if it can show nothing.
 */
async function owedBy(
  project: Project,
  merge: AutomaticMerge,
  { side, other }: { side: string; other: string },
  check: Check,
): Promise<Observation["tests"]> {
  const own = await observeOn(project, side, check);
  const old = await withOldTests(project, merge, other, check);
  if (!own || !old) return undefined;
  if (!own.tests) return isGreen(own) && isGreen(old) ? [] : undefined;

  // A helper or a fixture serves tests in other files.
  const passed = passedIn(own.tests);
  const concerned = union(
    writtenIn(merge.tests, passed),
    intersection(passed, passedIn(old.tests)),
  );
  return outside(concerned, failedIn(old.tests));
}

/** What the check shows on one side's code, with the conflicted tests as they were at the fork. */
async function withOldTests(
  project: Project,
  { fork, tests: files }: AutomaticMerge,
  side: string,
  check: Check,
): Promise<Observation | undefined> {
  const [source, tree] = [await project.repo.treeOf(fork), await project.repo.treeOf(side)];
  return observeOn(project, side, check, await withTestsFrom(project, tree, { source, files }));
}

function visibleChecksIn({ checks }: Project): Check[] {
  return checks.filter(isVisible);
}
