import { RalphError } from "../../contract/errors.ts";
import type { Clone } from "../../git/clone.ts";
import { type GitHub, REPEATABLE } from "../api/client.ts";

export const CANNOT_SIGN =
  "This repository requires signed commits, and GitHub signs none for a personal token. " +
  "Use the job's own token or an App's.";

/**
 * Has GitHub make a signed copy of a commit, and fetches it.
 *
 * The commit is pushed to a ref outside `refs/heads/`, where branch rules do not apply. The copy
 * then points at the same tree that was checked, and costs two API requests whatever its size.
 */
export async function signedCopy(
  { api, repo }: GitHub,
  clone: Clone,
  name: string,
  commit: string,
): Promise<string> {
  const ref = `refs/ralph-signing/${name}`;
  const leftOver = (await clone.remote.list([ref])).get(ref);
  await clone.remote.push([{ ref, from: leftOver, to: commit }]);

  const original = await readCommit(clone, commit);
  // GitHub signs only when it is left to name the author and the committer.
  const { data: signed } = await api.git.createCommit({ ...repo, ...REPEATABLE, ...original });
  await api.git.updateRef({
    ...repo,
    ref: ref.slice("refs/".length),
    sha: signed.sha,
    force: true,
  });
  await clone.remote.fetch([ref]);
  await clone.remote.remove(ref);

  if (signed.verification?.verified === false) throw new RalphError(CANNOT_SIGN);
  const fetched = await readCommit(clone, signed.sha);
  if (fetched.tree !== original.tree || `${fetched.parents}` !== `${original.parents}`) {
    throw new RalphError("GitHub signed something other than the commit that was checked. Retry.");
  }
  return signed.sha;
}

async function readCommit(
  { repo }: Clone,
  commit: string,
): Promise<{ tree: string; parents: string[]; message: string }> {
  const output = await repo.git(["log", "-1", "--format=%T%n%P%n%B", commit]);
  const [tree = "", parents = "", ...message] = output.split("\n");
  return { tree, parents: parents.split(" ").filter(Boolean), message: message.join("\n") };
}
