import type { Owner, State } from "../../contract/state.ts";
import { type DispatchRequest, writeRequest } from "../events/dispatch-request.ts";
import { type GitHub, REPEATABLE } from "./client.ts";
import { optional } from "./errors.ts";

/** Whether the owner's job is still running. Undefined when GitHub cannot say. */
export async function isAlive({ api, repo }: GitHub, owner: Owner): Promise<boolean | undefined> {
  if (owner.kind !== "job") return undefined;
  const run = (await optional(api.actions.getWorkflowRun({ ...repo, run_id: owner.run })))?.data;
  if (!run) return undefined;

  // The status is that of the latest attempt.
  return run.status !== "completed" && (run.run_attempt ?? owner.attempt) === owner.attempt;
}

/** Whether a live job holds the lease. If GitHub cannot say, the lease's deadline decides. */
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
  request: DispatchRequest,
): Promise<void> {
  const fields = { workflow_id: file, ref: branch, inputs: { request: writeRequest(request) } };
  await api.actions.createWorkflowDispatch({ ...repo, ...REPEATABLE, ...fields });
}
