// What can be done about a pull request without running the loop: a comment, or a new job.
import type { Unfixed } from "../../report/keep-green.ts";
import { replyOnce } from "../api/comments.ts";
import { isRefusal } from "../api/errors.ts";
import { dispatch } from "../api/jobs.ts";
import type { GitHubContext } from "../context.ts";
import type { Need } from "./inspect.ts";

/** Gives what it did, as a sentence for the log. */
export async function respond(context: GitHubContext, pull: number, need: Need): Promise<string> {
  if (need.kind === "dismissal") return need.reason;
  if (need.kind !== "work") return tell(context, pull, need);
  try {
    await dispatch(context.github, context.workflow, { kind: "keep-green", pull });
    return `Started a job for pull request ${pull}.`;
  } catch (error) {
    if (!isRefusal(error, 403, 404, 422)) throw error;
    return tell(context, pull, { kind: "no-job", trouble: need.trouble, reason: error.message });
  }
}

async function tell(
  { github, renderer }: GitHubContext,
  number: number,
  unfixed: Unfixed,
): Promise<string> {
  // Giving up is said once, however many events follow, until someone starts another round.
  const id =
    "state" in unfixed
      ? `gave-up-${unfixed.state.round}`
      : `${unfixed.kind}-${unfixed.trouble.head}`;
  await replyOnce(github, { number, id }, renderer.unfixed(unfixed, number));
  return `A comment on pull request ${number} says why Ralph leaves it as it is.`;
}
