// Finding Ralph's commits, and the base under them, after people have worked on a branch.
import { RalphError } from "../contract/errors.ts";
import type { Slice, State } from "../contract/state.ts";
import type { Clone } from "./clone.ts";
import type { Repository } from "./repository.ts";
import { changesBetween, conflictsBetween, patchIdOf } from "./trees.ts";

type Git = Pick<Clone, "repo" | "remote">;

/**
 * Where a slice is now, after a rebase too. One that was amended or squashed is a person's work.
 */
export async function findSlice(
  repo: Repository,
  slice: Slice,
  { base, head }: { base: string; head: string },
): Promise<string | undefined> {
  if (await repo.isAncestor(slice.commit, head)) return slice.commit;
  const search = ["--max-count=1", "--first-parent", "--fixed-strings", `--grep=${slice.evidence}`];
  const twin = await repo.git(["rev-list", ...search, head, `^${base}`]);
  return twin && (await patchIdOf(repo, `${twin}^`, twin)) === slice.patchId ? twin : undefined;
}

/** Whether every file that the commit changed is back as it was. */
export async function isUndone(repo: Repository, commit: string, head: string): Promise<boolean> {
  const before = await repo.treeOf(`${commit}^`);
  const lasting = new Set((await changesBetween(repo, before, head)).map(({ path }) => path));
  return (await changesBetween(repo, before, commit)).every(({ path }) => !lasting.has(path));
}

/** The commit of `baseTip`'s history on which the branch's own commits begin. */
async function startOf(repo: Repository, head: string, baseTip: string): Promise<string> {
  const [oldest] = await repo.commitsBetween(baseTip, head);
  if (!oldest) return head;
  const [parent = ""] = (await repo.git(["log", "-1", "--format=%P", oldest])).split(" ");
  return parent;
}

/** A rebase moves the base. A merge does not, in either direction. */
export async function baseUnder(
  { repo, remote }: Git,
  state: State,
  head: string,
): Promise<string> {
  const { base, branch, slices } = state;
  const tip = await remote.fetchOne(`refs/heads/${base.branch}`);
  const start = tip && (await startOf(repo, head, tip));
  if (await repo.isAncestor(base.commit, head)) {
    if (!start || start === head || !(await repo.isAncestor(base.commit, start))) {
      return base.commit;
    }
    const isMerged = slices[0] && (await repo.isAncestor(slices[0].commit, start));
    return isMerged ? base.commit : start;
  }
  if (start) return start;
  throw new RalphError(`${branch} shares no history with ${base.branch}. Rebase it, then retry.`);
}

/** How far the base's branch has moved on from the run's. */
export async function driftOf(
  { repo, remote }: Git,
  { base, head }: State,
): Promise<State["drift"]> {
  const tip = head && (await remote.fetchOne(`refs/heads/${base.branch}`));
  if (!head || !tip) return undefined;
  const behind = Number(await repo.git(["rev-list", "--count", tip, `^${head}`]));
  return { behind, conflicts: behind > 0 ? await conflictsBetween(repo, head, tip) : [] };
}

/** Where the pull request's diff starts: past the pinned base, once a person has merged it in. */
export async function forkPoint(
  { repo, remote }: Git,
  { base, adopted }: State,
  head: string,
): Promise<string> {
  const tip = adopted.length > 0 && (await remote.fetchOne(`refs/heads/${base.branch}`));
  const shared = tip && (await repo.git(["merge-base", tip, head], { answers: [1] }));
  return shared && (await repo.isAncestor(base.commit, shared)) ? shared : base.commit;
}
