// Events on which a workflow cannot safely start, so the App dispatches the default branch's.
import { fingerprint } from "../contract/digest.ts";
import { replyTo } from "../github/answers.ts";
import { CHECK_NAME } from "../github/api/check-run.ts";
import { isRefusal } from "../github/api/errors.ts";
import { dispatch } from "../github/api/jobs.ts";
import { isFromFork, isOpen } from "../github/api/pulls.ts";
import type { RetryRequest } from "../github/events/dispatch-request.ts";
import { type Account, isPerson } from "../github/events/event.ts";
import { resolveRetry } from "../github/events/resolve-retry.ts";
import { isRunName } from "../github/run-name.ts";
import type { AppContext } from "./context.ts";
import { onboarding } from "./onboarding.ts";
import type { Pressed, Reviewed } from "./payloads.ts";

export async function onReview(
  context: AppContext,
  { review, pull_request: pull, sender }: Reviewed,
): Promise<void> {
  if (review.state.toLowerCase() !== "changes_requested") return;
  if (!isOpen(pull) || isFromFork(context.github, pull)) return;
  await retry(context, { kind: "review", pull: pull.number, review: review.id }, sender);
}

export async function onPress(
  context: AppContext,
  { check_run, sender }: Pressed,
  delivery: { id: string },
): Promise<void> {
  const name = check_run.external_id ?? "";
  if (check_run.name !== CHECK_NAME || !isRunName(name)) return;
  // A redelivery keeps its id, and a second press does not.
  const press = fingerprint(delivery.id);
  await retry(context, { kind: "button", name, check: check_run.id, press }, sender);
}

/** The job checks the request again. Checking here too avoids starting a job for a bad one. */
async function retry(context: AppContext, request: RetryRequest, sender: Account): Promise<void> {
  if (!isPerson(sender)) return;
  const found = await resolveRetry(context, request, sender);
  if (found.kind === "dismissal" || found.run.state?.handled.includes(found.event.id)) return;

  try {
    await dispatch(context.github, context.workflow, request);
  } catch (error) {
    if (!isRefusal(error, 403, 404, 422)) throw error;
    const words = `Ralph could not start its workflow, which must be enabled and have the trigger \`workflow_dispatch\`. Comment \`/ralph retry\` instead.\nGitHub said: ${error.said}`;
    await replyTo(
      context,
      found.event,
      (await onboarding(context)) ?? context.renderer.notice(words),
    );
  }
}
