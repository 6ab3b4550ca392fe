// Two lockfiles can merge cleanly, line by line, into one that no package manager would write.
import { short } from "../../contract/text.ts";
import type { Repository } from "../../git/repository.ts";
import { changesBetween, withChanges } from "../../git/trees.ts";
import { lockfilesBehind, withLockfiles } from "../lockfiles.ts";
import type { Project } from "../project.ts";
import type { AutomaticMerge } from "./automatic.ts";

/**
 * Brings the base's lockfiles up to date with the merged manifests. Where a manifest conflicts,
 * that happens once more when the merger has resolved it.
 */
export async function withNewLockfiles(
  project: Project,
  merge: AutomaticMerge,
): Promise<AutomaticMerge | { problem: string }> {
  const { repo } = project;
  const { fork, head, base, lockfiles } = merge;
  if (lockfiles.length === 0) return merge;

  for (const commit of await repo.commitsBetween(fork, head)) {
    const [alone] = await changedAlone(repo, commit, lockfiles);
    if (alone) {
      const problem = `Both sides changed ${alone}. Making it anew would undo ${short(commit)}, which changed it and no manifest.`;
      return { problem };
    }
  }

  const view = { tree: merge.unmarked, parent: base };
  const { tree, rejection } = await withLockfiles(project, view, { trusted: base, last: base });
  if (rejection) return rejection;
  const made = await changesBetween(repo, merge.unmarked, tree);
  return { ...merge, unmarked: tree, tree: await withChanges(repo, merge.tree, made) };
}

async function changedAlone(
  repo: Repository,
  commit: string,
  lockfiles: string[],
): Promise<string[]> {
  // A merge brings the base's changes, which are kept.
  if ((await repo.git(["log", "-1", "--format=%P", commit])).includes(" ")) return [];
  const changes = await changesBetween(repo, `${commit}^`, commit);
  const explained = await lockfilesBehind(repo, commit, changes);
  return changes
    .map(({ path }) => path)
    .filter((path) => lockfiles.includes(path) && !explained.includes(path));
}
