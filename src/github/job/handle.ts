// One event, from authorisation to the last reply.
import { setTimeout as sleep } from "node:timers/promises";
import type { State } from "../../contract/state.ts";
import { conduct } from "../../loop/conduct.ts";
import type { Conclusion, Job, Order } from "../../loop/host.ts";
import { answerTo, replyTo } from "../answers.ts";
import { unless } from "../api/faults.ts";
import { dispatch, isOwned } from "../api/jobs.ts";
import { acknowledge } from "../api/reactions.ts";
import { type Call, isQuery, now, type Trigger } from "../events/event.ts";
import { follow } from "../events/follow.ts";
import { type Run, runNamed, runOfCall } from "../runs.ts";
import { type Cursor, cursorAt } from "./cursor.ts";
import { GitHubHost } from "./host.ts";
import type { Steering } from "./orders.ts";
import { objectionTo, orderFor, precedes, requestFor, runToServe } from "./request.ts";
import type { Site } from "./site.ts";
import { isStopping } from "./stops.ts";

/** The terms on which this job works. */
export interface Shift extends Pick<Job, "settings" | "machine" | "signal"> {
  /** Names the job's run, whichever attempt this is. */
  id: string;
  isRerun: boolean;
  handOverAt: number;
}

// An owner reads its orders every 15 s, and then has to save and publish.
const PATIENCE = { turns: 30, ms: 3000 };

const STILL_WORKING =
  "Ralph is still working from the earlier text. To use the new one, remove the label and add it again.";

const OVERTAKEN =
  "A later request started the run first, so this command was not read. If it still applies, comment it again.";

export async function handle(site: Site, shift: Shift, trigger: Trigger): Promise<Conclusion> {
  const conclusion = await route(site, shift, trigger);

  const { outcome, state } = conclusion;
  if (outcome !== "ignored" && state?.ending?.awaits === "next-job") {
    await handOver(site, shift, state.name);
  }
  return conclusion;
}

async function handOver(site: Site, shift: Shift, name: string): Promise<void> {
  try {
    await dispatch(site.github, site.workflow, { kind: "continuation", name });
  } catch (error) {
    // The status promises a new job, and none will come.
    const reason = "The job came close to its time limit, and could not start the next.";
    await orderRun(site, shift, name, { kind: "stop", reason }).catch(() => {});
    throw error;
  }
}

async function route(site: Site, shift: Shift, trigger: Trigger): Promise<Conclusion> {
  if (trigger.kind === "call") return handleCall(site, shift, trigger);
  if (trigger.kind === "continuation") {
    return orderRun(site, shift, trigger.name, { kind: "continue", id: shift.id });
  }

  const found = await follow(site, trigger, trigger.sender);
  if (found.kind === "dismissal") return ignored(found.reason);
  return steer(site, shift, found.run, found.call, { kind: "retry" });
}

async function handleCall(site: Site, shift: Shift, call: Call): Promise<Conclusion> {
  const { command } = call;
  if (!(await site.isWriter(call.by))) return ignored(`${call.by.login} has no write access.`);
  if (call.comment) await acknowledge(site.github, call.comment);

  if (isQuery(command)) {
    await replyTo(site, call, await answerTo(site, call, command));
    return ignored("Answered in a comment.");
  }
  return steer(site, shift, runToServe(await runOfCall(site, call), call), call, command);
}

async function steer(
  site: Site,
  shift: Shift,
  run: Run,
  call: Call,
  command: Steering | { kind: "label" },
): Promise<Conclusion> {
  const objection = objectionTo(site, run, call);
  if (objection) return decline(site, call, objection);

  const order = await orderFor(site, run, call, command);
  const cursor = shift.isRerun ? { at: now() } : cursorAt(call);
  const attempt = (): Promise<Conclusion> => work(site, shift, run, order, cursor);
  const conclusion = await attempt();
  if (conclusion.outcome !== "ignored") return conclusion;

  // Another job may have won a race since this one read the state.
  const state = await site.states.load(run.name);
  if (state?.handled.includes(call.id)) return conclusion;
  if (!state || !(await isOwned(site.github, state))) return decline(site, call, conclusion.reason);
  // The owner reads commands for itself, but only this job has the text that a label approved.
  if (command.kind !== "label") {
    const isUnread = precedes(call.at, state.published.firstAsked);
    return isUnread ? decline(site, call, OVERTAKEN) : conclusion;
  }
  if (await makesWay(site, state)) return attempt();
  return isSameText(order, state) ? conclusion : decline(site, call, STILL_WORKING);
}

/** For an order of Ralph's own, which no person's call stands behind. */
async function orderRun(site: Site, shift: Shift, name: string, order: Order): Promise<Conclusion> {
  const run = await runNamed(site, name);
  if (!run.state) return ignored(`There is no run named ${name}.`);
  const cursor = { at: run.state.published.lastAsked ?? now() };
  return work(site, shift, run, order, cursor);
}

async function work(
  site: Site,
  { settings, machine, signal, isRerun, handOverAt }: Shift,
  run: Run,
  order: Order,
  cursor: Cursor,
): Promise<Conclusion> {
  const { clone, secrets } = site;
  const request = { ...(await requestFor(site, run, order)), isRerun };
  const host = new GitHubHost(site, run, cursor, handOverAt);
  return conduct({ clone, host, request, settings, secrets, machine, signal });
}

/** To label again one first removes the label, which stops the run. Waits until it has. */
async function makesWay(site: Site, state: State): Promise<boolean> {
  if (!(await isStopping(site.github, state))) return false;
  for (let turn = 0; turn < PATIENCE.turns; turn++) {
    await sleep(PATIENCE.ms);
    if (!(await site.states.load(state.name))?.lease) return true;
  }
  return false;
}

function isSameText({ issue }: Order, state: State): boolean {
  return !issue || (issue.title === state.issue.title && issue.body === state.issue.body);
}

async function decline(site: Site, call: Call, reason: string): Promise<Conclusion> {
  // On `pull_request`, a fork's job has a token that cannot comment.
  await unless([403], replyTo(site, call, site.voice.notice(reason)));
  return ignored(reason);
}

function ignored(reason: string): Conclusion {
  return { outcome: "ignored", reason };
}
