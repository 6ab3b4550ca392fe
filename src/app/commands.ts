import { answerTo, replyTo } from "../github/answers.ts";
import { acknowledge, acknowledgeLabel } from "../github/api/reactions.ts";
import { isQuery, type Payload, readEvent } from "../github/events/event.ts";
import { paragraphs } from "../report/markdown.ts";
import type { AppContext } from "./context.ts";
import { onboarding } from "./onboarding.ts";

/** Reacts to a label or a slash command. The workflow gets the same event, and does the work. */
export async function onCommand(
  context: AppContext,
  payload: Payload,
  { name }: { name: string },
): Promise<void> {
  const event = readEvent(name, payload);
  if (event.kind !== "command" || !(await context.isWriter(event.by))) return;

  const { command, comment, topic } = event;
  await (comment
    ? acknowledge(context.github, comment)
    : acknowledgeLabel(context.github, topic.number));

  const answer = isQuery(command) && (await answerTo(context, event, command));
  const reply = paragraphs(answer, await onboarding(context));
  if (reply) await replyTo(context, event, reply);
}
