// What `ralph run` checks before it takes the lease, so that a typo cannot change a saved run.
import { chooseAgent } from "../agents/choose.ts";
import { RalphError } from "../contract/errors.ts";
import { listedTasks } from "../contract/issue.ts";
import { branchOf } from "../contract/refs.ts";
import { readSettings } from "../contract/settings.ts";
import { requireFreeBranchName } from "../git/branch-name.ts";
import { RunStore } from "../git/run-store.ts";
import type { Job } from "../loop/host.ts";
import { isNewText, redacted } from "../loop/lease/commands.ts";
import { configAt } from "../verify/config-file.ts";
import type { Local } from "./local.ts";

export async function preflight(local: Local, job: Job): Promise<void> {
  const { name, command, trusted } = job.request;
  chooseAgent(readSettings(job.settings), job.secrets);
  await configAt(local.repo, trusted);
  if (command.issue) listedTasks(command.issue);

  const branch = branchOf(name);
  if ((await local.checkedOut()).includes(branch)) {
    throw new RalphError(
      `${branch} is checked out, and Ralph never touches your work tree. Switch to another branch, then run it again.`,
    );
  }
  await requireFreeBranchName(local.remote, branch);
  await refuseMergedRun(job);
}

/** A run is named after its file, so a new issue may have the name of a run that was merged. */
async function refuseMergedRun(job: Job): Promise<void> {
  const { clone, secrets, request } = job;
  const { name, command, base } = request;
  const state = await new RunStore(clone.repo, clone.remote, secrets, name).load();
  if (!state?.head || !isNewText(state, redacted(job, command))) return;
  if (!(await clone.repo.isAncestor(state.head, base.commit))) return;
  throw new RalphError(
    `The run "${name}" was for another text, and its commits are already in HEAD. Rename the file to start a new run.`,
  );
}
