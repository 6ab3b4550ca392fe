// Fetches the review or check run that a retry request names, and turns it into a retry command.
import { CHECK_NAME } from "../api/check-run.ts";
import { unless } from "../api/errors.ts";
import { listReviews } from "../api/pulls.ts";
import type { GitHubContext } from "../context.ts";
import { numberOf } from "../run-name.ts";
import { type RunInfo, runNamed, runOfPull } from "../runs.ts";
import { now } from "../time.ts";
import type { RetryRequest } from "./dispatch-request.ts";
import {
  type Account,
  type CommandEvent,
  type Dismissal,
  dismiss,
  reviewEventId,
} from "./event.ts";

/** A retry from someone with write access, and the run that it is for. */
interface ResolvedRetry {
  kind: "resolved";
  event: CommandEvent;
  run: RunInfo;
}

const RETRY = { kind: "command", command: { kind: "retry" } } as const;
const NO_RUN = dismiss("Ralph has no run there.");

/** `sender` pressed the button, or is the App that saw it pressed. */
export function resolveRetry(
  context: GitHubContext,
  request: RetryRequest,
  sender: Account | undefined,
): Promise<ResolvedRetry | Dismissal> {
  return request.kind === "review"
    ? resolveReview(context, request)
    : resolveButton(context, request, sender);
}

async function resolveReview(
  context: GitHubContext,
  request: Extract<RetryRequest, { kind: "review" }>,
): Promise<ResolvedRetry | Dismissal> {
  const reviews = await listReviews(context.github, request.pull);
  const review = reviews.find(({ id }) => id === request.review);
  if (review?.state !== "CHANGES_REQUESTED") {
    return dismiss("There is no such review that requests changes.");
  }
  const { id, user: by, submitted_at: at = now() } = review;
  if (!by || !(await context.isWriter(by))) return dismiss("The reviewer has no write access.");

  const run = await runOfPull(context, request.pull);
  if (!run.state) return NO_RUN;
  const event = { ...RETRY, id: reviewEventId(id), by, at, topic: run.pull, onPull: true };
  return { kind: "resolved", event, run };
}

async function resolveButton(
  context: GitHubContext,
  request: Extract<RetryRequest, { kind: "button" }>,
  by: Account | undefined,
): Promise<ResolvedRetry | Dismissal> {
  const { api, repo } = context.github;
  const query = { ...repo, check_run_id: request.check };
  const check = (await unless([404], api.checks.get(query)))?.data;
  if (check?.name !== CHECK_NAME || check.external_id !== request.name) {
    return dismiss("There is no such check run of Ralph's.");
  }
  // GitHub tells only the App that made a check run who pressed its button. That App has checked
  // the person's access, so a dispatch from it is trusted, and one from another bot is not.
  if (!by || !(by.login === `${check.app?.slug}[bot]` || (await context.isWriter(by)))) {
    return dismiss("The retry comes from someone without write access.");
  }

  const run = await runNamed(context, request.name);
  if (!run.state) return NO_RUN;
  const topic =
    run.pull ?? (await api.issues.get({ ...repo, issue_number: numberOf(run.name) })).data;
  const press = { id: `press-${request.press}`, by, at: now() };
  const event = { ...RETRY, ...press, topic, onPull: Boolean(run.pull) };
  return { kind: "resolved", event, run };
}
