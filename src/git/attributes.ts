// What .gitattributes asks of a file: other line ends, `$Id$`, or another encoding. Git converts
// them itself. A `filter` is only ever read, since no config defines its program.
import { randomUUID } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { forEachFile } from "./batch.ts";
import { commitFiles, type Files } from "./fast-import.ts";
import type { GitOptions, Repository } from "./repository.ts";
import type { Entry } from "./trees.ts";

/** By name. A value is "set", "unset" or the text after the equals sign. */
export type Attributes = Record<string, string | undefined>;

export function isAttributesFile(path: string): boolean {
  return /(^|\/)\.gitattributes$/.test(path);
}

export function isConvertedOnCheckout(attributes: Attributes): boolean {
  const { eol, ident, "working-tree-encoding": encoding } = attributes;
  return eol === "crlf" || ident === "set" || encoding !== undefined;
}

/** What the tree's .gitattributes files say of the `paths`, which need not be in it. */
export async function attributesOf(
  repo: Repository,
  tree: string,
  paths: string[],
): Promise<Map<string, Attributes>> {
  const folders = new Set(paths.flatMap(foldersAbove));
  const files: Files = new Map();
  await forEachFile([...folders], async (folder) => {
    const path = posix.join(folder, ".gitattributes");
    const content = await repo.readFile(tree, path);
    if (content) files.set(path, content);
  });
  if (files.size === 0) return new Map();

  // An index of these alone is quick to make, however large the tree is.
  const rules = await commitFiles(repo, { parent: undefined, message: "", files });
  return withIndexOf(repo, rules, async (at) => {
    const args = ["check-attr", "--cached", "--all", "-z", "--stdin"];
    const fields = await repo.fields(args, { ...at, input: nulEnded(paths) });
    const found = new Map<string, Attributes>();
    for (let i = 0; i < fields.length; i += 3) {
      const [path = "", name = "", value] = fields.slice(i, i + 3);
      found.set(path, { ...found.get(path), [name]: value });
    }
    return found;
  });
}

/** For each of the tree's `paths`, a blob of the bytes that a clone has on disk. */
export function asCheckedOut(repo: Repository, tree: string, paths: string[]): Promise<string[]> {
  return withIndexOf(repo, tree, async (at) => {
    const args = ["checkout-index", "--temp", "-z", "--stdin"];
    const written = await repo.fields(args, { ...at, input: nulEnded(paths) });
    return repo.storeFiles(written.map((line) => join(at.workTree, line.split("\t")[0] ?? "")));
  });
}

/**
 * What `git add` would store for the `paths` of a folder that `tree` was checked out in. A file
 * that is gone, or that git cannot read or convert, is left out.
 */
export function asAdded(
  repo: Repository,
  { tree, workTree }: { tree: string; workTree: string },
  paths: string[],
): Promise<Entry[]> {
  return withIndexOf(repo, tree, async (at) => {
    async function add(some: string[]): Promise<string[]> {
      const args = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
      const { code } = await repo.run(args, {
        ...at,
        workTree,
        input: nulEnded(some),
        answers: [128],
      });
      if (code === 0) return some;
      if (some.length === 1) return [];
      // One bad file fails the whole command.
      const half = Math.floor(some.length / 2);
      return [...(await add(some.slice(0, half))), ...(await add(some.slice(half)))];
    }

    const added = new Set(await add(paths));
    return (await repo.fields(["ls-files", "--stage", "-z"], at)).flatMap((line) => {
      const [mode = "", id = ""] = line.split(" ");
      const path = line.slice(line.indexOf("\t") + 1);
      return added.has(path) ? { path, mode, id } : [];
    });
  });
}

/** The work tree is empty, so git finds the attributes in the index. */
async function withIndexOf<Result>(
  repo: Repository,
  tree: string,
  work: (at: GitOptions & { workTree: string }) => Promise<Result>,
): Promise<Result> {
  const folder = join(repo.dir, `attributes-${randomUUID()}`);
  const at = { index: join(folder, "index"), workTree: join(folder, "files"), converts: true };
  await mkdir(at.workTree, { recursive: true });
  try {
    await repo.git(["read-tree", tree], at);
    return await work(at);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

function nulEnded(paths: string[]): string {
  return paths.map((path) => `${path}\0`).join("");
}
