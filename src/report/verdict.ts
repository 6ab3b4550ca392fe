// How the run stands, in a line or three.
import { type Ending, isDone, type Outcome, type State, tipOf } from "../contract/state.ts";
import { count } from "../contract/text.ts";
import { checksTally, proofTally } from "./checks.ts";
import { message, paragraphs, present } from "./markdown.ts";
import { commitLink, type Venue } from "./venue.ts";

const VERDICTS: Record<Outcome, { icon: string; words: string }> = {
  accepted: { icon: "✅", words: "Accepted" },
  "no-change": { icon: "☑️", words: "No change needed" },
  partial: { icon: "🟡", words: "Partial" },
  failed: { icon: "❌", words: "Failed" },
  blocked: { icon: "✋", words: "Blocked" },
  paused: { icon: "⏸️", words: "Paused" },
  error: { icon: "🛑", words: "Error" },
};

/** One plain line of Ralph's own words. */
export function headlineOf(state: State): string {
  const { ending, tasks } = state;
  if (ending?.awaits === "go") return "Waiting for the brief to be confirmed";
  if (isBrainstorming(state)) return "Waiting for an answer";
  const words = ending ? VERDICTS[ending.outcome].words : "Working";
  if (tasks.length === 0 || ending?.outcome === "no-change") return words;

  const done = tasks.filter(isDone);
  const isVerified = done.length > 0 && done.every(({ status }) => status === "verified");
  return `${words}: ${done.length} of ${count(tasks.length, "task")} ${isVerified ? "verified" : "done"}`;
}

/** Whether the run waits for a person before any work has begun. */
export function isBrainstorming({ brainstorm, ending }: State): boolean {
  return (
    ending?.awaits === "go" || (ending?.awaits === "answer" && brainstorm?.confirmed === false)
  );
}

export function verdict(state: State, ending: Ending, venue: Venue): string {
  const icon = isBrainstorming(state) ? "💬" : VERDICTS[ending.outcome].icon;
  return paragraphs(
    `## ${icon} ${headlineOf(state)}`,
    message(ending.reason),
    tallies(state, venue),
  );
}

function tallies(state: State, venue: Venue): string {
  const checks = checksTally(state);
  return present([
    checks && `Checks on ${commitLink(venue, tipOf(state))}: ${checks}.`,
    proofTally(state),
  ]).join(" ");
}
