// The repository as agents and visible checks know it: with no object of a hidden path.
import { join } from "node:path";
import { RalphError } from "../../contract/errors.ts";
import { matcher } from "../../contract/globs.ts";
import { memoize } from "../../contract/memoize.ts";
import { oneLine } from "../../contract/text.ts";
import type { Clone } from "../../git/clone.ts";
import { Contents, holds, type Missing } from "../../git/contents.ts";
import { exportHistory, type History } from "../../git/history.ts";
import { listFiles, withChanges } from "../../git/trees.ts";

const MOST_NAMED = 3;

export interface Visible {
  history: History;
  /** Which of the base's submodules and LFS files could not be had, each with the remedy. */
  missing: string[];
  /** Why Ralph could not push a change to this path, if it could not. */
  unpushable(path: string): string | undefined;
  hiddenPaths(tree: string): Promise<string[]>;
  tree(tree: string): Promise<string>;
  /** What stands for a commit of the branch in a work tree's own repository. */
  commit(commit: string): Promise<string>;
}

export async function visiblePart(
  { repo, origin, folder }: Clone,
  { base, hidden }: { base: string; hidden: string[] },
): Promise<Visible> {
  const contents = new Contents(repo, origin, base);
  const baseTree = await repo.treeOf(base);
  const { missing } = await contents.layoutOf(baseTree);
  const shared = {
    missing: inWords(missing),
    unpushable: (path: string) => contents.unpushable(path),
  };
  const objects = join(folder, "history");
  if (hidden.length === 0) {
    return {
      ...shared,
      history: await exportHistory(contents, base, objects),
      hiddenPaths: async () => [],
      tree: async (tree) => tree,
      commit: async (commit) => commit,
    };
  }

  const hiddenPaths = memoize((tree: string) => hiddenIn(contents, tree, hidden));
  refuseMissingAmong(await hiddenPaths(baseTree), missing);
  const tree = memoize(async (whole: string) => {
    const deletions = (await hiddenPaths(whole)).map((path) => ({ path }));
    return withChanges(repo, whole, deletions);
  });
  // Any real commit would lead to the hidden files, so the history and its tags are left behind.
  const standIn = async (real: string, parents: string[]): Promise<string> =>
    repo.commit(await tree(await repo.treeOf(real)), parents, "The work so far");
  const root = await standIn(base, []);
  const commit = memoize(async (real: string) => (real === base ? root : standIn(real, [root])));
  return {
    ...shared,
    history: await exportHistory(contents, root, objects),
    hiddenPaths,
    tree,
    commit,
  };
}

/** A submodule that holds a hidden path is hidden as a whole, since its commit leads there. */
async function hiddenIn(contents: Contents, tree: string, globs: string[]): Promise<string[]> {
  const isHidden = matcher(globs);
  const { onDisk, submodules } = await contents.layoutOf(tree);
  const files = (await listFiles(contents.repo, onDisk)).map(({ path }) => path).filter(isHidden);
  const ownerOf = (path: string): string =>
    submodules.find((one) => holds(one, path))?.path ?? path;
  return [
    ...new Set([...files.map(ownerOf), ...submodules.map(({ path }) => path).filter(isHidden)]),
  ];
}

/** A hidden check that lacks its files could never pass, and no agent could learn why. */
function refuseMissingAmong(hidden: string[], missing: Missing[]): void {
  const isHidden = ({ path }: Missing): boolean =>
    hidden.some((one) => `${path}/`.startsWith(`${one}/`));
  const [words] = inWords(missing.filter(isHidden));
  if (words) throw new RalphError(words);
}

function inWords(missing: Missing[]): string[] {
  return [...new Set(missing.map(({ why }) => why))].map((why) => {
    const paths = missing.filter((one) => one.why === why).map(({ path }) => oneLine(path));
    const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
    return `Ralph's checkouts lack ${paths.slice(0, MOST_NAMED).join(", ")}${more}. ${why}`;
  });
}
