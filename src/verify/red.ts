// Seeing a task's tests fail without its code: not once, which may be luck, but every time.
import type { Observation } from "../contract/evidence.ts";
import { type Check, type CheckResult, resultOf } from "./check.ts";
import { type Expectation, notProving } from "./expectation.ts";
import { flakyNamesIn, flakyTestsIn, isFailureSettled, mostTelling, TRIES } from "./flaky.ts";
import { type Frozen, type FrozenCheck, isRed } from "./frozen.ts";
import type { Project } from "./project.ts";
import { withTestsFrom } from "./scope/test-parts.ts";
import type { View } from "./workspace/workspaces.ts";

type Tools = Pick<Project, "repo" | "scope" | "verifier">;

export interface Red {
  check: FrozenCheck;
  result: CheckResult;
  flaky: string[];
}

/**
 * Runs the check until it is plain whether it always fails. What wavers is left out of the proof.
 */
export async function seeFail(
  { verifier }: Pick<Tools, "verifier">,
  view: View,
  check: Check,
  expect: (observed: Observation) => Expectation | Promise<Expectation>,
  tries = TRIES,
): Promise<Red> {
  const runs = await verifier.repeat(view, check, (runs) => isFailureSettled(runs, tries));
  const run = mostTelling(runs);
  const expectation = notProving(await expect(run.observed), flakyTestsIn(runs));
  const frozen = { ...check, observed: run.observed, expectation };
  return { check: frozen, result: resultOf(frozen, run), flaky: flakyNamesIn(check, runs) };
}

/**
 * Runs the tests without the code once more, now that they have passed with it. Runs in a row can
 * all fail for a reason that has since gone away, such as a service that was down.
 */
export async function seeFailAgain(
  tools: Tools,
  frozen: Frozen,
  fresh: boolean,
): Promise<{ stillFails: boolean; flaky: string[] }> {
  const red = frozen.checks.filter(isRed);
  if (red.length === 0) return { stillFails: true, flaky: [] };

  const view = { ...(await withTestsAlone(tools, frozen)), fresh };
  const seen: Red[] = [];
  for (const check of red) {
    seen.push(await seeFail(tools, view, check, () => check.expectation, TRIES + 1));
  }
  return {
    stillFails: seen.some(({ check }) => isRed(check)),
    flaky: seen.flatMap(({ flaky }) => flaky),
  };
}

/** The commit `on`, with the tests that `tree` has, and none of its newer code. */
async function withTestsAlone(
  tools: Pick<Tools, "repo" | "scope">,
  { on, files, tree }: Pick<Frozen, "on" | "files" | "tree">,
): Promise<View> {
  const base = await tools.repo.treeOf(on);
  return { tree: await withTestsFrom(tools, base, { source: tree, files }), parent: on };
}
