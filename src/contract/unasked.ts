// Work that nobody asked for: keeping a pull request green. Nobody approved it, so it is bounded.
import { capOf, hasSucceeded, isBudgetSpent, type State } from "./state.ts";
import { dollars } from "./text.ts";
import type { Trouble } from "./trouble.ts";

const MOST_UNASKED_ROUNDS = 3;

export interface Objection {
  reason: string;
  /** The work is due, and a limit stands in its way. People must hear of that. */
  isLimit?: boolean;
}

/** The round under way, or the last one, if nobody asked for it. */
export function unaskedRound({ unasked, round }: State): Trouble | undefined {
  return unasked.find((each) => each.round === round);
}

/** Why Ralph may not start on this by itself, if it may not. */
export function objectionToUnasked(state: State, trouble: Trouble): Objection | undefined {
  const { cause, head } = trouble;
  if (state.stopped) return { reason: "A maintainer has stopped Ralph here." };
  if (state.guest && !state.bot) return { reason: "This is a person's pull request." };
  if (state.unasked.some((each) => each.cause === cause && each.head === head)) {
    return { reason: "Ralph has tried that on this commit already." };
  }
  if (!isHandedIn(state, trouble)) return { reason: "The run waits for a maintainer." };

  if (roundsSinceAsked(state) >= MOST_UNASKED_ROUNDS) {
    const reason = `Ralph has worked here ${MOST_UNASKED_ROUNDS} times unasked, which is its limit.`;
    return { reason, isLimit: true };
  }
  if (!isBudgetSpent(state)) return undefined;
  return { reason: `The budget of ${dollars(capOf(state) ?? 0)} is spent.`, isLimit: true };
}

/** Unfinished work needs a person's word to go on. A bot that pushes anew starts it afresh. */
function isHandedIn({ ending, bot, head }: State, trouble: Trouble): boolean {
  const isNewUpdate = bot !== undefined && head !== trouble.head && ending?.outcome !== "paused";
  return isNewUpdate || hasSucceeded({ ending });
}

function roundsSinceAsked({ unasked, round }: State): number {
  let count = 0;
  while (unasked.some((each) => each.round === round - count)) count += 1;
  return count;
}
