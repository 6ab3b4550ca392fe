// Runs a recipe on the base. It counts only if a test of the repository is seen to pass.
import { isVisible } from "../../contract/evidence.ts";
import { failedIn, passedIn } from "../../contract/test-result.ts";
import { isSuite } from "../../ecosystems/projects.ts";
import { obstacleIn } from "../cannot-run.ts";
import type { Check, CheckRun } from "../check.ts";
import { isGreen } from "../expectation.ts";
import type { Project } from "../project.ts";
import { SetupFailed, type View } from "../workspace/workspaces.ts";

export interface TriedOut {
  project: Project;
  /** How many tests passed. A suite that passes and names none counts as one. */
  passing: number;
  /** Whether it is good enough to use, though another recipe may be better. */
  works: boolean;
  /** The checks that cannot finish. */
  stuck: Check[];
  isSetUp: boolean;
  /** It passes without the source, so it must never be used. */
  isVacuous?: boolean;
  /** What is wrong, with the end of its output. Nothing when every suite passes. */
  fault?: { problem: string; log: string };
}

/** The verifier remembers these runs, so the baseline does not repeat them. */
export async function tryOut(project: Project, view: View): Promise<TriedOut> {
  const fault = await setupFaultIn(project, view);
  if (fault) return { project, passing: 0, works: false, stuck: [], isSetUp: false, fault };

  const tried: TriedOut = { project, passing: 0, works: false, stuck: [], isSetUp: true };
  for (const check of project.checks.filter(isVisible)) {
    const checkRun = await project.verifier.observe(view, check);
    const obstacle = !check.optional && (await obstacleIn(project, view, check, checkRun));
    if (obstacle) {
      tried.stuck.push(check);
      tried.fault ??= {
        problem: `\`${check.run}\` cannot finish: ${obstacle.cause}.`,
        log: checkRun.log,
      };
    } else if (isSuiteOf(project, check)) {
      tried.passing += passingIn(checkRun);
      tried.fault ??= faultIn(check, checkRun);
    }
  }

  // Checks that a person wrote may fail on purpose, so of them Ralph asks only that they can run.
  tried.works =
    tried.stuck.length === 0 && (project.config.checks !== undefined || tried.passing > 0);
  if (!tried.works) tried.fault ??= { problem: "No check runs any test.", log: "" };
  return tried;
}

export async function setupFaultIn(
  { workspaces }: Project,
  view: View,
): Promise<TriedOut["fault"]> {
  try {
    await workspaces.use(view, (checkOut) => checkOut("check"));
    return undefined;
  } catch (error) {
    if (!(error instanceof SetupFailed)) throw error;
    return { problem: error.message, log: error.log };
  }
}

/** People and agents name their checks as they like. */
export function isSuiteOf({ config, environment }: Project, { name }: Check): boolean {
  return config.checks !== undefined || environment.recipe.source === "agent" || isSuite(name);
}

export function passingIn({ observed }: Pick<CheckRun, "observed">): number {
  if (observed.killed) return 0;
  return observed.tests ? passedIn(observed.tests).length : Number(isGreen(observed));
}

function faultIn({ run }: Check, { observed, log }: CheckRun): TriedOut["fault"] {
  if (isGreen(observed)) return undefined;
  const { length } = failedIn(observed.tests);
  const how =
    length > 0 ? `${length} of its tests fail` : `it exits with code ${observed.exitCode}`;
  return { problem: `\`${run}\` does not pass: ${how}.`, log };
}
