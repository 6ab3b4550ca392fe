// The ways in which a task begins without the tester.
import { noteFlaky, noteFlakyOnBase } from "../../contract/state.ts";
import { kindOf } from "../../contract/task-kind.ts";
import { baselineOf } from "../../verify/baseline.ts";
import { isGreen, turningGreen } from "../../verify/expectation.ts";
import { frozenOn, isRed } from "../../verify/frozen.ts";
import { listedCheckOf } from "../../verify/project.ts";
import { seeFail } from "../../verify/red.ts";
import { stored } from "../agents/attempts.ts";
import { lastWriterOf } from "../machine/progress.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import type { Uses } from "../services.ts";
import { carry, moveToHead } from "./catch-up.ts";
import { type FreezeUses, freeze } from "./freeze.ts";
import { loadWork } from "./saved-work.ts";

export async function resume(uses: FreezeUses & Uses<"policy">): Promise<Result> {
  const { journal, task } = uses;
  const draft = task.proof && (await loadWork(uses));
  if (!draft) return { kind: "nothing-saved" };

  const moved = await moveToHead(uses, draft);
  const last = lastWriterOf(journal.state, task);
  if (moved.kind !== "frozen" || !last) return moved;
  return { ...moved, feedback: await stored(journal, last, "feedback.md") };
}

export async function skipTests(
  uses: FreezeUses,
  { outdated }: StepOf<"skip-tests">,
): Promise<Result> {
  const { journal, branch, task } = uses;
  const { head } = branch;
  task.proof ??= { covers: [] };
  const frozen = await freeze(uses, head, head.tree, task.proof);

  const onlyWavered = !frozen.failure && frozen.flaky.length > 0;
  if (kindOf(task).startsWith !== "failing-head" || !onlyWavered) {
    return carry(uses, { head, frozen }, outdated?.code);
  }
  noteFlaky(journal.state, frozen.flaky);
  return { kind: "untested", flaky: frozen.flaky };
}

export async function tryListedCheck(uses: FreezeUses): Promise<Result> {
  const { project, journal, task } = uses;
  const on = journal.state.base.commit;
  task.proof = undefined;
  const listed = listedCheckOf(project, task);
  const onBase = listed && (await baselineOf(project, on, listed));
  // A check that passes already, or has no test to run, proves nothing about the task.
  if (!onBase || isGreen(onBase) || onBase.tests?.length === 0) return { kind: "untested" };

  const tree = await project.repo.treeOf(on);
  const { check, flaky } = await seeFail(project, { tree, parent: on }, listed, turningGreen);
  noteFlakyOnBase(journal.state, flaky);
  if (!isRed(check)) return { kind: "untested" };

  task.proof = { covers: [] };
  const frozen = { ...frozenOn(on, tree), checks: [check], flaky };
  return moveToHead(uses, { on: tree, frozen, tree });
}
