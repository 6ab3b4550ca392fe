// What a pull request's tests show. It needs only git, and reads nothing but commits.
import { RalphError } from "../../contract/errors.ts";
import type { Findings } from "../../contract/findings.ts";
import type { Secrets } from "../../contract/secrets.ts";
import { readSettings } from "../../contract/settings.ts";
import { short } from "../../contract/text.ts";
import type { Clone } from "../../git/clone.ts";
import { prove } from "../../verify/prove/prove.ts";
import type { Pull } from "../api/pulls.ts";
import { fetchBranch } from "./branches.ts";
import type { JobOptions, Log } from "./context.ts";

export interface ProveContext {
  clone: Clone;
  secrets: Secrets;
  log: Log;
  workflow: { branch: string };
}

export type PullToProve = Pick<Pull, "number" | "head" | "base">;

export async function provePull(
  context: ProveContext,
  { settings, machine, signal: cancelled, handOverAt }: JobOptions,
  pull: PullToProve,
): Promise<Findings> {
  const { clone, secrets, log, workflow } = context;
  const { sandbox } = readSettings({ sandbox: settings.sandbox });
  // The config is the default branch's even for another base, which may be anyone's work.
  const trusted = await fetchBranch(context, workflow.branch);
  const base = await fetchBranch(context, pull.base.ref);
  const head = await fetchHead(clone, pull);
  if (await clone.repo.isAncestor(head, base)) {
    throw new RalphError("The base already has every commit of this pull request.");
  }

  // There is no state to hand to a next job, and a job that GitHub kills could say nothing.
  const late = AbortSignal.timeout(Math.max(0, Math.round(handOverAt - Date.now())));
  const signal = AbortSignal.any([cancelled, late]);
  const where = { clone, machine, sandbox, secrets, signal, say: log.info };
  try {
    return await prove({ ...where, head, base, trusted });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new RalphError(
      late.aborted
        ? 'The job came close to its time limit. Raise "timeout-minutes", or lower "proof-time" in the config.'
        : "The job was cancelled before there was an outcome.",
    );
  }
}

/** The result is shown on the event's commit, so a newer push must not be proven in its place. */
async function fetchHead({ repo, remote }: Clone, { number, head }: PullToProve): Promise<string> {
  const tip = await remote.fetchOne(`refs/pull/${number}/head`);
  if (tip && (await repo.isAncestor(head.sha, tip))) return head.sha;
  throw new RalphError(
    `The pull request no longer holds ${short(head.sha)}, as after a forced push. Prove its new head instead.`,
  );
}
