// Unverified work is kept in the state ref as patches, and never reaches the branch.
import { changesBetween, patchBetween, withPatch } from "../../git/trees.ts";
import type { Frozen } from "../../verify/frozen.ts";
import { frozenText, readFrozen } from "../../verify/frozen-file.ts";
import type { Candidate } from "../candidate.ts";
import type { Journal } from "../journal.ts";
import type { StepUses } from "../services.ts";

/** Work that was done on the tree `on`, which may no longer be the head's. */
export interface Draft {
  on: string;
  frozen: Frozen;
  tree: string;
}

export function workFolder(taskId: string): string {
  return `work/${taskId}`;
}

export async function saveWork(
  { project: { repo }, journal, task }: StepUses<"project" | "journal">,
  { head, frozen, tree }: Candidate,
): Promise<void> {
  const [tests, code] = await Promise.all([
    patchBetween(repo, head.tree, frozen.tree),
    patchBetween(repo, frozen.tree, tree),
  ]);

  const folder = workFolder(task.id);
  journal.store.stage(`${folder}/frozen.json`, frozenText(head.commit, frozen));
  journal.store.stage(`${folder}/tests.patch`, tests);
  journal.store.stage(`${folder}/work.patch`, code);
  journal.saveSoon(`Save the work on ${task.id}`);
}

export async function loadWork(
  uses: StepUses<"project" | "journal" | "branch" | "policy">,
): Promise<Draft | undefined> {
  const { journal, policy, task } = uses;
  const { repo } = uses.project;
  const { head } = uses.branch;
  const read = (file: string): Promise<Buffer> => savedFile(journal, task.id, file);
  const saved = readFrozen(String(await read("frozen.json")));
  if (!saved) return undefined;

  const isKnown = await repo.isAncestor(saved.parent, head.commit);
  const on = isKnown ? await repo.treeOf(saved.parent) : head.tree;
  const tests = await withPatch(repo, on, await read("tests.patch"));
  if (!tests) return undefined;

  const frozen = { ...saved.frozen, tree: tests };
  const patched = (await withPatch(repo, tests, await read("work.patch"))) ?? tests;

  // The paths that a worker may write can have changed since.
  const changes = await changesBetween(repo, tests, patched);
  const { tree } = await policy.permitCode({ head, frozen, tree: tests }, changes);
  return { on, frozen, tree };
}

/** The test files of the task that this one was split from. They must still fit when it lands. */
export async function reservedFiles({ journal, task }: StepUses<"journal">): Promise<string[]> {
  if (!task.partOf) return [];
  return (
    readFrozen(String(await savedFile(journal, task.partOf, "frozen.json")))?.frozen.files ?? []
  );
}

async function savedFile(journal: Journal, id: string, file: string): Promise<Buffer> {
  return (await journal.store.read(`${workFolder(id)}/${file}`)) ?? Buffer.alloc(0);
}
