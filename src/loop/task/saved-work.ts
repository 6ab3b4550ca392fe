// Unverified work is kept in the state ref as patches, and never reaches the branch.
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { changesBetween, patchBetween, withPatch } from "../../git/trees.ts";
import type { Run } from "../run.ts";
import type { Draft } from "./catch-up.ts";
import { permit } from "./permit.ts";
import { Frozen } from "./tests/freeze.ts";
import type { Unit, Work } from "./unit.ts";

const Saved = z.object({ version: z.literal(1), parent: z.string(), frozen: Frozen });

export function workFolder(taskId: string): string {
  return `work/${taskId}`;
}

export async function saveWork(unit: Unit, { footing, frozen, tree }: Work): Promise<void> {
  const { repo, journal } = unit.run;
  const [tests, code] = await Promise.all([
    patchBetween(repo, footing.tree, frozen.tree),
    patchBetween(repo, frozen.tree, tree),
  ]);

  const saved: z.infer<typeof Saved> = { version: 1, parent: footing.commit, frozen };
  const folder = workFolder(unit.task.id);
  journal.store.stage(`${folder}/frozen.json`, `${JSON.stringify(saved, null, 1)}\n`);
  journal.store.stage(`${folder}/tests.patch`, tests);
  journal.store.stage(`${folder}/work.patch`, code);
  journal.saveSoon(`Save the work on ${unit.task.id}`);
}

export async function loadWork(unit: Unit): Promise<Draft | undefined> {
  const { repo } = unit.run;
  const { footing } = unit.trunk;
  const read = (file: string): Promise<Buffer> => savedFile(unit.run, unit.task.id, file);
  const saved = readJson(String(await read("frozen.json")), Saved);
  if (!saved) return undefined;

  const isKnown = await repo.isAncestor(saved.parent, footing.commit);
  const on = isKnown ? await repo.treeOf(saved.parent) : footing.tree;
  const tests = await withPatch(repo, on, await read("tests.patch"));
  if (!tests) return undefined;

  const frozen = { ...saved.frozen, tree: tests };
  const patched = (await withPatch(repo, tests, await read("work.patch"))) ?? tests;

  // The paths that a worker may write can have changed since.
  const changes = await changesBetween(repo, tests, patched);
  const { tree } = await permit(unit, "worker", { footing, frozen, tree: tests }, changes);
  return { on, frozen, tree };
}

/** The test files of the task that this one was split from. They must still fit when it lands. */
export async function reservedFiles({ run, task }: Unit): Promise<string[]> {
  if (!task.partOf) return [];
  const text = String(await savedFile(run, task.partOf, "frozen.json"));
  return readJson(text, Saved)?.frozen.files ?? [];
}

async function savedFile({ journal }: Run, id: string, file: string): Promise<Buffer> {
  return (await journal.store.read(`${workFolder(id)}/${file}`)) ?? Buffer.alloc(0);
}
