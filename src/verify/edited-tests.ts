// A test that has been edited since it failed says nothing by passing, until it fails again.
import { outside, type TestResult } from "../contract/test-result.ts";
import { type Change, changesBetween, withChanges } from "../git/trees.ts";
import type { Check } from "./check.ts";
import { STRICT } from "./expectation.ts";
import type { Project } from "./project.ts";
import { changesTests, testPartsOn } from "./scope/test-parts.ts";

/** The `tests` of these `checks` were seen failing on the commit `on`. */
interface SeenFailure {
  checks: Check[];
  tests: TestResult[];
  on: string;
}

/** What those of the `commits` that follow `since` did to visible tests, oldest first. */
export async function testChangesIn(
  { repo, scope }: Pick<Project, "repo" | "scope">,
  commits: string[],
  since: string,
): Promise<Change[]> {
  const changes: Change[] = [];
  for (const commit of commits) {
    if (!(await repo.isAncestor(since, commit))) continue;
    for (const change of await changesBetween(repo, `${commit}^`, commit)) {
      if (await changesTests({ repo, scope }, change)) changes.push(change);
    }
  }
  return changes.filter(({ path }) => !scope.isHidden(path));
}

/** Whether the old code fails the tests as these changes leave them. */
export async function stillFails(
  { repo, scope, verifier }: Pick<Project, "repo" | "scope" | "verifier">,
  { checks, tests, on }: SeenFailure,
  changes: Change[],
): Promise<boolean> {
  const latest = new Map(changes.map((change) => [change.path, change]));
  const parts = await testPartsOn({ repo, scope }, on, [...latest.values()]);
  const tree = await withChanges(repo, await repo.treeOf(on), parts);
  const required = checks.map((check) => ({ ...check, expectation: STRICT }));

  const { passed, results } = await verifier.verify({ tree, parent: on }, required);
  const failing = results.flatMap((result) => result.failing);
  // Where both have names, some other test's failure is no proof.
  const named = tests.filter(({ name }) => name !== "");
  if (named.length === 0 || failing.length === 0) return !passed;
  return outside(named, failing).length < named.length;
}
