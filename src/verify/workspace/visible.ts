// The repository as agents and visible checks know it: with no object of a hidden path.
import { join } from "node:path";
import { memoize } from "../../contract/memoize.ts";
import { exportHistory, type History } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";
import { listFiles, withChanges } from "../../git/trees.ts";
import { matcher } from "../scope/globs.ts";

export interface Visible {
  history: History;
  hiddenPaths(tree: string): Promise<string[]>;
  tree(tree: string): Promise<string>;
  /** What stands for a commit of the branch in a work tree's own repository. */
  commit(commit: string): Promise<string>;
}

export async function visiblePart(
  repo: Repository,
  { base, hidden, folder }: { base: string; hidden: string[]; folder: string },
): Promise<Visible> {
  const objects = join(folder, "history");
  if (hidden.length === 0) {
    return {
      history: await exportHistory(repo, base, objects),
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
  return { history: await exportHistory(repo, root, objects), hiddenPaths, tree, commit };
}
