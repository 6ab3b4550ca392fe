// How the run stands, in a line or three.
import { isGuarded, isUnproven } from "../contract/assurance.ts";
import { type Ending, type Outcome, type State, tipOf } from "../contract/state.ts";
import { isDone, isSetAside } from "../contract/task-state.ts";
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
  reproduced: { icon: "🐞", words: "Reproduced" },
  "not-reproduced": { icon: "🔍", words: "Not reproduced" },
};

/** One plain line of Ralph's own words. */
export function headlineOf(state: State): string {
  const { ending } = state;
  const tasks = state.tasks.filter((task) => !isSetAside(task));
  if (ending?.awaits === "go") return "Waiting for the brief to be confirmed";
  if (isBrainstorming(state)) return "Waiting for an answer";
  const words = ending ? VERDICTS[ending.outcome].words : "Working";
  if (ending?.outcome === "no-change" || state.reproducing) return words;
  if (tasks.length === 0) return words + reservations(state);

  const done = tasks.filter(isDone);
  const isVerified = done.length > 0 && done.every(({ status }) => status === "verified");
  const tally = `${done.length} of ${count(tasks.length, "task")} ${isVerified ? "verified" : "done"}`;
  return `${words}: ${tally}${reservations(state)}`;
}

/** A heading is all that some people read, so it must not promise more than the checks showed. */
function reservations(state: State): string {
  const { ending, checked } = state;
  if (!checked?.final || (ending?.outcome !== "accepted" && ending?.outcome !== "partial")) {
    return "";
  }
  const doubts = present([
    isUnproven(state) && "nothing was proven",
    !isGuarded(state) && "nothing guards against regressions",
  ]);
  return doubts.length > 0 ? `, but ${doubts.join(" and ")}` : "";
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
    !state.reproducing && tallies(state, venue),
  );
}

function tallies(state: State, venue: Venue): string {
  const checks = checksTally(state);
  return present([
    checks && `Checks on ${commitLink(venue, tipOf(state))}: ${checks}.`,
    proofTally(state),
  ]).join(" ");
}
