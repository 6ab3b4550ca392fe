// What a check shows on the base, before any change. A check that cannot run there stops the run.
import { CONFIG_PATH } from "../contract/config.ts";
import { RalphError } from "../contract/errors.ts";
import type { Observation } from "../contract/evidence.ts";
import { tail } from "../contract/text.ts";
import { lacksTestFile, obstacleIn } from "./cannot-run.ts";
import type { Check } from "./check.ts";
import { flakyNamesIn, isFailureSettled, mostTelling, TRIES, withFlakyMarked } from "./flaky.ts";
import type { Project } from "./project.ts";
import { SetupFailed } from "./workspace/workspaces.ts";

const LOG_CHARACTERS = 1200;

/** `base` is a commit. A task's check that waits for its test file shows no tests. */
export async function baselineOf(
  project: Project,
  base: string,
  check: Check,
): Promise<Observation> {
  const view = { tree: await project.repo.treeOf(base), parent: base };
  const checkRun = await project.verifier
    .observe(view, check)
    .catch((error) => explainSetup(project, error));
  const { observed, log } = checkRun;
  if (check.kind === "task") {
    const isWaiting = await lacksTestFile(project, view.tree, check, checkRun);
    return isWaiting ? { ...observed, tests: [] } : observed;
  }

  const obstacle = check.optional ? undefined : await obstacleIn(project, view, check, checkRun);
  if (!obstacle) return observed;

  const { cause, remedy } = obstacle;
  // The error is stored and posted, so it holds no command, file or output of a hidden check.
  throw new RalphError(
    check.kind === "hidden"
      ? `The hidden check "${check.name}" cannot run on the base: ${cause}. ${remedy} "ralph doctor" shows the details.`
      : `The check "${check.name}" (${check.run}) cannot finish on the base: ${cause}. ${remedy}${missingIn(project)}${endOf(log)}`,
  );
}

export interface SteadyBaseline {
  observed: Observation;
  flaky: string[];
}

/**
 * The same for a repository's check, whose failures will be tolerated. So one that fails runs
 * again: a test that failed by chance must not be free to break.
 */
export async function steadyBaselineOf(
  project: Project,
  base: string,
  check: Check,
): Promise<SteadyBaseline> {
  await baselineOf(project, base, check);
  const view = { tree: await project.repo.treeOf(base), parent: base };
  const runs = await project.verifier.repeat(view, check, (runs) => isFailureSettled(runs, TRIES));
  return { observed: withFlakyMarked(mostTelling(runs), runs), flaky: flakyNamesIn(check, runs) };
}

export function explainSetup(project: Project, error: unknown): never {
  if (!(error instanceof SetupFailed)) throw error;
  throw new RalphError(
    `${error.message} That was on the base, before any change. Fix it, or set "setup" in ${CONFIG_PATH}.${missingIn(project)}${endOf(error.log)}`,
  );
}

function missingIn({ environment }: Project): string {
  return environment.missing.map((sentence) => ` ${sentence}`).join("");
}

function endOf(log: string): string {
  return log.trim() ? ` It ended with:\n${tail(log.trim(), LOG_CHARACTERS)}` : "";
}
