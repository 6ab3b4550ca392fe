// Moves work onto the newest commit of the branch.
import { transplant } from "../../git/trees.ts";
import { saveWork } from "./saved-work.ts";
import { type Frozen, freeze, isRed } from "./tests/freeze.ts";
import { wasCorrected } from "./tests/listed-check.ts";
import { type Span, type Step, type Unit, verify, type Work } from "./unit.ts";

/** Work that was done on the tree `on`. */
export interface Draft {
  on: string;
  frozen: Frozen;
  tree: string;
}

export function draftOf({ footing, frozen, tree }: Work): Draft {
  return { on: footing.tree, frozen, tree };
}

export async function catchUp(unit: Unit, draft: Draft): Promise<Step> {
  const { run, trunk, task } = unit;
  const { footing } = trunk;
  const tests = { from: draft.on, to: draft.frozen.tree };
  const code = { from: draft.frozen.tree, to: draft.tree };

  const { tree, conflicts } = await transplant(run.repo, { ...tests, onto: footing.tree });
  if (conflicts.length > 0) return { kind: "untested", outdated: { tests, code } };

  const frozen = await freeze(unit, footing, tree, task.proof ?? { covers: [] });
  const isSatisfied = draft.frozen.checks.some(isRed) && !frozen.checks.some(isRed);
  if (!isSatisfied) return carry(unit, { footing, frozen }, code);

  // Tests that fail and then pass on one commit are flaky. They prove as little as corrected ones.
  const isVoid = draft.frozen.on === footing.commit || (await wasCorrected(unit, footing));
  if (isVoid) return { kind: "untested", outdated: { tests, code } };

  // Something that landed meanwhile makes the tests pass. They were seen failing before it.
  const earlier = { ...frozen, on: draft.frozen.on, checks: draft.frozen.checks };
  const work = { footing, frozen: earlier, tree };
  const verdict = await verify(unit, work);
  return verdict.passed ? { kind: "proven", work, verdict } : carry(unit, work, code);
}

/** Puts the code, if there is any, on newly frozen tests. */
export async function carry(
  unit: Unit,
  { footing, frozen }: Omit<Work, "tree">,
  code: Span = { from: frozen.tree, to: frozen.tree },
): Promise<Step> {
  const { tree, conflicts } = await transplant(unit.run.repo, { ...code, onto: frozen.tree });
  const work = { footing, frozen, tree };
  await saveWork(unit, work);

  if (conflicts.length > 0) {
    return { kind: "clashing", work, feedback: `These files conflict:\n${conflicts.join("\n")}` };
  }
  const needsWorker = code.from === code.to && !unit.task.proof?.isTestsOnly;
  if (needsWorker) return { kind: "open", work, feedback: frozen.failure };
  return { kind: "unchecked", work, author: "worker" };
}
