// Why a past commit was not accepted, in words that a maintainer can act on.

import { areChecksBroken } from "../../contract/assurance.ts";
import { isVisible } from "../../contract/evidence.ts";
import { failedIn, isWholeFile, labelOf, outside } from "../../contract/test-result.ts";
import type { Conclusion } from "../../loop/host.ts";
import { PASSING } from "../../loop/steps/vet-tests.ts";
import type { Project } from "../../verify/project.ts";
import { SetupFailed } from "../../verify/workspace/workspaces.ts";
import { isWorse } from "./check.ts";
import type { Divided } from "./commits.ts";
import type { Result } from "./results.ts";

const MOST_NAMED = 3;

type Explanation = Pick<Result, "cause" | "reason">;

const PASS_ALREADY: Explanation = {
  cause: "tests-pass-already",
  reason: "Its tests pass without its code, so they prove nothing. It may be a refactor.",
};

/** There is no `project` if the run stopped early. */
export async function explain(
  { outcome, reason, state }: Conclusion,
  past: Divided,
  project: Project | undefined,
): Promise<Explanation> {
  if (outcome === "accepted" || outcome === "paused") return { reason };
  if (outcome === "error" || !project || !state) return { cause: "environment", reason };
  if (outcome === "no-change") return PASS_ALREADY;
  if (state.checked?.final && areChecksBroken(state)) return { cause: "environment", reason };

  const failures = state.attempts.filter(({ task, result }) => task && result === "failed");
  const [failed, again] = failures;
  // The second refusal says more, such as that the new test is skipped on this machine.
  if (failed?.summary === PASSING && again) {
    return { cause: "tests-pass-already", reason: again.summary };
  }
  const refusal = state.slices.length > 0 ? reason : (failed?.summary ?? reason);
  const own = await ownFailure(project, past);
  if (own) return own;
  return (await breaksNothing(project, past)) ? PASS_ALREADY : { cause: "other", reason: refusal };
}

/** Whether only old failures are seen with its tests. The run took one of those for the task's. */
async function breaksNothing({ repo, checks, verifier }: Project, past: Divided): Promise<boolean> {
  const { parent } = past;
  const base = await repo.treeOf(parent);
  let hasOldFailure = false;
  for (const check of checks.filter(isVisible)) {
    const { observed: before } = await verifier.observe({ tree: base, parent }, check);
    const now = await verifier.observe({ tree: past.tests, parent }, check).catch(() => undefined);
    if (!now || isWorse(now.observed, before)) return false;
    hasOldFailure ||= failedIn(before.tests).some((test) => !isWholeFile(test));
  }
  return hasOldFailure;
}

/** With a setup of its own, as on a new clone, so that nothing of the loop is to blame. */
async function ownFailure(
  { repo, checks, verifier }: Project,
  { parent, tree }: Divided,
): Promise<Explanation | undefined> {
  const base = { tree: await repo.treeOf(parent), parent };
  try {
    for (const check of checks.filter(isVisible)) {
      const { observed: before } = await verifier.observe(base, check);
      const { observed } = await verifier.observe({ tree, parent, fresh: true }, check);
      if (!isWorse(observed, before)) continue;

      const failing = outside(failedIn(observed.tests), failedIn(before.tests)).map(labelOf);
      const ending = observed.killed ?? `exits with code ${observed.exitCode}`;
      const how = failing.length > 0 ? `fails ${some(failing)}` : ending;
      const reason = `It does not pass its own suite here: \`${check.run}\` ${how}.`;
      return { cause: "own-suite", reason };
    }
  } catch (error) {
    if (!(error instanceof SetupFailed)) throw error;
    return { cause: "environment", reason: `With this commit, setup fails. ${error.message}` };
  }
  return undefined;
}

function some(names: string[]): string {
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}
