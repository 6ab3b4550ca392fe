// Turns an authorised event into a request for the loop, or into a reason to decline it.
import type { Issue } from "../../contract/issue.ts";
import type { State } from "../../contract/state.ts";
import type { Command, Request } from "../../loop/host.ts";
import { RUN_OVER } from "../../report/next-step.ts";
import { NO_RUN } from "../answers.ts";
import { isFromFork, isOpen, type Pull } from "../api/pulls.ts";
import { type CommandEvent, isBot } from "../events/event.ts";
import { generationOf, issueRunName } from "../run-name.ts";
import type { RunInfo } from "../runs.ts";
import { precedes } from "../time.ts";
import { approvedText } from "./approved-text.ts";
import { fetchBranch } from "./branches.ts";
import { type ControlCommand, commandOf } from "./commands.ts";
import type { JobContext } from "./context.ts";
import { linksOf } from "./links.ts";

const STARTS_A_RUN = ["label", "brainstorm", "reproduce"];

// With no run to remember the stop, the comment itself is the record.
const STOP_NOTED =
  "Nothing is running. Ralph will start nothing here unasked, as long as your comment stays.";

/** Once its pull request is closed a run is over, and the issue can start the next. */
export function runToServe(
  run: RunInfo,
  { id, at, command, onPull, topic }: CommandEvent,
): RunInfo {
  const { name, pull, state } = run;
  const startsRun = !onPull && STARTS_A_RUN.includes(command.kind);
  const isRepeat = state?.handled.includes(id) || precedes(at, state?.published.firstAsked);
  if (!pull || isOpen(pull) || !startsRun || isRepeat) return run;
  return { name: issueRunName(topic.number, generationOf(name) + 1), guest: false };
}

export function reasonToDecline(
  context: JobContext,
  run: RunInfo,
  event: CommandEvent,
): string | undefined {
  const { pull, state, guest } = run;
  const { command, topic, at } = event;
  if (command.kind === "reproduce" && event.onPull) {
    return "`/ralph reproduce` works on an issue. To see what a pull request's tests show, comment `/ralph prove`.";
  }
  if (pull && isFromFork(context.github, pull)) {
    return "Ralph does not work on a pull request from a fork. Push its branch to this repository, and open a pull request from there.";
  }
  if (pull && !isOpen(pull)) return RUN_OVER;
  if (guest && pull?.head.ref === context.workflow.branch) {
    return "Ralph does not push to the default branch. Open the pull request from another one.";
  }
  if (topic.state === "closed" && command.kind !== "stop") {
    return "This issue is closed. Reopen it, then ask again.";
  }
  if (state && generationOf(run.name) > 1 && precedes(at, state.published.firstAsked)) {
    return "That request was for an earlier run, which is over.";
  }
  const starting = guest ? [...STARTS_A_RUN, "retry", "update"] : STARTS_A_RUN;
  if (state || starting.includes(command.kind)) return undefined;
  return command.kind === "stop" && pull?.user && isBot(pull.user) ? STOP_NOTED : NO_RUN;
}

export async function commandFor(
  context: JobContext,
  run: RunInfo,
  event: CommandEvent,
  slashCommand: ControlCommand | { kind: "label" },
): Promise<Command> {
  const isLabel = slashCommand.kind === "label";
  // Asking again for a reproduction must bring in what the reporter has added since.
  const isApproval = isLabel || slashCommand.kind === "reproduce";
  // The body of Ralph's own pull request is its report, and must not be taken for the issue.
  const approves = (isApproval || !run.state) && event.onPull === run.guest;
  const issue = approves ? await approvedIssue(context, event) : undefined;
  const command = await commandOf(context, isLabel ? { kind: "retry" } : slashCommand, {
    conversation: event.topic.number,
    pull: run.pull,
    issue: issue ?? run.state?.issue,
  });
  const approval = issue && { issue, approvedAt: isApproval ? event.at : undefined };
  return { ...command, id: event.id, conversation: event.topic.number, ...approval };
}

async function approvedIssue(context: JobContext, event: CommandEvent): Promise<Issue> {
  const text = await approvedText(context.github, context.isWriter, event);
  const links = await linksOf(context, text, event);
  return links.length > 0 ? { ...text, links } : text;
}

/** Fetches the commits that the loop starts from. */
export async function requestFor(
  context: JobContext,
  run: RunInfo,
  command: Command,
): Promise<Request> {
  const { branch } = context.workflow;
  const trusted = await fetchBranch(context, branch);
  const request = { name: run.name, base: { branch, commit: trusted }, trusted, command };
  if (!run.guest || !run.pull) return request;
  return { ...request, guestBranch: run.pull.head.ref, base: await mergeBaseOf(context, run.pull) };
}

async function mergeBaseOf(context: JobContext, { base, head }: Pull): Promise<State["base"]> {
  const tips = [await fetchBranch(context, base.ref), await fetchBranch(context, head.ref)];
  return { branch: base.ref, commit: await context.clone.repo.git(["merge-base", ...tips]) };
}
