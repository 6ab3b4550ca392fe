// Reading and building trees, with no work tree involved.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Repository } from "./repository.ts";

export const SYMLINK = "120000";
export const SUBMODULE = "160000";

export interface Blob {
  mode: string;
  id: string;
}

export interface Entry extends Blob {
  path: string;
}

/** An added file has no `before`, and a deleted one no `after`. */
export interface Change {
  path: string;
  before?: Blob;
  after?: Blob;
}

/** All files, or those under the `folders`. */
export async function listFiles(
  repo: Repository,
  treeish: string,
  folders: string[] = [],
): Promise<Entry[]> {
  const lines = await repo.fields(["ls-tree", "-r", "-z", treeish, ...folders]);
  return lines.map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
    return { path: line.slice(tab + 1), mode, id };
  });
}

export async function changesBetween(
  repo: Repository,
  from: string,
  to: string,
): Promise<Change[]> {
  if (from === to) return [];
  const fields = await repo.fields(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const changes: Change[] = [];
  for (let i = 0; i < fields.length; i += 2) {
    const [oldMode, newMode, oldId, newId] = (fields[i] ?? "").slice(1).split(" ");
    const path = fields[i + 1] ?? "";
    changes.push({ path, before: blob(oldMode, oldId), after: blob(newMode, newId) });
  }
  return changes;
}

function blob(mode = "", id = ""): Blob | undefined {
  return Number(mode) === 0 ? undefined : { mode, id };
}

export function emptyTree(repo: Repository): Promise<string> {
  return repo.git(["mktree"]);
}

/** Empty for a file that does not exist. */
export async function textOf(repo: Repository, blob: Blob | undefined): Promise<string> {
  if (!blob) return "";
  return new TextDecoder().decode((await repo.run(["cat-file", "blob", blob.id])).stdout);
}

/** `tree` with each changed path set to its new content, whatever it held before. */
export async function withChanges(
  repo: Repository,
  tree: string,
  changes: Change[],
): Promise<string> {
  if (changes.length === 0) return tree;
  const gone = { mode: "0", id: "0".repeat(40) };
  const input = changes.map(({ path, after = gone }) => `${after.mode} ${after.id}\t${path}\0`);
  return editTree(repo, tree, async (index) => {
    await repo.git(["update-index", "-z", "--index-info"], { index, input: input.join("") });
  });
}

/** A patch that `withPatch` can apply, binary files included. */
export async function patchBetween(repo: Repository, from: string, to: string): Promise<Buffer> {
  if (from === to) return Buffer.alloc(0);
  return (await repo.run(["diff-tree", "-p", "--binary", "--full-index", from, to])).stdout;
}

/** Nothing when the patch no longer applies. */
export async function withPatch(
  repo: Repository,
  tree: string,
  patch: Buffer,
): Promise<string | undefined> {
  if (patch.length === 0) return tree;
  let applied = false;
  const result = await editTree(repo, tree, async (index) => {
    const args = ["apply", "--cached", "--whitespace=nowarn"];
    applied = (await repo.run(args, { index, input: patch, answers: [1] })).code === 0;
  });
  return applied ? result : undefined;
}

/** A diff for people and models to read. */
export function diffBetween(repo: Repository, from: string, to: string): Promise<string> {
  return repo.git(["diff-tree", "-p", "--stat", "--find-renames", from, to]);
}

export interface Merge {
  /** Holds conflict markers in the `conflicts`. */
  tree: string;
  conflicts: string[];
}

/** Carries the change from tree `from` to tree `to` over to tree `onto`. */
export async function transplant(
  repo: Repository,
  { from, to, onto }: { from: string; to: string; onto: string },
): Promise<Merge> {
  if (from === onto) return { tree: to, conflicts: [] };
  if (from === to) return { tree: onto, conflicts: [] };
  const base = await repo.commit(from, [], "base");
  const sides = await Promise.all([onto, to].map((tree) => repo.commit(tree, [base], "side")));
  return merge(repo, sides);
}

export async function conflictsBetween(repo: Repository, ...commits: string[]): Promise<string[]> {
  return (await merge(repo, commits)).conflicts;
}

async function merge(repo: Repository, commits: string[]): Promise<Merge> {
  const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories"];
  const args = ["merge-tree", ...flags, "-z", ...commits];
  const [tree = "", ...conflicts] = await repo.fields(args, { answers: [1] });
  return { tree, conflicts };
}

async function editTree(
  repo: Repository,
  tree: string,
  edit: (index: string) => Promise<void>,
): Promise<string> {
  const index = join(repo.dir, `index-${randomUUID()}`);
  try {
    await repo.git(["read-tree", tree], { index });
    await edit(index);
    return await repo.git(["write-tree"], { index });
  } finally {
    await rm(index, { force: true });
  }
}
