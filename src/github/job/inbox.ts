// Finds the commands that people gave besides the one that started this job. The jobs that those
// commands started see that the lease is held and exit, so this job must carry them out.
import type { State } from "../../contract/state.ts";
import type { Command } from "../../loop/host.ts";
import { type Comment, hasReply, listComments } from "../api/comments.ts";
import { optional } from "../api/errors.ts";
import { isOpen, listReviews } from "../api/pulls.ts";
import { acknowledge } from "../api/reactions.ts";
import { readCommand } from "../events/command.ts";
import { commentEventId, reviewEventId } from "../events/event.ts";
import { conversationsOf, pullOfRun } from "../runs.ts";
import { commandOf, type DatedCommand, isControlCommand } from "./commands.ts";
import type { JobContext } from "./context.ts";
import type { Cursor } from "./cursor.ts";
import { stopsSince } from "./stops.ts";

/** Which commands to read, given all the comments around them. */
type Filter = (comment: Comment, all: Comment[]) => boolean | Promise<boolean>;

export async function commandsSince(
  context: JobContext,
  state: State,
  cursor: Cursor,
): Promise<Command[]> {
  const stops = await stopsSince(context.github, state, cursor);
  const commands = await commandsIn(context, state, (comment) => isAfter(comment, cursor));
  // An error here must not hold up the commands. The next poll finds what this one missed.
  const reviews = context.hasApp ? await optional(changeRequestsOn(context, state, cursor.at)) : [];
  return oldestFirst([...stops, ...commands, ...(reviews ?? [])]);
}

/** Earlier commands that no job took. One with a reply was refused, and is not tried again. */
export async function commandsBefore(
  context: JobContext,
  state: State,
  cursor: Cursor,
): Promise<Command[]> {
  const isWaiting: Filter = async (comment, all) =>
    comment.id !== cursor.comment &&
    !isAfter(comment, cursor) &&
    !(await hasReply(context.github, all, commentEventId(comment.id)));
  return oldestFirst(await commandsIn(context, state, isWaiting));
}

async function commandsIn(
  context: JobContext,
  state: State,
  isWanted: Filter,
): Promise<DatedCommand[]> {
  const { firstAsked: since = "" } = state.published;
  const dated: DatedCommand[] = [];
  for (const conversation of conversationsOf(state)) {
    const comments = await listComments(context.github, conversation, since);
    for (const comment of comments) {
      const { created_at: at } = comment;
      const id = commentEventId(comment.id);
      const isNew = Date.parse(at) >= Date.parse(since) && !state.handled.includes(id);
      if (!isNew || !(await isWanted(comment, comments))) continue;
      const command = await commandIn(context, state, comment, conversation);
      if (command) dated.push({ at, command: { ...command, id, conversation } });
    }
  }
  return dated;
}

async function commandIn(
  context: JobContext,
  state: State,
  comment: Comment,
  conversation: number,
): Promise<Command | undefined> {
  const slashCommand = readCommand(comment.body ?? "");
  if (!isControlCommand(slashCommand) || !(await context.isWriter(comment.user))) return undefined;

  const pull = await pullOfRun(context.github, state);
  if (pull && !isOpen(pull) && slashCommand.kind !== "stop") return undefined;
  await acknowledge(context.github, comment.id);
  return commandOf(context, slashCommand, { conversation, pull, issue: state.issue });
}

async function changeRequestsOn(
  context: JobContext,
  state: State,
  since: string,
): Promise<DatedCommand[]> {
  const { pull: number } = state.published;
  if (!number) return [];

  const dated: DatedCommand[] = [];
  for (const review of await listReviews(context.github, number)) {
    const { submitted_at: at = "", user } = review;
    const id = reviewEventId(review.id);
    const isNew = Date.parse(at) >= Date.parse(since) && !state.handled.includes(id);
    if (!isNew || review.state !== "CHANGES_REQUESTED" || !(await context.isWriter(user))) continue;

    const pull = await pullOfRun(context.github, state);
    if (!pull || !isOpen(pull)) continue;
    const occasion = { conversation: number, pull, issue: state.issue };
    const command = await commandOf(context, { kind: "retry" }, occasion);
    dated.push({ at, command: { ...command, id } });
  }
  return dated;
}

function isAfter({ id, created_at }: Comment, cursor: Cursor): boolean {
  return cursor.comment ? id > cursor.comment : Date.parse(created_at) >= Date.parse(cursor.at);
}

function oldestFirst(dated: DatedCommand[]): Command[] {
  return dated.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)).map(({ command }) => command);
}
