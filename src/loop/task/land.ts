// Slices land one at a time: on the newest head, checked there, and committed exactly as checked.
import { BranchMoved } from "../../git/run-store.ts";
import { catchUp, draftOf } from "./catch-up.ts";
import { setbackIn, stepAfter } from "./code/examine.ts";
import { commitSlice, creditEarlierSlice } from "./slice.ts";
import { type Proven, type Step, type Unit, verify } from "./unit.ts";

export function land(unit: Unit, proven: Proven): Promise<Step> {
  const { trunk } = unit;
  return trunk.exclusively(async (): Promise<Step> => {
    const step = proven.work.footing === trunk.footing ? proven : await together(unit, proven);
    if (step.kind !== "proven") return step;

    try {
      if (step.work.tree === trunk.footing.tree) await creditEarlierSlice(unit, step);
      else await commitSlice(unit, step);
      return { kind: "done" };
    } catch (error) {
      if (!(error instanceof BranchMoved)) throw error;
      await trunk.followPeople();
      return step;
    }
  });
}

/** Checks the work with all that has landed since it passed. The judge has seen it already. */
async function together(unit: Unit, proven: Proven): Promise<Step> {
  const step = await catchUp(unit, draftOf(proven.work));
  if (step.kind !== "unchecked") return step;

  const { work } = step;
  const verdict = await verify(unit, work);
  return stepAfter(verdict.passed ? verdict : setbackIn(unit, work, verdict), work, "merger");
}
