// The repository as agents and visible checks know it: with no object of a hidden path.
import { join } from "node:path";
import { RalphError } from "../../contract/errors.ts";
import { matcher } from "../../contract/globs.ts";
import { memoize } from "../../contract/memoize.ts";
import type { Clone } from "../../git/clone.ts";
import { exportHistory, type History } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";
import { listFiles, SUBMODULE, textOf, withChanges } from "../../git/trees.ts";

export interface Visible {
  history: History;
  /** Why Ralph could not push a change to this path, if it could not. */
  unpushable(path: string): string | undefined;
  hiddenPaths(tree: string): Promise<string[]>;
  tree(tree: string): Promise<string>;
  /** What stands for a commit of the branch in a work tree's own repository. */
  commit(commit: string): Promise<string>;
}

export async function visiblePart(
  { repo, folder }: Clone,
  { base, hidden }: { base: string; hidden: string[] },
): Promise<Visible> {
  await refuseUnsupported(repo, base);
  const unpushable = (): undefined => undefined;
  const objects = join(folder, "history");
  if (hidden.length === 0) {
    return {
      history: await exportHistory(repo, base, objects),
      unpushable,
      hiddenPaths: async () => [],
      tree: async (tree) => tree,
      commit: async (commit) => commit,
    };
  }

  const isHidden = matcher(hidden);
  const hiddenPaths = memoize(async (tree: string) =>
    (await listFiles(repo, tree)).map(({ path }) => path).filter(isHidden),
  );
  const tree = memoize(async (whole: string) => {
    const deletions = (await hiddenPaths(whole)).map((path) => ({ path }));
    return withChanges(repo, whole, deletions);
  });
  // Any real commit would lead to the hidden files, so the history is left behind.
  const standIn = async (real: string, parents: string[]): Promise<string> =>
    repo.commit(await tree(await repo.treeOf(real)), parents, "The work so far");
  const root = await standIn(base, []);
  const commit = memoize(async (real: string) => (real === base ? root : standIn(real, [root])));
  return {
    history: await exportHistory(repo, root, objects),
    unpushable,
    hiddenPaths,
    tree,
    commit,
  };
}

/** Checks would run on a tree with parts missing, and their verdict would mean nothing. */
async function refuseUnsupported(repo: Repository, base: string): Promise<void> {
  const files = await listFiles(repo, base);
  const submodule = files.find(({ mode }) => mode === SUBMODULE);
  if (submodule) {
    throw new RalphError(
      `Ralph does not support submodules, and ${submodule.path} is one. Commit its files, or install it as a package.`,
    );
  }
  for (const file of files.filter(({ path }) => /(^|\/)\.gitattributes$/.test(path))) {
    if (/^[^#\n]*\sfilter=lfs\b/m.test(await textOf(repo, file))) {
      throw new RalphError(
        `Ralph does not support Git LFS, which ${file.path} turns on. Use Ralph in a repository without it.`,
      );
    }
  }
}
