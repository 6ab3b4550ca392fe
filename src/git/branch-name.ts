import { RalphError } from "../contract/errors.ts";
import type { Remote } from "./remote.ts";

const HEADS = "refs/heads/";

/** Git cannot hold both a branch and a folder of branches under one name. */
export async function requireFreeBranchName(remote: Remote, branch: string): Promise<void> {
  const [folder] = branch.split("/");
  const refs = await remote.list([HEADS + folder, `${HEADS}${branch}/*`]);
  const blocker = [...refs.keys()].find((ref) => ref.startsWith(HEADS));
  if (!blocker) return;
  throw new RalphError(
    `A branch named "${blocker.slice(HEADS.length)}" keeps git from making ${branch}. Rename it, then retry.`,
  );
}
