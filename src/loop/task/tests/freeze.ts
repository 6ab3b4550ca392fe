// Seeing a task's tests fail before any code is written, and fixing what they must later show.
import * as z from "zod";
import { CheckRecord, Observation } from "../../../contract/evidence.ts";
import type { Proof } from "../../../contract/state.ts";
import { TestResult, union } from "../../../contract/test-result.ts";
import { changesBetween } from "../../../git/trees.ts";
import {
  assess,
  Expectation,
  excluding,
  proving,
  turningGreen,
} from "../../../verify/expectation.ts";
import { type Check, hasFailed, resultOf } from "../../../verify/verifier.ts";
import { checksFor } from "../../trunk/gates.ts";
import { retiredAmong } from "../../trunk/retire.ts";
import type { Footing } from "../../trunk/trunk.ts";
import { feedbackOn } from "../feedback.ts";
import { gatesFor, type Unit, viewOf } from "../unit.ts";
import { listedStandard } from "./listed-check.ts";
import { testerStandard } from "./tester-standard.ts";

const FrozenCheck = z.object({
  name: z.string(),
  kind: CheckRecord.shape.kind,
  run: z.string(),
  timeoutMs: z.number(),
  observed: Observation,
  standard: Expectation,
});
type FrozenCheck = z.infer<typeof FrozenCheck>;

export const Frozen = z.object({
  /** The commit on which the checks were observed. */
  on: z.string(),
  /** The footing with the tests, and no new code. */
  tree: z.string(),
  files: z.array(z.string()),
  checks: z.array(FrozenCheck),
  /** Existing tests that the tester took away. */
  retired: z.array(TestResult),
  /** How the checks failed, in words. */
  failure: z.string(),
});
export type Frozen = z.infer<typeof Frozen>;

export async function freeze(
  unit: Unit,
  footing: Footing,
  tree: string,
  proof: Proof,
): Promise<Frozen> {
  const { run, task } = unit;
  const view = viewOf({ footing, tree });
  const changes = await changesBetween(run.repo, footing.tree, tree);
  const files = changes.map(({ path }) => path);
  const { released = [] } = proof;
  const removed = await retiredAmong(run, footing.gates, { from: footing.tree, view });
  const retired = union(removed, released);
  const frozen = { on: footing.commit, tree, files, checks: [], retired, failure: "" };
  if (task.origin === "repair") return withBrokenChecks(unit, footing, frozen);

  const checks: FrozenCheck[] = [];
  const results = [];
  for (const check of checksFor(run, { ...task, proof })) {
    const sighting = await run.verifier.observe(view, check);
    const { observed } = sighting;
    const standard =
      check.run === task.check
        ? excluding(await listedStandard(unit, footing, observed), retired)
        : excluding(
            await testerStandard(run.repo, observed, { footing, changes, proof }),
            released,
          );
    checks.push({ ...check, observed, standard });
    results.push(resultOf({ ...check, standard }, sighting));
  }
  return { ...frozen, checks, failure: feedbackOn(unit, results) };
}

export async function frozenOnBase(
  { run }: Unit,
  check: Check,
  observed: Observation,
): Promise<Frozen> {
  const on = run.state.base.commit;
  const checks = [{ ...check, observed, standard: turningGreen(observed) }];
  return { on, tree: await run.repo.treeOf(on), files: [], checks, retired: [], failure: "" };
}

/** Whether the check failed, and for more than what failed already. */
export function isRed({ observed, standard }: FrozenCheck): boolean {
  return assess(standard, observed).status === "failed";
}

/** A repair's tests are the checks that fail on the head. */
async function withBrokenChecks(unit: Unit, footing: Footing, frozen: Frozen): Promise<Frozen> {
  const gates = gatesFor(unit, { footing, frozen });
  const { results } = await unit.run.verifier.verify(viewOf({ footing, tree: frozen.tree }), gates);
  const checks = results.filter(hasFailed).flatMap(({ record, observed, failing }) => {
    const gate = gates.find(({ name, kind }) => name === record.name && kind === record.kind);
    if (!gate || !observed) return [];
    const standard = proving(gate.standard, failing);
    return [FrozenCheck.parse({ ...gate, observed, standard })];
  });
  return { ...frozen, checks, failure: feedbackOn(unit, results) };
}
