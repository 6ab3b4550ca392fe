// The command that a tester would give for a past commit's tests.
import { isVisible, type Observation } from "../../contract/evidence.ts";
import { failedIn, outside, passedIn } from "../../contract/test-result.ts";
import { rootOf } from "../../ecosystems/folder.ts";
import { changesBetween } from "../../git/trees.ts";
import type { Check } from "../../verify/check.ts";
import { isSuiteOf } from "../../verify/environment/try-out.ts";
import { isGreen } from "../../verify/expectation.ts";
import { type Project, taskCheck } from "../../verify/project.ts";
import { SetupFailed } from "../../verify/workspace/workspaces.ts";
import type { Divided } from "./commits.ts";
import { narrowed } from "./narrow.ts";

/**
 * A task's check runs about eight times, so one that runs only the commit's tests is tried first.
 * The verifier remembers these runs, and the loop does not repeat them.
 */
export async function chooseCheck(project: Project, past: Divided): Promise<string | undefined> {
  const { repo, verifier } = project;
  const { parent } = past;
  const visible = project.checks.filter(isVisible);
  const suites = visible.filter((check) => isSuiteOf(project, check));
  const checks = [...new Set([...suites, ...visible])];
  const base = await repo.treeOf(parent);
  const observe = async (tree: string, check: Check): Promise<Observation> =>
    (await verifier.observe({ tree, parent }, check)).observed;

  const changes = await changesBetween(repo, base, past.tests);
  const files = changes.filter(({ after }) => after).map(({ path }) => path);
  const root = await rootOf(repo, past.tests);
  try {
    for (const { run } of checks) {
      const command = await narrowed(run, files, root);
      const check = command && taskCheck(project, "narrowed", command);
      if (!check || isGreen(await observe(past.tests, check))) continue;
      const after = await observe(past.tree, check);
      if (isGreen(after) && passedIn(after.tests).length > 0) return command;
    }
    for (const check of checks) {
      if (isWorse(await observe(past.tests, check), await observe(base, check))) return check.run;
    }
  } catch (error) {
    // The loop meets the same failure, and says what it is.
    if (!(error instanceof SetupFailed)) throw error;
  }
  return (project.config.checks ? checks : suites)[0]?.run;
}

/** Whether something fails that did not fail `before`. */
export function isWorse(now: Observation, before: Observation): boolean {
  const hasNewFailure = outside(failedIn(now.tests), failedIn(before.tests)).length > 0;
  return hasNewFailure || (now.exitCode !== 0 && before.exitCode === 0);
}
