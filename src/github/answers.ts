// Replies that need no run, shared by the Action and the App.
import type { JobOwner } from "../contract/state.ts";
import { RUN_OVER } from "../report/next-step.ts";
import { replyOnce } from "./api/comments.ts";
import { isOwned } from "./api/jobs.ts";
import { isOpen } from "./api/pulls.ts";
import type { GitHubContext } from "./context.ts";
import type { Query } from "./events/command.ts";
import type { CommandEvent } from "./events/event.ts";
import { type RunInfo, runOfEvent } from "./runs.ts";

export const NO_RUN = "Ralph has no run here. Add the label `ralph` to start one.";
export const JOB_ENDED = "Ralph's job ended before its work did.";
export const HOW_TO_RESUME = "To go on, re-run the job or comment `/ralph retry`.";

export async function answerTo(
  context: GitHubContext,
  event: CommandEvent,
  query: Query,
): Promise<string> {
  if (query.kind === "help") return context.renderer.help(query.mistake);
  return statusOf(context, await runOfEvent(context, event));
}

export function replyTo(
  { github }: GitHubContext,
  { topic, id }: CommandEvent,
  markdown: string,
): Promise<void> {
  return replyOnce(github, { number: topic.number, id }, markdown);
}

/** The job and the App both report a crash under this id, so it gets only one comment. */
export function jobEndId({ run, attempt }: JobOwner): string {
  return `end-${run}-${attempt}`;
}

async function statusOf(
  { github, renderer }: GitHubContext,
  { state, pull }: RunInfo,
): Promise<string> {
  if (!state) return renderer.notice(NO_RUN);
  if (await isOwned(github, state)) return renderer.status(state);
  if (pull && !isOpen(pull)) return renderer.notice(RUN_OVER);
  // A job saves its ending before it publishes, and lets go of the lease only after.
  if (state.ending && !state.lease) return renderer.status(state);
  return renderer.notice(`${JOB_ENDED} ${HOW_TO_RESUME}`);
}
