import { isFaulty } from "../contract/issue.ts";
import {
  type Ending,
  isBudgetSpent,
  openQuestions,
  patchesIn,
  type State,
} from "../contract/state.ts";
import { isClosed } from "../contract/task-state.ts";
import { dollars } from "../contract/text.ts";
import { code } from "./markdown.ts";
import { allow, compareLink, retry, runCommand, update, type Venue } from "./venue.ts";
import { isBrainstorming } from "./verdict.ts";

export const RUN_OVER =
  "The pull request is merged or closed, so this run is over. Label an open issue `ralph` to start a new one.";

export function nextStep(state: State, ending: Ending, venue: Venue): string {
  return nextLine(advice(state, ending, venue));
}

export function nextLine(step: string): string {
  return `**Next:** ${step}`;
}

function advice(state: State, { outcome, awaits }: Ending, venue: Venue): string {
  if (venue.isOver) return RUN_OVER;
  if (awaits === "next-job") return "Nothing to do: a new job goes on from here.";
  if (isBrainstorming(state) && venue.kind === "terminal") {
    return `Run ${runCommand(venue)} in a terminal, and reply there.`;
  }
  if (awaits === "go") {
    return "Comment `/ralph go` to start. To change any of this first, comment `/ralph answer` followed by the change.";
  }
  if (awaits === "answer" || outcome === "blocked") return howToAnswer(state, venue);

  if (awaits === "update") {
    return `Merge ${code(state.base.branch)} into ${code(state.branch)} yourself, then ${retry(venue, "bare")}. Or ${update(venue)} to try again.`;
  }

  const isPatchLeft = patchesIn(state).length > 0 && state.tasks.every(isClosed);
  if (isPatchLeft && outcome === "accepted") {
    return `Apply the patch above to ${code(state.branch)}, then review and merge. For changes, ${retry(venue, "guidance")}.`;
  }
  if (isPatchLeft && !state.head) return "Apply the patch above.";

  switch (outcome) {
    case "accepted":
      return `Review ${work(state, venue)} and merge it. For changes, ${retry(venue, "guidance")}.`;
    case "no-change":
      return `If something is still missing, ${retry(venue, "guidance")}.`;
    case "error":
      return howToFix(state, venue) + keptWork(state, venue);
    default:
      return howToGoOn(state, outcome === "paused", venue);
  }
}

function howToFix({ guest, issue }: State, venue: Venue): string {
  return venue.kind === "github" && !guest && isFaulty(issue)
    ? "Edit the issue, then remove the label `ralph` and add it again. Only a new label approves an edit."
    : `Fix the cause above, then ${retry(venue, "bare")}.`;
}

function howToAnswer(state: State, venue: Venue): string {
  const asked = openQuestions(state).flatMap(({ question }) => question.allow ?? []);
  if (asked.length > 0) {
    const paths = [...new Set(asked.map(({ path }) => path))];
    return `To allow it, ${allow(venue, paths)}. Otherwise ${retry(venue, "guidance")}.`;
  }
  if (venue.kind === "terminal") return `To give your decision, ${retry(venue, "guidance")}.`;
  const [first, second] = openQuestions(state);
  return first?.question.options.length && !second
    ? "Comment `/ralph answer 1` to pick an option by its number, or `/ralph answer` followed by your own words."
    : "Comment `/ralph answer` followed by your decision in words.";
}

function howToGoOn(state: State, isPaused: boolean, venue: Venue): string {
  // Money counts across retries, so a bare one would stop at once.
  if (isBudgetSpent(state)) {
    return `The budget is spent. To go on, ${retry(venue, "usd")} with a cap above ${dollars(state.spent.usd)}.`;
  }
  return isPaused
    ? `To go on, ${retry(venue, "bare")}.`
    : `To try what is left again, ${retry(venue, "guidance")}. The guidance is optional.`;
}

function work(state: State, venue: Venue): string {
  return venue.kind === "github" ? "the pull request" : `the branch ${code(state.branch)}`;
}

/** With no pull request, this is the only way to the commits. */
function keptWork(state: State, venue: Venue): string {
  if (state.slices.length === 0 || venue.pull) return "";
  return ` The commits are kept on ${compareLink(venue, state, code(state.branch))}.`;
}
