// What a proof map would show with more tests, without making all of it again.
import type { Hunk } from "../../contract/state.ts";
import type { ProbeCheck } from "../proof/checks.ts";
import { findingOn } from "../proof/probe.ts";
import type { Mutant } from "./choose.ts";
import { fateOf } from "./fate.ts";
import { type Mapped, withSurvivors } from "./mutate.ts";

export interface MoreTests {
  /** Runs them. It passes on the head with them. */
  check: ProbeCheck;
  addTo(tree: string): Promise<string>;
  /** In milliseconds since 1970. */
  deadline: number;
}

export async function retest(mapped: Mapped, tried: Mutant[], more: MoreTests): Promise<Hunk[]> {
  const { hunks, changes, viewOf } = mapped;
  const probe = { ...mapped.probe, checks: [more.check], deadline: more.deadline };

  const survivors: Mutant[] = [];
  for (const mutant of tried) {
    const view = viewOf(await more.addTo(await mutant.plant()));
    if ((await fateOf(view, probe)) !== "caught") survivors.push(mutant);
  }
  if (survivors.length === tried.length) return hunks;

  const retested = hunks.map((hunk, index) =>
    withSurvivors(hunk, index, { tried: hunk.mutants?.tried ?? 0, survivors }),
  );
  // The report must not go on saying that nothing notices a change, if a new test does.
  for (const [index, { undo }] of changes.entries()) {
    const hunk = retested[index];
    if (hunk?.status !== "unproven") continue;
    retested[index] = {
      ...hunk,
      ...(await findingOn(viewOf(await more.addTo(await undo())), probe)),
    };
  }
  return retested;
}
