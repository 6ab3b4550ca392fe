// When a run starts and stops being a reproduction. Only a person's command turns one into a fix.
import { isReproductionOutcome } from "../../contract/reproduction.ts";
import type { State } from "../../contract/state.ts";
import type { Command } from "../host.ts";
import { reopen } from "../machine/status.ts";

/** Says why not, if the run cannot become a reproduction. */
export function startReproducing(state: State, { issue }: Command): string | undefined {
  if (state.guest) return "Only an issue can be reproduced, and not a pull request.";
  if (state.head) {
    return `Ralph has already made commits for this issue. Their tests are on the branch ${state.branch}.`;
  }
  // A command with no issue text was read by the job that holds the lease, whose workers go on.
  if (state.lease && !state.reproducing && !issue) {
    return "Ralph is working on a fix. To get only a reproduction, stop the run and ask again.";
  }
  state.reproducing = true;
  // Whoever asks again doubts the last answer.
  for (const task of state.tasks.filter(({ alreadyMet }) => alreadyMet)) reopen(task);
  return undefined;
}

/**
 * A label always asks for the fix. A retry does so only once the reproduction has been reported,
 * since it is also the way to resume one that was cut short.
 */
export function asksForTheFix({ reproducing, ending, lease }: State, command: Command): boolean {
  if (!reproducing) return false;
  if (command.kind === "retry" && command.approvedAt !== undefined) return true;
  const isReported = isReproductionOutcome(ending?.outcome) && !lease;
  return isReported && ["retry", "resume", "brainstorm"].includes(command.kind);
}
