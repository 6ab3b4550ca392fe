// What people asked of a run besides this job's request. Their own jobs find it taken, and leave.
import type { State } from "../../contract/state.ts";
import type { Order } from "../../loop/host.ts";
import { type Comment, hasReply, listComments } from "../api/comments.ts";
import { optional } from "../api/faults.ts";
import { isOpen, listReviews } from "../api/pulls.ts";
import { acknowledge } from "../api/reactions.ts";
import { readCommand } from "../events/command.ts";
import { commentEventId, reviewEventId } from "../events/event.ts";
import { conversationsOf, pullOfRun } from "../runs.ts";
import type { Cursor } from "./cursor.ts";
import { type Dated, isSteering, orderOf } from "./orders.ts";
import type { Site } from "./site.ts";
import { stopsSince } from "./stops.ts";

/** Which commands to read, given all the comments around them. */
type Filter = (comment: Comment, all: Comment[]) => boolean | Promise<boolean>;

export async function ordersSince(site: Site, state: State, cursor: Cursor): Promise<Order[]> {
  const stops = await stopsSince(site.github, state, cursor);
  const commands = await commandsIn(site, state, (comment) => isAfter(comment, cursor));
  // A fault here must not hold up the commands. The next reading finds what this one missed.
  const reviews = site.hasApp ? await optional(changeRequestsOn(site, state, cursor.at)) : [];
  return oldestFirst([...stops, ...commands, ...(reviews ?? [])]);
}

/** A command that has a reply was turned down, and must not come back. */
export async function ordersBefore(site: Site, state: State, cursor: Cursor): Promise<Order[]> {
  const isWaiting: Filter = async (comment, all) =>
    comment.id !== cursor.comment &&
    !isAfter(comment, cursor) &&
    !(await hasReply(site.github, all, commentEventId(comment.id)));
  return oldestFirst(await commandsIn(site, state, isWaiting));
}

async function commandsIn(site: Site, state: State, isWanted: Filter): Promise<Dated[]> {
  const { firstAsked: since = "" } = state.published;
  const dated: Dated[] = [];
  for (const conversation of conversationsOf(state)) {
    const comments = await listComments(site.github, conversation, since);
    for (const comment of comments) {
      const { created_at: at } = comment;
      const id = commentEventId(comment.id);
      const isNew = Date.parse(at) >= Date.parse(since) && !state.handled.includes(id);
      const order =
        isNew && (await isWanted(comment, comments)) && (await orderIn(site, state, comment));
      if (order) dated.push({ at, order: { ...order, id, conversation } });
    }
  }
  return dated;
}

async function orderIn(site: Site, state: State, comment: Comment): Promise<Order | undefined> {
  const command = readCommand(comment.body ?? "");
  if (!isSteering(command) || !(await site.isWriter(comment.user))) return undefined;

  const pull = await pullOfRun(site.github, state);
  if (pull && !isOpen(pull) && command.kind !== "stop") return undefined;
  await acknowledge(site.github, comment.id);
  return orderOf(site, command, pull);
}

async function changeRequestsOn(site: Site, state: State, since: string): Promise<Dated[]> {
  const { pull: number } = state.published;
  if (!number) return [];

  const dated: Dated[] = [];
  for (const review of await listReviews(site.github, number)) {
    const { submitted_at: at = "", user } = review;
    const id = reviewEventId(review.id);
    const isNew = Date.parse(at) >= Date.parse(since) && !state.handled.includes(id);
    if (!isNew || review.state !== "CHANGES_REQUESTED" || !(await site.isWriter(user))) continue;

    const pull = await pullOfRun(site.github, state);
    if (!pull || !isOpen(pull)) continue;
    dated.push({ at, order: { ...(await orderOf(site, { kind: "retry" }, pull)), id } });
  }
  return dated;
}

function isAfter({ id, created_at }: Comment, cursor: Cursor): boolean {
  return cursor.comment ? id > cursor.comment : Date.parse(created_at) >= Date.parse(cursor.at);
}

function oldestFirst(dated: Dated[]): Order[] {
  return dated.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)).map(({ order }) => order);
}
