import type { Ending } from "../contract/state.ts";
import { endingOf } from "./ending.ts";
import { mapProof } from "./map-proof.ts";
import { brainstorm } from "./plan/brainstorm.ts";
import { plan } from "./plan/plan.ts";
import type { Run } from "./run.ts";
import { workThrough } from "./scheduler.ts";
import { secureHead } from "./secure-head.ts";
import { reopenUnmet } from "./task/tests/already-met.ts";
import { measureDrift } from "./trunk/branch.ts";
import { Trunk } from "./trunk/trunk.ts";

/** Takes a run from wherever its state left off to an ending. Agents propose; this decides. */
export async function control(run: Run): Promise<Ending> {
  await brainstorm(run);
  const trunk = await Trunk.open(run);
  await plan(run);

  do {
    await secureHead(run, trunk, "before-work");
    await workThrough(run, trunk);
    await secureHead(run, trunk, "final");
    await mapProof(run, trunk);
  } while ((await trunk.followPeople()) || (await reopenUnmet(run, trunk)));

  await measureDrift(run);
  return endingOf(run.state);
}
