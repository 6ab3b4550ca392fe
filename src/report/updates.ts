// The merges of the base into the branch. A pull request's diff does not show what they took.
import type { Slice, State } from "../contract/state.ts";
import type { Section } from "./layout.ts";
import { bullet, code, fewNames, present, text } from "./markdown.ts";
import { commitLink, type Venue } from "./venue.ts";

export function updatesSection(state: State, venue: Venue): Section {
  const lines = state.slices.flatMap((slice) => lineOf(state, slice, venue));
  return { title: "Updates from the base", priority: "warning", entries: lines.map(bullet) };
}

function lineOf(state: State, { commit, tasks, merged }: Slice, venue: Venue): string[] {
  if (!merged) return [];
  const { conflicts, tests, joined, lockfiles, summary, remarks } = merged;
  const hadMerger = state.attempts.some(
    ({ role, task }) => role === "merger" && tasks.includes(task),
  );
  const sentences = present([
    `${commitLink(venue, commit)} merges ${code(state.base.branch)} at ${commitLink(venue, merged.commit)}.`,
    conflicts.length > 0 && `**The merger resolved conflicts** in ${fewNames(conflicts)}.`,
    conflicts.length === 0 &&
      hadMerger &&
      "**The merger changed code,** since the checks failed after a clean merge.",
    tests.length > 0 &&
      `**It rewrote tests** in ${fewNames(tests)}, so read those against both sides.`,
    joined.length > 0 && `Both sides' new tests were kept in ${fewNames(joined)}.`,
    lockfiles.length > 0 && `Made anew: ${fewNames(lockfiles)}.`,
    ...present([summary, ...remarks]).map((words) => `“${text(words, 600)}”`),
  ]);
  return [sentences.join(" ")];
}
