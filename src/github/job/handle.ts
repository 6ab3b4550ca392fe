// One event, from authorisation to the last reply.
import { setTimeout as sleep } from "node:timers/promises";
import type { Findings } from "../../contract/findings.ts";
import type { State } from "../../contract/state.ts";
import type { Command, Conclusion } from "../../loop/host.ts";
import { answerTo, replyTo } from "../answers.ts";
import { unless } from "../api/errors.ts";
import { dispatch, isOwned } from "../api/jobs.ts";
import { acknowledge } from "../api/reactions.ts";
import { type CommandEvent, isQuery, type Trigger } from "../events/event.ts";
import { resolveRetry } from "../events/resolve-retry.ts";
import { type RunInfo, runNamed, runOfEvent } from "../runs.ts";
import { now, precedes } from "../time.ts";
import { currentWorkflow } from "./branches.ts";
import type { ControlCommand } from "./commands.ts";
import type { JobContext, JobOptions } from "./context.ts";
import { cursorAt } from "./cursor.ts";
import { afterWork, keepGreen, onBaseMoved, onRedCi } from "./keep-green.ts";
import { answerProve } from "./prove-command.ts";
import { commandFor, reasonToDecline, runToServe } from "./request.ts";
import { isStopping } from "./stops.ts";
import { ignored, work } from "./work.ts";

// How long to wait for another job to stop. It polls every 15 s, and must then save and publish.
const STOP_WAIT = { turns: 30, ms: 3000 };

const STILL_WORKING =
  "Ralph is still working from the earlier text. To use the new one, remove the label and add it again.";

const STILL_REPRODUCING =
  "Ralph is still reproducing the issue, and will stop there. Once it has reported, comment `/ralph retry` for the fix.";

const OVERTAKEN =
  "A later request started the run first, so this command was not read. If it still applies, comment it again.";

export async function handle(
  given: JobContext,
  options: JobOptions,
  trigger: Trigger,
): Promise<Conclusion | Findings> {
  // A re-run gets the first attempt's event, which may be weeks old.
  const context = options.isRerun ? { ...given, workflow: await currentWorkflow(given) } : given;
  const conclusion = await route(context, options, trigger);
  if ("hunks" in conclusion) return conclusion;

  const { outcome, state } = conclusion;
  if (outcome === "ignored" || !state) return conclusion;
  if (state.ending?.awaits === "next-job") await handOver(context, options, state.name);
  else if (!options.signal.aborted) await afterWork(context, state);
  return conclusion;
}

async function handOver(context: JobContext, options: JobOptions, name: string): Promise<void> {
  try {
    await dispatch(context.github, await currentWorkflow(context), { kind: "continuation", name });
  } catch (error) {
    // The status comment promises a new job that will not come, so stop the run to correct it.
    const reason = "The job came close to its time limit, and could not start the next.";
    await sendOwnCommand(context, options, name, { kind: "stop", reason }).catch(() => {});
    throw error;
  }
}

async function route(
  context: JobContext,
  options: JobOptions,
  trigger: Trigger,
): Promise<Conclusion | Findings> {
  if (trigger.kind === "command") return handleEvent(context, options, trigger);
  if (trigger.kind === "red-ci") return onRedCi(context, options, trigger);
  if (trigger.kind === "base-moved") return onBaseMoved(context);
  if (trigger.kind === "keep-green") return keepGreen(context, options, trigger.pull);
  if (trigger.kind === "continuation") {
    return sendOwnCommand(context, options, trigger.name, { kind: "continue", id: options.id });
  }

  const found = await resolveRetry(context, trigger, trigger.sender);
  if (found.kind === "dismissal") return ignored(found.reason);
  return deliverCommand(context, options, found.run, found.event, { kind: "retry" });
}

async function handleEvent(
  context: JobContext,
  options: JobOptions,
  event: CommandEvent,
): Promise<Conclusion | Findings> {
  const { command } = event;
  if (!(await context.isWriter(event.by))) return ignored(`${event.by.login} has no write access.`);
  if (event.comment) await acknowledge(context.github, event.comment);

  if (isQuery(command)) {
    await replyTo(context, event, await answerTo(context, event, command));
    return ignored("Answered in a comment.");
  }
  if (command.kind === "prove") {
    const answer = await answerProve(context, options, event);
    return typeof answer === "string" ? decline(context, event, answer) : answer;
  }
  const run = runToServe(await runOfEvent(context, event), event);
  return deliverCommand(context, options, run, event, command);
}

async function deliverCommand(
  context: JobContext,
  options: JobOptions,
  run: RunInfo,
  event: CommandEvent,
  slashCommand: ControlCommand | { kind: "label" },
): Promise<Conclusion> {
  const objection = reasonToDecline(context, run, event);
  if (objection) return decline(context, event, objection);

  const command = await commandFor(context, run, event, slashCommand);
  const cursor = options.isRerun ? { at: now() } : cursorAt(event);
  const attempt = (): Promise<Conclusion> => work(context, options, run, command, cursor);
  const conclusion = await attempt();
  if (conclusion.outcome !== "ignored") return conclusion;

  // Another job may have won a race since this one read the state.
  const state = await context.states.load(run.name);
  if (state?.handled.includes(event.id)) return conclusion;
  if (!state || !(await isOwned(context.github, state))) {
    return decline(context, event, conclusion.reason);
  }
  // The job that holds the lease polls for slash commands, so this one can leave. It cannot leave a
  // label to that job, since only this job's payload has the text that the label approved.
  if (slashCommand.kind !== "label") {
    const isUnread = precedes(event.at, state.published.firstAsked);
    return isUnread ? decline(context, event, OVERTAKEN) : conclusion;
  }
  if (await waitForStop(context, state)) return attempt();
  if (state.reproducing) return decline(context, event, STILL_REPRODUCING);
  return isSameText(command, state) ? conclusion : decline(context, event, STILL_WORKING);
}

/** For a command that comes from Ralph itself and not from a person, such as "continue". */
async function sendOwnCommand(
  context: JobContext,
  options: JobOptions,
  name: string,
  command: Command,
): Promise<Conclusion> {
  const run = await runNamed(context, name);
  if (!run.state) return ignored(`There is no run named ${name}.`);
  const cursor = { at: run.state.published.lastAsked ?? now() };
  return work(context, options, run, command, cursor);
}

/**
 * Adding the label again means that it was removed, which stops the run. Waits for that stop, and
 * says whether the lease is now free.
 */
async function waitForStop(context: JobContext, state: State): Promise<boolean> {
  if (!(await isStopping(context.github, state))) return false;
  for (let turn = 0; turn < STOP_WAIT.turns; turn++) {
    await sleep(STOP_WAIT.ms);
    if (!(await context.states.load(state.name))?.lease) return true;
  }
  return false;
}

function isSameText({ issue }: Command, state: State): boolean {
  return !issue || (issue.title === state.issue.title && issue.body === state.issue.body);
}

async function decline(
  context: JobContext,
  event: CommandEvent,
  reason: string,
): Promise<Conclusion> {
  // On `pull_request`, a fork's job has a token that cannot comment.
  await unless([403], replyTo(context, event, context.renderer.notice(reason)));
  return ignored(reason);
}
