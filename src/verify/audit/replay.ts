// Sees a slice's frozen tests fail without its code, and pass with it.
import type { Evidence, Observation } from "../../contract/evidence.ts";
import { kindOf } from "../../contract/task-kind.ts";
import {
  failedIn,
  intersection,
  isWholeFile,
  labelOf,
  outside,
  type TestResult,
  without,
} from "../../contract/test-result.ts";
import { short } from "../../contract/text.ts";
import type { RequiredCheck } from "../check.ts";
import { assess, excluding, isGreen, notProving, turningGreen } from "../expectation.ts";
import { automaticMerge } from "../merge/automatic.ts";
import { checksOfBothSides } from "../merge/both-sides.ts";
import { taskCheck } from "../project.ts";
import { withTestsFrom } from "../scope/test-parts.ts";
import type { View } from "../workspace/workspaces.ts";
import { type Audit, Discrepancy, observe, requirePass } from "./case.ts";
import type { AuditedSlice } from "./commits.ts";

/** A command that was seen to turn green, and what it showed then. */
export interface Replayed {
  run: string;
  commit: string;
  observed: Observation;
  /** The tests that turned green. */
  proof: TestResult[];
}

export async function replay(audit: Audit, slice: AuditedSlice): Promise<Replayed[]> {
  const { commit, evidence } = slice;
  const { frozen, tree, parent, tasks } = evidence;
  const name = `${short(commit)} ${tasks.join(", ")}`;
  if (evidence.merged) {
    await replayMerge(audit, slice, evidence.merged);
    return [];
  }
  const failing = frozen.checks.filter(({ observed }) => !isGreen(observed));
  if (failing.length === 0) {
    audit.tell("note", `${name}: no test failed before it. Only the head's checks cover it.`);
    return [];
  }

  const fresh = audit.state.tasks.some(
    (task) => task.id === tasks[0] && kindOf(task).needsFreshSetup,
  );
  const before = { ...(await beforeItsCode(audit, slice)), fresh };
  const required: RequiredCheck[] = [];
  for (const claim of failing) required.push(await seeFail(audit, slice, before, claim));

  const verdict = await audit.project.verifier.verify({ tree, parent, fresh }, required);
  requirePass(verdict, `commit ${short(commit)}`);
  for (const { run } of required) {
    audit.tell("ok", `${name}: \`${run}\` fails on ${short(frozen.on)} and passes here`);
  }
  return verdict.results.flatMap(({ record: { run }, observed }) => {
    const proof = required.find((check) => check.run === run)?.expectation.proof ?? [];
    return run && observed ? [{ run, commit, observed, proof }] : [];
  });
}

/** The head's checks cover the code of an update. They cannot see a test that it weakened. */
async function replayMerge(audit: Audit, slice: AuditedSlice, base: string): Promise<void> {
  const { project } = audit;
  const { commit, evidence } = slice;
  const merge = await automaticMerge(project, { head: evidence.parent, base });
  const originals = await checksOfBothSides(project, merge, evidence.tree);
  const verdict = await project.verifier.verify(
    { tree: evidence.tree, parent: base },
    [],
    originals,
  );
  requirePass(verdict, `commit ${short(commit)}`);

  const tests =
    originals.length > 0 ? ", and passes both sides' versions of the tests that conflict" : "";
  audit.tell("ok", `${short(commit)} merges the base at ${short(base)}${tests}`);
}

async function beforeItsCode(
  { project }: Audit,
  { commit, evidence }: AuditedSlice,
): Promise<View> {
  const { on, files } = evidence.frozen;
  if (!/^[0-9a-f]+$/.test(on) || !(await project.repo.isAncestor(on, evidence.parent))) {
    throw new Discrepancy(`The tests of commit ${short(commit)} were frozen on another branch.`);
  }
  const old = await project.repo.treeOf(on);
  return { tree: await withTestsFrom(project, old, { source: evidence.tree, files }), parent: on };
}

/** Gives the check with what it must then show on the slice. */
async function seeFail(
  audit: Audit,
  { commit, evidence }: AuditedSlice,
  view: View,
  claim: Evidence["frozen"]["checks"][number],
): Promise<RequiredCheck> {
  const check = taskCheck(audit.project, evidence.tasks.join(", "), claim.run);
  const observed = await observe(audit, view, check);
  const failed = failedIn(observed.tests);
  const left = failedIn(evidence.checks.find(({ run }) => run === claim.run)?.observed?.tests);
  const recorded = without(failedIn(claim.observed.tests), left);
  const claimed = intersection(recorded, claim.proof ?? recorded);
  // What is no part of the proof may be flaky, here as it was in the run.
  const others = claimed.length > 0 ? outside(failed, claimed) : [];
  const green = notProving(turningGreen(observed, left), others);
  const expectation = excluding(green, evidence.frozen.released ?? []);

  const [passing] = outside(claimed, failed).filter((test) => !isWholeFile(test));
  if (passing || assess(expectation, observed).status !== "failed") {
    const what = passing ? labelOf(passing) : `\`${claim.run}\``;
    throw new Discrepancy(
      `${what} does not fail without the code of commit ${short(commit)}, so it proves nothing.`,
    );
  }
  return { ...check, expectation };
}
