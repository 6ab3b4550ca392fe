// What people did while a job held the run. Their own jobs found it taken, and left.
import type { State } from "../../contract/state.ts";
import type { Order } from "../../loop/host.ts";
import { type Comment, listComments } from "../api/comments.ts";
import { optional } from "../api/faults.ts";
import { isOpen, listReviews } from "../api/pulls.ts";
import { acknowledge } from "../api/reactions.ts";
import { readCommand } from "../events/command.ts";
import { commentEventId, reviewEventId } from "../events/event.ts";
import { conversationsOf, pullOfRun } from "../runs.ts";
import type { Cursor } from "./cursor.ts";
import { type Dated, isSteering, orderOf, type Steering } from "./orders.ts";
import type { Site } from "./site.ts";
import { stopsSince } from "./stops.ts";

export async function ordersSince(site: Site, state: State, cursor: Cursor): Promise<Order[]> {
  const dated = await stopsSince(site.github, state, cursor);
  for (const number of conversationsOf(state)) {
    dated.push(...(await commandsOn(site, number, state, cursor)));
  }
  // A fault here must not hold up the commands. The next reading finds what this one missed.
  if (site.hasApp)
    dated.push(...((await optional(changeRequestsOn(site, state, cursor.at))) ?? []));

  return dated
    .filter(({ order }) => !state.handled.includes(order.id ?? ""))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at))
    .map(({ order }) => order);
}

async function commandsOn(
  site: Site,
  number: number,
  state: State,
  cursor: Cursor,
): Promise<Dated[]> {
  const since = state.published.firstAsked ?? cursor.at;
  const dated: Dated[] = [];
  for (const comment of await listComments(site.github, number, since)) {
    const id = commentEventId(comment.id);
    const isNew =
      Date.parse(comment.created_at) >= Date.parse(since) && !state.handled.includes(id);
    const command = isNew && standingCommand(comment, cursor);
    if (!command || !(await site.isWriter(comment.user))) continue;

    const pull = await pullOfRun(site.github, state);
    if (pull && !isOpen(pull) && command.kind !== "stop") continue;
    await acknowledge(site.github, comment.id);
    dated.push({ at: comment.created_at, order: { ...(await orderOf(site, command, pull)), id } });
  }
  return dated;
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

/**
 * Jobs start in any order, and an owner may die before it reads. So guidance from before this
 * job's own request still counts, though that request overrules the rest of what came before it.
 */
function standingCommand(comment: Comment, cursor: Cursor): Steering | undefined {
  const command = readCommand(comment.body ?? "");
  if (!isSteering(command) || comment.id === cursor.comment) return undefined;
  const isLater = cursor.comment
    ? comment.id > cursor.comment
    : Date.parse(comment.created_at) >= Date.parse(cursor.at);
  if (isLater) return command;
  const guidance = command.kind === "retry" && command.guidance;
  return guidance ? { kind: "retry", guidance } : undefined;
}
