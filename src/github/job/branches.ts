// The repository's branches as they are now. One can be renamed at any time, and neither a stored
// run nor an old event knows of it.
import { RalphError } from "../../contract/errors.ts";
import type { State } from "../../contract/state.ts";
import type { Workflow } from "../api/jobs.ts";
import type { Pull } from "../api/pulls.ts";
import type { JobContext } from "./context.ts";

export async function fetchBranch(
  { clone }: Pick<JobContext, "clone">,
  branch: string,
): Promise<string> {
  const commit = await clone.remote.fetchOne(`refs/heads/${branch}`);
  if (commit) return commit;
  throw new RalphError(`The repository has no branch ${branch}. Push a commit to it, then retry.`);
}

/** The workflow on what is now the default branch. */
export async function currentWorkflow({ clone, workflow }: JobContext): Promise<Workflow> {
  return { ...workflow, branch: (await clone.remote.defaultBranch()) ?? workflow.branch };
}

/**
 * Gives the run's base its new name, if the old one is gone, and says whether it did. GitHub moves
 * an open pull request along with its base, and that base need not be the default branch.
 */
export async function followRename(
  context: JobContext,
  state: State,
  pull?: Pull,
): Promise<boolean> {
  const ref = `refs/heads/${state.base.branch}`;
  if ((await context.clone.remote.list([ref])).has(ref)) return false;
  const branch = pull?.base.ref ?? (await currentWorkflow(context)).branch;
  context.log.info(`The branch ${state.base.branch} is gone, so the base is now ${branch}.`);
  state.base.branch = branch;
  return true;
}
