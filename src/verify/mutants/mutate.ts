// Tries the mutants of a proof map's changes, and writes what became of them on its hunks.
import type { Hunk } from "../../contract/state.ts";
import { labelOf } from "../../contract/test-result.ts";
import type { Repository } from "../../git/repository.ts";
import type { CodeChange } from "../proof/changes.ts";
import type { ProbeCheck } from "../proof/checks.ts";
import { findingOn, type Probe } from "../proof/probe.ts";
import type { View } from "../workspace/workspaces.ts";
import { chooseMutants, type Mutant } from "./choose.ts";
import { fateOf } from "./fate.ts";

export interface Mapped {
  repo: Repository;
  head: string;
  /** Each hunk has the index of its change. */
  hunks: Hunk[];
  changes: CodeChange[];
  probe: Probe;
  viewOf(tree: string): View;
  /** The checks to run on a hunk's mutants, the likeliest to catch one first. */
  testsOf(hunk: Hunk): Promise<ProbeCheck[]>;
}

/** Updates the hunks in place, so that an interruption loses nothing. Adds to `survivors` too. */
export async function mutate(mapped: Mapped, survivors: Mutant[]): Promise<void> {
  const { repo, head, hunks, probe, viewOf } = mapped;
  const { deadline } = probe;
  const checksByHunk = new Map<number, ProbeCheck[]>();

  for (const mutant of await chooseMutants(repo, { head, hunks, deadline })) {
    if (Date.now() >= deadline) return;
    const checks = checksByHunk.get(mutant.hunk) ?? (await checksThatRun(mapped, mutant.hunk));
    checksByHunk.set(mutant.hunk, checks);
    if (checks.length === 0) continue;

    const fate = await fateOf(viewOf(await mutant.plant()), { ...probe, checks });
    if (fate === "unknown") continue;
    if (fate === "survived") survivors.push(mutant);
    const hunk = hunks[mutant.hunk] as Hunk;
    const tried = (hunk.mutants?.tried ?? 0) + 1;
    hunks[mutant.hunk] = withSurvivors(hunk, mutant.hunk, { tried, survivors });
  }
}

/** The hunk at this index, with those of the `survivors` that are its own. */
export function withSurvivors(
  hunk: Hunk,
  index: number,
  { tried, survivors }: { tried: number; survivors: Mutant[] },
): Hunk {
  const own = survivors
    .filter((mutant) => mutant.hunk === index)
    .map(({ mutation: { kind, line, before, after } }) => ({ kind, line, before, after }));
  const mutants = { tried, survived: own.length };
  return { ...hunk, mutants, survivors: own.length > 0 ? own : undefined };
}

/**
 * None, if the hunk's tests pass with all of it undone. Other checks then guard it, and would
 * catch the mutants that seem to survive.
 */
async function checksThatRun(mapped: Mapped, index: number): Promise<ProbeCheck[]> {
  const { probe, viewOf } = mapped;
  const [hunk, change] = [mapped.hunks[index] as Hunk, mapped.changes[index] as CodeChange];
  const checks = await mapped.testsOf(hunk);
  const pinsIt = ({ check }: ProbeCheck): boolean =>
    [check.run, ...check.expectation.required.map(labelOf)].includes(hunk.test ?? "");
  if (checks.length === 0 || checks.some(pinsIt)) return checks;

  const undone = viewOf(await change.undo());
  for (const one of checks) {
    const { status } = await findingOn(undone, { ...probe, checks: [one] });
    if (status === "pinned" || status === "needed") return checks;
  }
  return [];
}
