// A task that was already met has no slice, so no test of its is on the branch to guard it.
import type { TaskState } from "../../../contract/state.ts";
import { transplant } from "../../../git/trees.ts";
import type { Run } from "../../run.ts";
import type { Trunk } from "../../trunk/trunk.ts";
import { loadWork, saveWork } from "../saved-work.ts";
import { mark, type Unit } from "../unit.ts";
import { freeze, isRed } from "./freeze.ts";
import type { Tests } from "./vet-tests.ts";

/** Closes the task, and keeps its tests with the saved work. */
export async function closeAsMet(unit: Unit, { footing, frozen }: Tests): Promise<void> {
  await saveWork(unit, { footing, frozen, tree: frozen.tree });
  const reason = "It was already met: the tester's tests passed with no change, twice.";
  mark(unit.tasks, { status: "reviewed", reason, proof: undefined });
}

/** Runs those tests on the head, and reopens each task that it no longer meets. */
export async function reopenUnmet(run: Run, trunk: Trunk): Promise<boolean> {
  const { tasks, checked } = run.state;
  if (!checked || checked.checks.some(({ status }) => status === "failed")) return false;

  const met = tasks.filter(({ status, landed }) => status === "reviewed" && !landed);
  for (const task of met) await checkAgain({ run, trunk, tasks: [task], task });
  return met.some(({ status }) => status === "pending");
}

async function checkAgain(unit: Unit): Promise<void> {
  const { run, task } = unit;
  const { footing } = unit.trunk;
  const draft = await loadWork(unit);
  const check = draft?.frozen.checks.at(-1)?.run;
  if (!draft || !check) return;

  const proof: TaskState["proof"] = { check, covers: [] };
  const tests = { from: draft.on, to: draft.frozen.tree, onto: footing.tree };
  const { tree, conflicts } = await transplant(run.repo, tests);
  const frozen = conflicts.length === 0 && (await freeze(unit, footing, tree, proof));
  if (frozen && !frozen.checks.some(isRed)) return;

  mark([task], { status: "pending", reason: undefined, proof });
  run.journal.say(`${task.id}: it was met, but its tests do not hold on the head`);
}
