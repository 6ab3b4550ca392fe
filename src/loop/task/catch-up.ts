// Moves work onto the newest commit of the branch.
import { transplant } from "../../git/trees.ts";
import type { Footing } from "../trunk/trunk.ts";
import { type Frozen, freeze, isRed } from "./freeze.ts";
import { saveWork } from "./saved-work.ts";
import { type Code, type Step, type Unit, verify, type Work } from "./unit.ts";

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
  const code = { from: draft.frozen.tree, to: draft.tree };
  const tests = await transplant(run.repo, { from: draft.on, to: code.from, onto: footing.tree });
  if (tests.conflicts.length > 0) return { kind: "untested", code };

  const frozen = await freeze(unit, footing, tests.tree, task.proof ?? { covers: [] });
  const isSatisfied = draft.frozen.checks.some(isRed) && !frozen.checks.some(isRed);
  if (!isSatisfied) return carry(unit, footing, frozen, code);

  // Something that landed meanwhile makes the tests pass. They were seen failing before it.
  const earlier = { ...frozen, on: draft.frozen.on, checks: draft.frozen.checks };
  const work = { footing, frozen: earlier, tree: tests.tree };
  const verdict = await verify(unit, work);
  return verdict.passed ? { kind: "proven", work, verdict } : carry(unit, footing, earlier, code);
}

/** Puts the code, if there is any, on newly frozen tests. */
export async function carry(
  unit: Unit,
  footing: Footing,
  frozen: Frozen,
  code?: Code,
): Promise<Step> {
  const { tree, conflicts } = code
    ? await transplant(unit.run.repo, { ...code, onto: frozen.tree })
    : { tree: frozen.tree, conflicts: [] };
  const work = { footing, frozen, tree };
  await saveWork(unit, work);
  if (conflicts.length > 0) {
    return { kind: "clashing", work, feedback: `These files conflict:\n${conflicts.join("\n")}` };
  }
  const hasCode = code !== undefined && code.from !== code.to;
  return hasCode ? { kind: "unchecked", work } : { kind: "open", work, feedback: frozen.failure };
}
