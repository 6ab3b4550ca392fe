// Reading and building trees, with no work tree involved.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "../contract/digest.ts";
import { forEachFile } from "./batch.ts";
import { editedTree } from "./fast-import.ts";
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

/** As against a link or a submodule. */
export function isFile({ mode }: Blob): boolean {
  return mode.startsWith("100");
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
  const fields = (await repo.rawDiff(from, to)).split("\0");
  const changes: Change[] = [];
  for (let i = 0; i + 1 < fields.length; i += 2) {
    const [oldMode, newMode, oldId, newId] = (fields[i] ?? "").slice(1).split(" ");
    const path = fields[i + 1] ?? "";
    changes.push({ path, before: blob(oldMode, oldId), after: blob(newMode, newId) });
  }
  return changes;
}

function blob(mode = "", id = ""): Blob | undefined {
  return Number(mode) === 0 ? undefined : { mode, id };
}

/** For each file that was moved, the path that it had. */
export async function renamesBetween(
  repo: Repository,
  from: string,
  to: string,
): Promise<Map<string, string>> {
  const flags = ["-r", "-z", "--find-renames", "--diff-filter=R", "--name-status"];
  const fields = await repo.fields(["diff-tree", ...flags, from, to]);
  const origins = new Map<string, string>();
  for (let i = 0; i < fields.length; i += 3) origins.set(fields[i + 2] ?? "", fields[i + 1] ?? "");
  return origins;
}

export function emptyTree(repo: Repository): Promise<string> {
  return repo.git(["mktree"]);
}

/** Empty for a file that does not exist. */
export async function textOf(repo: Repository, blob: Blob | undefined): Promise<string> {
  if (!blob) return "";
  return new TextDecoder().decode(await repo.readBlob(blob.id));
}

/** One character a byte, so that a file in any encoding is written back as it was. */
export async function latin1Of(repo: Repository, blob: Blob | undefined): Promise<string> {
  return blob ? (await repo.readBlob(blob.id)).toString("latin1") : "";
}

/** Gives the new blob's id. */
export function writeBlob(repo: Repository, input: string | Buffer): Promise<string> {
  return repo.git(["hash-object", "-w", "--stdin"], { input });
}

/** By id, the text of those blobs that have fewer than `bytes`. */
export async function smallTexts(
  repo: Repository,
  ids: string[],
  bytes: number,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  await forEachFile(ids, async (id) => {
    if ((await repo.sizeOf(id)) < bytes) texts.set(id, String(await repo.readBlob(id)));
  });
  return texts;
}

/** A file in the format of git's config. Empty if it is not there, or is not valid. */
export async function configIn(
  repo: Repository,
  tree: string,
  path: string,
): Promise<Map<string, string>> {
  const args = ["config", "--no-includes", "--blob", `${tree}:${path}`, "--list", "-z"];
  const settings = await repo.fields(args, { answers: [1, 128] });
  return new Map(settings.map((setting) => setting.split("\n", 2) as [string, string]));
}

/** `tree` with each changed path set to its new content, whatever it held before. */
export async function withChanges(
  repo: Repository,
  tree: string,
  changes: Change[],
): Promise<string> {
  return changes.length === 0 ? tree : editedTree(repo, tree, changes);
}

/** A patch that `withPatch` can apply, binary files included. */
export async function patchBetween(repo: Repository, from: string, to: string): Promise<Buffer> {
  if (from === to) return Buffer.alloc(0);
  return (await repo.run(["diff-tree", "-p", "--binary", "--full-index", from, to])).stdout;
}

/** Names what was added and removed, wherever in its files. Git's own id ignores indentation. */
export async function patchIdOf(repo: Repository, from: string, to: string): Promise<string> {
  const { stdout } = await repo.run(["diff-tree", "-p", "--binary", "--unified=0", from, to]);
  return sha256(stdout.toString("latin1").replace(/^(index|@@) .*$/gm, ""));
}

/** Undefined when the patch no longer applies. */
export async function withPatch(
  repo: Repository,
  tree: string,
  patch: Buffer,
): Promise<string | undefined> {
  if (patch.length === 0) return tree;
  const index = join(repo.dir, `index-${randomUUID()}`);
  try {
    await repo.git(["read-tree", tree], { index });
    const apply = ["apply", "--cached", "--whitespace=nowarn"];
    const { code } = await repo.run(apply, { index, input: patch, answers: [1] });
    return code === 0 ? await repo.git(["write-tree"], { index }) : undefined;
  } finally {
    await rm(index, { force: true });
  }
}

/** A diff for people and models to read. */
export async function diffBetween(repo: Repository, from: string, to: string): Promise<string> {
  return String(
    await repo.runCached(["diff-tree", "-p", "--stat", "--find-renames", from, to]),
  ).trimEnd();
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

/** The markers also show what the lines were before either side changed them. */
export function mergeCommits(repo: Repository, commits: [string, string]): Promise<Merge> {
  return merge(repo, commits, ["-c", "merge.conflictStyle=diff3"]);
}

async function merge(repo: Repository, commits: string[], config: string[] = []): Promise<Merge> {
  const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories"];
  const args = [...config, "merge-tree", ...flags, "-z", ...commits];
  const [tree = "", ...conflicts] = await repo.fields(args, { answers: [1] });
  return { tree, conflicts };
}

export function byPath(changes: Change[]): Map<string, Change> {
  return new Map(changes.map((change) => [change.path, change]));
}
