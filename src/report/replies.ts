// Short answers: to a command, and in a review thread.
import { type Feedback, type State, tasksAnswering } from "../contract/state.ts";
import { isDone, type TaskState } from "../contract/task-state.ts";
import { code, message, paragraphs, row, tableHead, text } from "./markdown.ts";
import { nameOf } from "./tasks.ts";
import { commitLink, type Venue } from "./venue.ts";

const COMMANDS = {
  "/ralph retry [usd=N] [guidance]":
    "Resume with fresh attempts and time, and take in open review threads. `usd=` sets a new cap on the money spent",
  "/ralph update [usd=N]": "Merge the newest base into the branch, and check the result",
  "/ralph allow PATH...": "Let this run change those files, which steer the checks, and resume",
  "/ralph reproduce [usd=N] [guidance]":
    "On an issue: show it as a failing test, and change no code. It needs no label",
  "/ralph prove": "On a pull request: report what its tests show, with no model and no commit",
  "/ralph stop": "Save the work so far and stop. Ralph then starts nothing unasked",
  "/ralph brainstorm": "Start by asking questions",
  "/ralph answer TEXT": "Answer the open question, with an option's number or in words",
  "/ralph go": "Confirm the brief and start",
  "/ralph status": "Show how the run stands",
  "/ralph help": "Show this list",
};

export function renderHelp(): string {
  const rows = Object.entries(COMMANDS).map(([command, effect]) => row(code(command), effect));
  return paragraphs(
    "Label an issue `ralph` to start a run. Anyone with write access can then steer it, with a command at the start of a line:",
    [tableHead("Command", "Effect"), ...rows].join("\n"),
  );
}

/** An error or a refusal, when there is no run to report on. */
export function renderNotice(words: string): string {
  return `⚠️ ${message(words, 4000)}`;
}

export function renderThreadReply(state: State, feedback: Feedback, venue: Venue): string {
  const tasks = tasksAnswering(state, feedback.id);
  if (tasks.length > 0) return paragraphs(...tasks.map((task) => answerBy(task, venue)));
  return feedback.declined
    ? `Ralph made no change for this: ${text(feedback.declined, 1000)}`
    : "Ralph made no change for this: no task answers it.";
}

function answerBy(task: TaskState, venue: Venue): string {
  const { status, landed, reason } = task;
  if (isDone(task) && landed) {
    return `Addressed in ${commitLink(venue, landed.commit)}: ${nameOf(task)} (${status}).`;
  }
  if (status === "superseded") return `Superseded by later guidance: ${nameOf(task)}.`;
  const opening = isDone(task) ? "No commit was needed" : "Not addressed";
  return `${opening}: ${nameOf(task)} (${status}). ${text(reason ?? "", 1000)}`.trim();
}
