// Two lockfiles can merge cleanly, line by line, into one that no package manager would write.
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

  const explained = await lockfilesBehind(repo, head, await changesBetween(repo, fork, head));
  const [alone] = lockfiles.filter((path) => !explained.includes(path));
  if (alone) {
    const problem = `Both sides changed ${alone}, and the branch changed no manifest from which to make it anew.`;
    return { problem };
  }

  const view = { tree: merge.unmarked, parent: base };
  const { tree, rejection } = await withLockfiles(project, view, { trusted: base, last: base });
  if (rejection) return rejection;
  const made = await changesBetween(repo, merge.unmarked, tree);
  return { ...merge, unmarked: tree, tree: await withChanges(repo, merge.tree, made) };
}
