// A check that the issue lists. Its tests are a person's, and only a person can take them away.
import type { Observation } from "../../../contract/evidence.ts";
import { failedIn, type TestResult, without } from "../../../contract/test-result.ts";
import {
  type Expectation,
  isGreen,
  noWorseThan,
  proving,
  turningGreen,
} from "../../../verify/expectation.ts";
import { removedSince } from "../../../verify/removed-tests.ts";
import { stillFails, testChangesByPeople } from "../../trunk/edited-tests.ts";
import { listedCheckOf } from "../../trunk/gates.ts";
import { baseline } from "../../trunk/standing.ts";
import type { Footing } from "../../trunk/trunk.ts";
import { type Unit, viewOf } from "../unit.ts";

/** What failed on the base must pass too, even if it has since stopped running. */
export async function listedStandard(
  unit: Unit,
  footing: Footing,
  observed: Observation,
): Promise<Expectation> {
  const { awaited } = await failuresOnBase(unit, footing);
  return proving(isGreen(observed) ? noWorseThan(observed) : turningGreen(observed), awaited);
}

/** Once a person has removed, renamed or emptied the tests that failed, that proves nothing. */
export async function wasCorrected(unit: Unit, footing: Footing): Promise<boolean> {
  const { run, task } = unit;
  const { awaited, withdrawn } = await failuresOnBase(unit, footing);
  if (withdrawn.length > 0) return true;

  const check = listedCheckOf(run, task);
  if (!check) return false;

  const failure = { checks: [check], tests: awaited, on: run.state.base.commit };
  const edits = await testChangesByPeople(run, failure.on);
  return edits.length > 0 && !(await stillFails(run, failure, edits));
}

async function failuresOnBase(
  { run, task }: Unit,
  footing: Footing,
): Promise<{ awaited: TestResult[]; withdrawn: TestResult[] }> {
  const check = listedCheckOf(run, task);
  const failed = check ? failedIn((await baseline(run, check)).tests) : [];
  if (!check || run.state.adopted.length === 0) return { awaited: failed, withdrawn: [] };

  const view = viewOf({ footing, tree: footing.tree });
  const withdrawn = await removedSince(run, { from: run.state.base.commit, view, check }, failed);
  return { awaited: without(failed, withdrawn), withdrawn };
}
