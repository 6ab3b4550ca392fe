// Which jobs may run a pull request's code for `command: prove`.
import { RalphError } from "../contract/errors.ts";
import { type Dismissal, dismiss } from "../github/events/event.ts";
import type { PullToProve } from "../github/job/prove.ts";

export interface ProveJob {
  event: string;
  pull: (PullToProve & { state?: string }) | undefined;
  /** What the job holds besides its own token, in words. */
  credentials: string[];
}

/** A workflow that also runs on these has no pull request to prove there, and is not at fault. */
const WITHOUT_A_PULL = ["push", "merge_group"];

const THE_WAY = 'Run "command: prove" on "pull_request", in a job with only "contents: read".';

/** Throws for a job that must not run it. */
export function pullToProve({ event, pull, credentials }: ProveJob): PullToProve | Dismissal {
  if (WITHOUT_A_PULL.includes(event)) return dismiss("This event has no pull request to prove.");
  if (!pull) throw new RalphError(`Ralph proves no pull request on "${event}". ${THE_WAY}`);
  if (pull.state === "closed") return dismiss("The pull request is merged or closed.");

  // A deleted fork leaves no repository.
  const home = pull.head.repo?.full_name;
  if (home !== undefined && home === pull.base.repo?.full_name) return pull;

  const refusal = "This pull request is from a fork, and Ralph does not run its code";
  if (event !== "pull_request") {
    throw new RalphError(`${refusal} on "${event}", which may have secrets. ${THE_WAY}`);
  }
  if (credentials.length > 0) {
    throw new RalphError(
      `${refusal} in a job that has ${credentials.join(" and ")}. Proving needs none. ${THE_WAY}`,
    );
  }
  return pull;
}
