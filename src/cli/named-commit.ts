// A commit that the user names, in any way that git understands.
import { simpleGit } from "simple-git";
import { RalphError } from "../contract/errors.ts";
import type { Local } from "./local.ts";

export async function commitNamed({ root }: Local, name: string): Promise<string | undefined> {
  const commit = await simpleGit(root)
    .revparse(["--verify", "--end-of-options", `${name}^{commit}`])
    .catch(() => "");
  return /^[0-9a-f]{40}$/.test(commit) ? commit : undefined;
}

/** Brings it into Ralph's own clone, which already has the user's `head`. */
export async function fetchCommit(
  local: Local,
  { name, commit }: { name: string; commit: string },
  head: string,
): Promise<void> {
  if (await local.repo.isAncestor(commit, head)) return;
  const search = ["for-each-ref", "--count=1", "--format=%(refname)", "--contains", commit];
  const ref = (await simpleGit(local.root).raw(search)).trim();
  if (!ref) throw new RalphError(`${name} is on no branch or tag. Make a branch for it first.`);
  await local.remote.fetchOne(ref);
}
