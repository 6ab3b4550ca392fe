// From the bytes in a checkout to what git would store of them.
import { asAdded, isAttributesFile } from "./attributes.ts";
import { type Contents, holds } from "./contents.ts";
import { type Change, changesBetween, isFile, listFiles, withChanges } from "./trees.ts";

/** A folder that `tree` was checked out in. */
export interface CheckedOut {
  tree: string;
  workTree: string;
}

/** `tree` with the changes that were made in the folder, which now holds `written`. */
export async function storedTree(
  contents: Contents,
  at: CheckedOut,
  written: string,
): Promise<string> {
  const { repo } = contents;
  const { onDisk, submodules, hasConversions } = await contents.layoutOf(at.tree);
  const changes = await changesBetween(repo, onDisk, written);
  const mayConvert = hasConversions || changes.some(({ path }) => isAttributesFile(path));
  if (!mayConvert && onDisk === at.tree) return written;

  const own = changes.filter(({ path }) => !submodules.some((one) => holds(one, path)));
  const paths = own.filter(({ after }) => after && isFile(after)).map(({ path }) => path);
  const isWorthAsking = mayConvert && paths.length > 0;
  const added = isWorthAsking ? await asAdded(repo, at, paths) : [];
  if (isWorthAsking) await contents.noteLfsAmong(at.tree, paths);

  const blobs = new Map(added.map(({ path, ...blob }) => [path, blob]));
  const stored = own.map(({ path, after }) => ({ path, after: blobs.get(path) ?? after }));
  // A tree cannot hold a change inside a submodule. Its removal stands for that, and is refused.
  const entered: Change[] = submodules
    .filter((submodule) => changes.some(({ path }) => holds(submodule, path)))
    .map(({ path }) => ({ path }));
  return withChanges(repo, at.tree, [...entered, ...stored]);
}

/** Of the files whose bytes have changed, those that git would store differently. */
export async function storedDifferently(
  contents: Contents,
  at: CheckedOut,
  paths: string[],
): Promise<string[]> {
  if (paths.length === 0) return [];
  const { repo } = contents;
  const { hasConversions, submodules } = await contents.layoutOf(at.tree);
  const own = paths.filter((path) => !submodules.some((submodule) => holds(submodule, path)));
  if (!hasConversions || own.length === 0) return paths;

  const [before, now] = await Promise.all([listFiles(repo, at.tree), asAdded(repo, at, own)]);
  const stored = new Map(before.map(({ path, mode, id }) => [path, `${mode} ${id}`]));
  const same = now.filter(({ path, mode, id }) => stored.get(path) === `${mode} ${id}`);
  const unchanged = new Set(same.map(({ path }) => path));
  return paths.filter((path) => !unchanged.has(path));
}
