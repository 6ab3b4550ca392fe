// The one comment on the issue, edited in place as the run goes.
import type { State } from "../contract/state.ts";
import type { TaskState } from "../contract/task-state.ts";
import { BODY_LIMIT, layOut, type Part } from "./layout.ts";
import { bullet, paragraphs, present, text } from "./markdown.ts";
import { nextStep } from "./next-step.ts";
import { questionsSection } from "./questions.ts";
import { renderReport } from "./report.ts";
import { footer } from "./spending.ts";
import { ICONS, nameOf } from "./tasks.ts";
import { commitLink, pullLink, type Venue } from "./venue.ts";
import { isBrainstorming, verdict } from "./verdict.ts";

/** A status starts with this exactly as long as the run has no ending. */
export const RUNNING = "## ⏳ Ralph is working";

/** Leaves room for the marker by which the comment is found again. */
const STATUS_LIMIT = BODY_LIMIT - 500;

export function renderStatus(state: State, venue: Venue, activity?: string): string {
  const { ending } = state;
  if (!ending) return layOut(progress(state, venue, activity), venue, STATUS_LIMIT);
  if (!venue.pull || isBrainstorming(state)) {
    // A comment closes nothing, so it should not say that it does.
    return renderReport(state, { ...venue, issue: undefined }, STATUS_LIMIT);
  }
  const parts = [
    verdict(state, ending, venue),
    `The report is in ${pullLink(venue)}.`,
    questionsSection(state),
    nextStep(state, ending, venue),
  ];
  return layOut(parts, venue, STATUS_LIMIT);
}

function progress(state: State, venue: Venue, activity?: string): Part[] {
  return [
    paragraphs(
      RUNNING,
      state.reproducing && "It only reproduces the issue, and will change no code.",
      activity && `**Now:** ${text(activity)}`,
    ),
    { priority: "tasks", entries: state.tasks.map((task) => bullet(taskLine(task, venue))) },
    // A retry is at work on what was asked before it.
    questionsSection({ ...state, unanswered: [] }),
    venue.pull !== undefined && `The work so far is in ${pullLink(venue)}.`,
    footer(state, venue),
    venue.kind === "github" && "To stop and keep the work so far, comment `/ralph stop`.",
  ];
}

function taskLine(task: TaskState, venue: Venue): string {
  const { status, landed } = task;
  return present([
    `${ICONS[status]} ${nameOf(task)}`,
    status !== "pending" && status,
    landed && commitLink(venue, landed.commit),
  ]).join(" · ");
}
