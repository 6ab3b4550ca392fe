import type { Owner, State } from "../contract/state.ts";
import { type GitHub, REPEATABLE } from "./api.ts";
import { type Continuation, type Pointer, writeRequest } from "./dispatch-request.ts";
import { ApiError } from "./faults.ts";

/** Nothing when GitHub cannot say. */
export async function isAlive({ api, repo }: GitHub, owner: Owner): Promise<boolean | undefined> {
  if (owner.kind !== "job") return undefined;
  try {
    const { data } = await api.actions.getWorkflowRun({ ...repo, run_id: owner.run });
    // A run is attempted again only after its last attempt has ended.
    return data.status !== "completed" && (data.run_attempt ?? 1) === owner.attempt;
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

/** An owner that cannot be asked counts as alive until its deadline. */
export async function isOwned(github: GitHub, { lease }: State): Promise<boolean> {
  if (!lease) return false;
  return (await isAlive(github, lease.owner)) ?? Date.now() < Date.parse(lease.deadline);
}

export interface Workflow {
  /** Its name under `.github/workflows/`. */
  file: string;
  /** The default branch, the one place from which the workflow can be trusted. */
  branch: string;
}

/** Starts a job. A request is obeyed once, so a second dispatch does no harm. */
export async function dispatch(
  { api, repo }: GitHub,
  { file, branch }: Workflow,
  request: Continuation | Pointer,
): Promise<void> {
  const fields = { workflow_id: file, ref: branch, inputs: { request: writeRequest(request) } };
  await api.actions.createWorkflowDispatch({ ...repo, ...REPEATABLE, ...fields });
}
