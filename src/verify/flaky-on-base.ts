// A test that is flaky with the change, and not without it, may point at a race in the change.
import { labelOf } from "../contract/test-result.ts";
import type { CheckRun } from "./check.ts";
import { flakyNamesIn, TRIES } from "./flaky.ts";
import type { Project } from "./project.ts";

/**
 * Those of these flaky tests that a few more runs of the repository's checks show flaky on
 * `commit`.
 */
export async function flakyOn(
  { repo, verifier, checks }: Pick<Project, "repo" | "verifier" | "checks">,
  commit: string,
  names: string[],
): Promise<string[]> {
  const view = { tree: await repo.treeOf(commit), parent: commit };
  const found: string[] = [];
  for (const check of names.length > 0 ? checks.filter(({ kind }) => kind === "repository") : []) {
    const unsettled = (runs: CheckRun[]): string[] => {
      const held = [check.run, ...(runs[0]?.observed.tests ?? []).map(labelOf)];
      return names.filter(
        (name) => held.includes(name) && !flakyNamesIn(check, runs).includes(name),
      );
    };
    const runs = await verifier.repeat(
      view,
      check,
      (runs) => runs.length > TRIES || unsettled(runs).length === 0,
    );
    found.push(...flakyNamesIn(check, runs));
  }
  return names.filter((name) => found.includes(name));
}
