// The tests that a planner wrote for its only task, kept until that task starts.
import { readJson } from "../../contract/json.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { type Change, changesBetween, patchBetween, withPatch } from "../../git/trees.ts";
import { TesterAnswer } from "../../roles/tester.ts";
import type { StepUses, Uses } from "../services.ts";
import { workFolder } from "./saved-work.ts";

/** What a tester, or a planner in its place, has handed in. */
export interface Written {
  answer: TesterAnswer;
  changes: Change[];
  isPlanners?: boolean;
}

/** A planner may have tried the fix to check its tests. Only what a tester may write is kept. */
export async function keepPlannedTests(
  { project, journal, policy }: Uses<"project" | "journal" | "policy">,
  task: TaskState,
  { tree, answer, changes }: Written & { tree: string },
): Promise<void> {
  const permitted = await policy.permitTests(task, tree, changes);
  const patch = await patchBetween(project.repo, tree, permitted.tree);
  const folder = workFolder(task.id);
  journal.store.stage(`${folder}/planned.patch`, patch);
  journal.store.stage(`${folder}/planned.json`, JSON.stringify({ version: 1, ...answer }));
}

/** They are offered once. If they will not do, the tester writes its own. */
export async function takePlannedTests(
  { project: { repo }, journal: { store }, task }: StepUses<"project" | "journal">,
  tree: string,
): Promise<Written | undefined> {
  const folder = workFolder(task.id);
  const answer = readJson((await store.read(`${folder}/planned.json`))?.toString(), TesterAnswer);
  const patch = answer && (await store.read(`${folder}/planned.patch`));
  if (!answer || !patch) return undefined;
  for (const file of ["planned.json", "planned.patch"]) store.stage(`${folder}/${file}`, null);

  const patched = await withPatch(repo, tree, patch);
  if (!patched) return undefined;
  return { answer, changes: await changesBetween(repo, tree, patched), isPlanners: true };
}
