// What follows a failure: another attempt, the debugger, a split, or giving up.
import { maySplit, split } from "../../plan/split.ts";
import { catchUp, draftOf } from "../catch-up.ts";
import { saveWork } from "../saved-work.ts";
import { dispute } from "../tests/dispute.ts";
import type { Failing, Step, Unit } from "../unit.ts";
import { diagnose } from "./diagnose.ts";
import {
  attemptsLeft,
  givingUp,
  isStalled,
  ranToItsEnd,
  sinceDiagnosis,
  thisRound,
} from "./progress.ts";
import { writeCode } from "./write-code.ts";

const TIMEOUTS_BEFORE_A_SPLIT = 2;

export async function respond(unit: Unit, failing: Failing): Promise<Step> {
  if (failing.kind === "clashing") return merge(unit, failing);

  const step = await refreshed(unit, failing);
  if (step.kind !== "open") return step;

  const { run, task } = unit;
  const attempts = thisRound(run.state, "worker", task);
  const isDiagnosed = thisRound(run.state, "debugger", task).some(ranToItsEnd);
  const hasStalled = isStalled(sinceDiagnosis(run.state, task));
  if (attemptsLeft(run, task) <= 0 || (hasStalled && isDiagnosed)) {
    throw await givingUp(run, attempts, hasStalled);
  }

  const timeouts = attempts.filter(({ timedOut }) => timedOut).length;
  if (timeouts >= TIMEOUTS_BEFORE_A_SPLIT && (await trySplit(unit, step))) return { kind: "done" };

  const isHalfway = attempts.length >= run.budget.attempts / 2;
  return !isDiagnosed && (hasStalled || isHalfway) ? debug(unit, step) : writeCode(unit, step);
}

async function debug(unit: Unit, step: Failing): Promise<Step> {
  const advice = await diagnose(unit, step);
  // A split keeps the frozen tests, so a wrong one must be mended first.
  if (advice?.dispute) return dispute(unit, step, advice.dispute);
  return advice?.too_large && (await trySplit(unit, step)) ? { kind: "done" } : step;
}

/** The merger has a count of its own, so that a busy branch costs the worker nothing. */
async function merge(unit: Unit, step: Failing): Promise<Step> {
  const { run, task } = unit;
  const failed = thisRound(run.state, "merger", task).filter(({ result }) => result !== "passed");
  const hasStalled = isStalled(failed);
  if (hasStalled || failed.length >= run.budget.attempts) {
    throw await givingUp(run, failed, hasStalled);
  }
  return writeCode(unit, step);
}

/** Builds on what siblings have landed, unless that would take a merge. */
async function refreshed(unit: Unit, step: Failing): Promise<Step> {
  if (step.work.footing.commit === unit.trunk.footing.commit) return step;

  const moved = await catchUp(unit, draftOf(step.work));
  if (moved.kind === "unchecked" || moved.kind === "open") return { ...step, work: moved.work };
  if (moved.kind !== "clashing") return moved;

  // Code that fails is not worth a merge yet. It stays where it was, without conflict markers.
  await saveWork(unit, step.work);
  return step;
}

async function trySplit(unit: Unit, { work }: Failing): Promise<boolean> {
  if (!maySplit(unit) || !(await split(unit))) return false;
  // The parts write the code anew. Only the tests wait for them.
  await saveWork(unit, { ...work, tree: work.frozen.tree });
  return true;
}
