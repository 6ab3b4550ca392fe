// A check that the issue lists. Its tests are a person's, and only a person can take them away.
import type { Observation } from "../contract/evidence.ts";
import type { State } from "../contract/state.ts";
import { failedIn, type TestResult, without } from "../contract/test-result.ts";
import { baselineOf } from "./baseline.ts";
import type { Check } from "./check.ts";
import { stillFails, testChangesIn } from "./edited-tests.ts";
import { type Expectation, isGreen, noWorseThan, proving, turningGreen } from "./expectation.ts";
import type { Project } from "./project.ts";
import { removedSince } from "./removed-tests.ts";
import type { View } from "./workspace/workspaces.ts";

/** The check, the branch's base and people's commits on it, and the branch's head. */
export interface Listed extends Pick<State, "base" | "adopted"> {
  check: Check;
  head: View;
}

/** What failed on the base must pass too, even if it has since stopped running. */
export async function listedExpectation(
  project: Project,
  listed: Listed,
  observed: Observation,
): Promise<Expectation> {
  const { awaited } = await failuresOnBase(project, listed);
  return proving(isGreen(observed) ? noWorseThan(observed) : turningGreen(observed), awaited);
}

/** Whether a person has removed, renamed or emptied the tests that failed on the base. */
export async function wasCorrected(project: Project, listed: Listed): Promise<boolean> {
  const { awaited, removed } = await failuresOnBase(project, listed);
  if (removed.length > 0) return true;

  const failure = { checks: [listed.check], tests: awaited, on: listed.base.commit };
  const edits = await testChangesIn(project, listed.adopted, failure.on);
  return edits.length > 0 && !(await stillFails(project, failure, edits));
}

async function failuresOnBase(
  project: Project,
  { check, base, adopted, head }: Listed,
): Promise<{ awaited: TestResult[]; removed: TestResult[] }> {
  const failed = failedIn((await baselineOf(project, base.commit, check)).tests);
  if (adopted.length === 0) return { awaited: failed, removed: [] };

  const removed = await removedSince(project, { from: base.commit, view: head, check }, failed);
  return { awaited: without(failed, removed), removed };
}
