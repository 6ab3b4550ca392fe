// Stopping does no harm, so whoever GitHub lets close an issue or remove its label may do it.
import type { State } from "../../contract/state.ts";
import { type GitHub, PAGE } from "../api/client.ts";
import { optional } from "../api/errors.ts";
import { isRalphLabel, type Label } from "../events/event.ts";
import { conversationsOf } from "../runs.ts";
import { now } from "../time.ts";
import type { DatedCommand } from "./commands.ts";
import type { Cursor } from "./cursor.ts";

interface IssueEvent {
  id: number;
  event: string;
  label?: Label;
  created_at: string;
}

const UNLABELLED = "Stopped because the label was removed.";

export async function stopsSince(
  github: GitHub,
  state: State,
  cursor: Cursor,
): Promise<DatedCommand[]> {
  const stops: DatedCommand[] = [];
  for (const number of conversationsOf(state)) {
    const history = await historyOf(github, number);
    stops.push(
      ...(history.length > 0
        ? stopsIn(history, number, cursor)
        : await stopsByComparing(github, number, cursor)),
    );
  }
  return stops;
}

/** Whether the job that holds the run has been told to stop in some way other than a comment. */
export async function isStopping(github: GitHub, state: State): Promise<boolean> {
  const at = state.published.lastAsked;
  return at !== undefined && (await stopsSince(github, state, { at })).length > 0;
}

/**
 * Whether the label was removed or the issue closed since the run was last asked for, and still is.
 * People close and reopen a pull request just to start its CI.
 */
export async function isCalledOff(github: GitHub, state: State): Promise<boolean> {
  const asked = Date.parse(state.published.lastAsked ?? "");
  for (const number of conversationsOf(state)) {
    const history = await historyOf(github, number);
    const latest = [
      history.findLast(({ label }) => isRalphLabel(label)),
      history.findLast(({ event }) => event === "closed" || event === "reopened"),
    ];
    const stops = latest.filter((last) => last?.event === "unlabeled" || last?.event === "closed");
    if (stops.some((last) => Date.parse(last?.created_at ?? "") > asked)) return true;
  }
  return false;
}

async function historyOf({ api, repo }: GitHub, number: number): Promise<IssueEvent[]> {
  const query = { ...repo, ...PAGE, issue_number: number };
  return (await optional(api.paginate(api.issues.listEvents, query))) ?? [];
}

/** Only the history shows a label that was removed and added again. */
function stopsIn(history: IssueEvent[], number: number, cursor: Cursor): DatedCommand[] {
  // GitHub's times are whole seconds. In the same second as the label, position in the history
  // decides what came later.
  const asked = Date.parse(cursor.at);
  const labelled = history.findLastIndex(
    ({ event, label, created_at }) =>
      event === "labeled" && isRalphLabel(label) && Date.parse(created_at) === asked,
  );
  return history.flatMap(({ id, event, label, created_at: at }, i) => {
    const isLater = Date.parse(at) > asked || (!cursor.comment && labelled >= 0 && i > labelled);
    if (!isLater) return [];
    if (event === "closed") return stop(`event-${id}`, at, closed(number));
    return event === "unlabeled" && isRalphLabel(label) ? stop(`event-${id}`, at, UNLABELLED) : [];
  });
}

/** For when the history cannot be read: compares the issue now with the one in the payload. */
async function stopsByComparing(
  { api, repo }: GitHub,
  number: number,
  { at, topic }: Cursor,
): Promise<DatedCommand[]> {
  if (topic?.number !== number) return [];
  const issue = (await optional(api.issues.get({ ...repo, issue_number: number })))?.data;

  const id = `stop-after-${at}`;
  if (issue?.state === "closed") return [stop(id, now(), closed(number))];
  const isUnlabelled = topic.isLabelled && issue?.labels?.some(isRalphLabel) === false;
  return isUnlabelled ? [stop(id, now(), UNLABELLED)] : [];
}

function closed(number: number): string {
  return `Stopped because number ${number} was closed.`;
}

function stop(id: string, at: string, reason: string): DatedCommand {
  return { at, command: { id, kind: "stop", reason } };
}
