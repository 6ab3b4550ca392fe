// Whether the tester may be asked about surviving mutants.
import type { State } from "../../contract/state.ts";
import { unaskedRound } from "../../contract/unasked.ts";
import { endingOf } from "../ending.ts";

/** Once a run. A retry that only checks finished work again must call no agent. */
export function isDue(state: State): boolean {
  if (unaskedRound(state)) return false;
  const hasWorked = state.attempts.some(
    ({ role, round }) => round === state.round && role !== "planner" && role !== "setup",
  );
  return !state.mutantTests && hasWorked && endingOf(state).outcome === "accepted";
}
