import { answerTo, replyTo } from "../github/answers.ts";
import { acknowledge, acknowledgeLabel } from "../github/api/reactions.ts";
import { isQuery, type Payload, readEvent } from "../github/events/event.ts";
import { paragraphs } from "../report/markdown.ts";
import type { AppDesk } from "./desk.ts";
import { onboarding } from "./onboarding.ts";

/** A label or a command. The workflow hears of it too, and does whatever needs a runner. */
export async function onCall(
  desk: AppDesk,
  payload: Payload,
  { name }: { name: string },
): Promise<void> {
  const call = readEvent(name, payload);
  if (call.kind !== "call" || !(await desk.isWriter(call.by))) return;

  const { command, comment, topic } = call;
  await (comment ? acknowledge(desk.github, comment) : acknowledgeLabel(desk.github, topic.number));

  const answer = isQuery(command) && (await answerTo(desk, call, command));
  const reply = paragraphs(answer, await onboarding(desk));
  if (reply) await replyTo(desk, call, reply);
}
