// What people did while a job held the run. Their own jobs found it taken, and left.
import type { State } from "../contract/state.ts";
import type { Order } from "../loop/host.ts";
import { type GitHub, PAGE } from "./api.ts";
import { readCommand } from "./command.ts";
import { acknowledge, type Comment, listComments } from "./comments.ts";
import { commentEventId, isRalphLabel, reviewEventId } from "./event.ts";
import { isSteering, orderOf, type Steering } from "./orders.ts";
import { isOpen, listReviews } from "./pulls.ts";
import { numberOf } from "./run-name.ts";
import { pullOfRun } from "./runs.ts";
import type { Site } from "./site.ts";

/** The moment at which this job was asked for. */
export interface Cursor {
  at: string;
  /** GitHub tells time in seconds, so the id orders comments better. */
  comment?: number;
}

interface Dated {
  at: string;
  order: Order;
}

export async function ordersSince(site: Site, state: State, cursor: Cursor): Promise<Order[]> {
  const dated: Dated[] = [];
  for (const number of conversationsOf(state)) {
    dated.push(...(await stopsOn(site.github, number, cursor.at)));
    dated.push(...(await commandsOn(site, number, state, cursor)));
  }
  if (site.hasApp) dated.push(...(await changeRequestsOn(site, state, cursor.at)));
  return dated
    .filter(({ order }) => !state.handled.includes(order.id ?? ""))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at))
    .map(({ order }) => order);
}

/** Whether the job that holds the run has been told to stop in some way other than a comment. */
export async function isStopping(github: GitHub, state: State): Promise<boolean> {
  const since = state.published.lastAsked;
  if (!since) return false;
  const stops = await Promise.all(conversationsOf(state).map((on) => stopsOn(github, on, since)));
  return stops.flat().length > 0;
}

function conversationsOf({ name, published }: State): number[] {
  const own = numberOf(name);
  return [...new Set([own, published.pull ?? own])];
}

/** Stopping does no harm, so whoever GitHub lets close or unlabel may do it. */
async function stopsOn({ api, repo }: GitHub, number: number, since: string): Promise<Dated[]> {
  const query = { ...repo, ...PAGE, issue_number: number };
  const events = await api.paginate(api.issues.listEvents, query);
  return events.flatMap((event) => {
    const reason = reasonToStop(event, number);
    if (!reason || Date.parse(event.created_at) <= Date.parse(since)) return [];
    return { at: event.created_at, order: { id: `event-${event.id}`, kind: "stop", reason } };
  });
}

function reasonToStop(
  { event, label }: { event: string; label?: { name: string } },
  number: number,
): string | undefined {
  if (event === "closed") return `Stopped because number ${number} was closed.`;
  const isUnlabelled = event === "unlabeled" && isRalphLabel(label?.name);
  return isUnlabelled ? "Stopped because the label was removed." : undefined;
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
