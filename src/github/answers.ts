// What Ralph says when no run is needed. A job and the App say it alike.
import type { Owner } from "../contract/state.ts";
import { RUN_OVER } from "../report/next-step.ts";
import { replyOnce } from "./api/comments.ts";
import { isOwned } from "./api/jobs.ts";
import { isOpen } from "./api/pulls.ts";
import type { Desk } from "./desk.ts";
import type { Query } from "./events/command.ts";
import type { Call } from "./events/event.ts";
import { type Run, runOfCall } from "./runs.ts";

export const NO_RUN = "Ralph has no run here. Add the label `ralph` to start one.";
export const JOB_ENDED = "Ralph's job ended before its work did.";
export const HOW_TO_RESUME = "To go on, re-run the job or comment `/ralph retry`.";

export async function answerTo(desk: Desk, call: Call, query: Query): Promise<string> {
  if (query.kind === "help") return desk.voice.help(query.mistake);
  return statusOf(desk, await runOfCall(desk, call));
}

export function replyTo({ github }: Desk, { topic, id }: Call, markdown: string): Promise<void> {
  return replyOnce(github, { number: topic.number, id }, markdown);
}

/** A job's bad end gets one reply, whether the job or the App is the first to tell of it. */
export function jobEndId({ run, attempt }: Extract<Owner, { kind: "job" }>): string {
  return `end-${run}-${attempt}`;
}

async function statusOf({ github, voice }: Desk, { state, pull }: Run): Promise<string> {
  if (!state) return voice.notice(NO_RUN);
  if (await isOwned(github, state)) return voice.status(state);
  if (pull && !isOpen(pull)) return voice.notice(RUN_OVER);
  // A job saves its ending before it publishes, and lets go of the lease only after.
  if (state.ending && !state.lease) return voice.status(state);
  return voice.notice(`${JOB_ENDED} ${HOW_TO_RESUME}`);
}
