// What people have asked for, against what the tasks answer so far.
import { fingerprint } from "../../contract/digest.ts";
import { withoutLinks } from "../../contract/issue.ts";
import type { Feedback, State } from "../../contract/state.ts";

/** All that a plan must answer. */
export function requestOf({
  issue,
  brainstorm,
  guidance,
  feedback,
}: State): NonNullable<State["planned"]> {
  const approved = fingerprint([withoutLinks(issue), brainstorm?.turns ?? []]);
  return { issue: approved, guidance: guidance.length, feedback: feedback.length };
}

export function isIssueNew(state: State): boolean {
  return !state.guest && state.planned?.issue !== requestOf(state).issue;
}

export function hasNewGuidance({ guidance, planned }: State): boolean {
  return guidance.length > (planned?.guidance ?? 0);
}

/** Review comments and CI failures that no plan answers yet. */
export function unplannedFeedback({ feedback, planned }: State): Feedback[] {
  return feedback.slice(planned?.feedback ?? 0);
}

/** A failing CI job is nobody's word. */
export function hasMaintainerSpoken(state: State): boolean {
  const isReviewed = unplannedFeedback(state).some(({ kind }) => kind !== "ci");
  return hasNewGuidance(state) || isIssueNew(state) || isReviewed;
}
