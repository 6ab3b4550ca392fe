// Events on which a workflow cannot safely start, so the App dispatches the default branch's.
import { fingerprint } from "../contract/digest.ts";
import { replyTo } from "../github/answers.ts";
import { CHECK_NAME } from "../github/api/check-run.ts";
import { isRefusal } from "../github/api/faults.ts";
import { dispatch } from "../github/api/jobs.ts";
import { isFromFork, isOpen } from "../github/api/pulls.ts";
import type { Pointer } from "../github/events/dispatch-request.ts";
import { type Account, isPerson } from "../github/events/event.ts";
import { follow } from "../github/events/follow.ts";
import { isRunName } from "../github/run-name.ts";
import type { AppDesk } from "./desk.ts";
import { onboarding } from "./onboarding.ts";
import type { Pressed, Reviewed } from "./payloads.ts";

export async function onReview(
  desk: AppDesk,
  { review, pull_request: pull, sender }: Reviewed,
): Promise<void> {
  if (review.state.toLowerCase() !== "changes_requested") return;
  if (!isOpen(pull) || isFromFork(desk.github, pull)) return;
  await retry(desk, { kind: "review", pull: pull.number, review: review.id }, sender);
}

export async function onPress(
  desk: AppDesk,
  { check_run, sender }: Pressed,
  delivery: { id: string },
): Promise<void> {
  const name = check_run.external_id ?? "";
  if (check_run.name !== CHECK_NAME || !isRunName(name)) return;
  // A redelivery keeps its id, and a second press does not.
  const press = fingerprint(delivery.id);
  await retry(desk, { kind: "button", name, check: check_run.id, press }, sender);
}

/** The job follows the pointer again for itself. Doing so here saves a runner when it is void. */
async function retry(desk: AppDesk, pointer: Pointer, sender: Account): Promise<void> {
  if (!isPerson(sender)) return;
  const found = await follow(desk, pointer, sender);
  if (found.kind === "dismissal" || found.run.state?.handled.includes(found.call.id)) return;

  try {
    await dispatch(desk.github, desk.workflow, pointer);
  } catch (error) {
    if (!isRefusal(error, 403, 404, 422)) throw error;
    const words = `Ralph could not start its workflow, which must be enabled and have the trigger \`workflow_dispatch\`. Comment \`/ralph retry\` instead.\nGitHub said: ${error.said}`;
    await replyTo(desk, found.call, (await onboarding(desk)) ?? desk.voice.notice(words));
  }
}
