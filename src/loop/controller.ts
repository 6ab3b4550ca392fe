import type { Ending } from "../contract/state.ts";
import { driftOf } from "../git/branch-history.ts";
import type { Remote } from "../git/remote.ts";
import { Branch } from "./branch/branch.ts";
import { checkBeforeWork, lastPass, reopenUnmet, repairUnasked } from "./check-head.ts";
import { endingOf } from "./ending.ts";
import { judgeWhole } from "./judge-whole.ts";
import { mapProof } from "./map-proof.ts";
import { askAboutSurvivors } from "./mutants/ask-tester.ts";
import { brainstorm } from "./plan/brainstorm.ts";
import { plan } from "./plan/plan.ts";
import { reproduce } from "./reproduce/reproduce.ts";
import { workThrough } from "./scheduler.ts";
import type { Services } from "./services.ts";
import { workOn } from "./task.ts";

/** Takes a run from wherever its state left off to an ending. Agents propose; this decides. */
export async function control(opened: Omit<Services, "branch">, remote: Remote): Promise<Ending> {
  const { journal, project, policy } = opened;
  await brainstorm(opened);
  const branch = await Branch.open({ project, journal, remote, policy });
  const services = { ...opened, branch };
  if (journal.state.reproducing) return reproduce(services);
  await repairUnasked(services);
  await plan(opened);

  do {
    await checkBeforeWork(services);
    do await workThrough(journal, project.config.parallel, (tasks) => workOn(services, tasks));
    while (await judgeWhole(services));
    await lastPass(services);
    const map = await mapProof({ project, journal, branch }, remote);
    if (map) await askAboutSurvivors(services, map);
  } while ((await branch.followPeople()) || (await reopenUnmet(services)));

  journal.state.drift = await driftOf({ repo: project.repo, remote }, journal.state);
  journal.state.unanswered = [];
  return endingOf(journal.state);
}
