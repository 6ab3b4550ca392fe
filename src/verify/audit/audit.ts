// Reproduces a run's evidence, with no agent. The cheap steps come first.

import { hasSucceeded } from "../../contract/state.ts";
import { isPlanned } from "../../contract/task-kind.ts";
import { checksOf, isClosed, isSetAside, type TaskState } from "../../contract/task-state.ts";
import { count, short } from "../../contract/text.ts";
import { isGreen } from "../expectation.ts";
import { mendedCheck, seeWaver } from "../mended.ts";
import { taskCheck } from "../project.ts";
import { type Audit, Discrepancy, observe, requirePass, viewAt } from "./case.ts";
import { readSlices } from "./commits.ts";
import { differencesIn } from "./differences.ts";
import { checkHead } from "./head.ts";
import { checksLeftOut } from "./left-out.ts";
import { readRecords } from "./records.ts";
import { type Replayed, replay } from "./replay.ts";

/**
 * Throws a `Discrepancy` at the first claim that does not hold. Gives the names of the recorded
 * checks that it could not run, since the config read here lacks them.
 */
export async function reproduce(audit: Audit): Promise<{ leftOut: string[] }> {
  const { ending, tasks } = audit.state;
  const undone = tasks.find((task) => !isClosed(task));
  if (undone && hasSucceeded(audit.state)) {
    throw new Discrepancy(`The run is called ${ending?.outcome}, but ${undone.id} is not done.`);
  }

  const slices = await readSlices(audit);
  audit.tell("ok", `${count(slices.length, "slice")}: trees, trailers and evidence agree`);

  // Said before any check runs, since a difference may be why one fails.
  const records = await readRecords(audit, slices);
  for (const difference of await differencesIn(audit.project, records)) {
    audit.tell("note", difference);
  }

  const replayed: Replayed[] = [];
  for (const slice of slices) replayed.push(...(await replay(audit, slice)));

  for (const task of tasks) {
    if (isSetAside(task)) {
      audit.tell("note", `${task.id} is ${task.status}, so the head need not meet it.`);
    }
    // A repair's checks are the repository's own, hidden ones too.
    if (task.status !== "verified" || !isPlanned(task)) continue;
    if (!slices.some(({ evidence }) => evidence.tasks.includes(task.id))) {
      audit.tell("note", `${task.id} has no slice of its own. Read whether its check fits it.`);
    }
    const isReplayed = replayed.some(({ run }) => checksOf(task).includes(run));
    if (task.proof?.wasFlaky) await seeFlakyFixed(audit, task);
    else if (!isReplayed) await seeOnceFailing(audit, task);
  }
  await checkHead(audit, replayed);
  return { leftOut: checksLeftOut(audit.project.checks, records) };
}

/** Whether a test wavers depends on the machine, so only a failure after the fix is a discrepancy. */
async function seeFlakyFixed(audit: Audit, { id, proof, landed }: TaskState): Promise<void> {
  if (!proof?.wasFlaky || !proof.check || !landed?.failedOn) {
    throw new Discrepancy(`Task ${id} is called verified, but its runs are not on record.`);
  }
  const { verifier } = audit.project;
  const check = taskCheck(audit.project, id, proof.check);
  const before = await viewAt(audit, landed.failedOn);
  const mended = await mendedCheck(verifier, before, check, proof.wasFlaky);
  const verdict = await verifier.verify(await viewAt(audit, landed.commit), [mended]);
  requirePass(verdict, `commit ${short(landed.commit)}`);

  const after = `\`${check.run}\` passes ${mended.repeats} times in a row`;
  if (await seeWaver(verifier, before, check)) audit.tell("ok", `${id}: ${after}, and was flaky`);
  else audit.tell("note", `${id}: ${after}, but was not seen to be flaky before, on this machine.`);
}

/** For a task that has no slice of its own, because another task's slice met it. */
async function seeOnceFailing(audit: Audit, task: TaskState): Promise<void> {
  const { project, state, head } = audit;
  const { commit: base } = state.base;
  for (const commit of [base, ...(await project.repo.commitsBetween(base, head))]) {
    for (const run of checksOf(task)) {
      const check = taskCheck(project, task.id, run);
      if (isGreen(await observe(audit, await viewAt(audit, commit), check))) continue;
      return audit.tell("ok", `${task.id}: \`${run}\` fails on ${short(commit)}`);
    }
  }
  throw new Discrepancy(`Task ${task.id} is called verified, but no check of it ever fails.`);
}
