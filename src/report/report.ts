// The acceptance report: a pull request's body, a job's summary, and the CLI's last word.
import { type Ending, patchesIn, type State } from "../contract/state.ts";
import { checksSection, failedChecksSection, proofMapSection } from "./checks.ts";
import { explanationSection, patchesSection } from "./explanation.ts";
import { graphSection } from "./graph.ts";
import { BODY_LIMIT, layOut, type Part } from "./layout.ts";
import { nextStep } from "./next-step.ts";
import { notProvenSection } from "./not-proven.ts";
import { brainstormParts, questionsSection } from "./questions.ts";
import { readFirstSection } from "./read-first.ts";
import { recipeSection } from "./recipe.ts";
import { reproductionParts } from "./reproduction.ts";
import { attemptsSection, footer, modelsSection } from "./spending.ts";
import {
  criteriaSection,
  notesSection,
  tasksSection,
  testsSection,
  unfinishedSection,
} from "./tasks.ts";
import { updatesSection } from "./updates.ts";
import type { Venue } from "./venue.ts";
import { isBrainstorming, verdict } from "./verdict.ts";

/** The verdict and the next step are kept whole, however small `limit` is. */
export function renderReport(state: State, venue: Venue, limit = BODY_LIMIT): string {
  const { ending } = state;
  if (!ending) throw new Error("A run has no report until it has an ending.");
  const opening = verdict(state, withoutPostMortem(state, ending), venue);
  const next = nextStep(state, ending, venue);
  if (isBrainstorming(state)) {
    return layOut([opening, ...brainstormParts(state), next], venue, limit);
  }

  if (state.reproducing) {
    return layOut([opening, ...reproductionParts(state, ending, venue)], venue, limit);
  }

  // The way to answer belongs under the question.
  const isAsking = ending.outcome === "blocked";
  const isWhole = ending.outcome === "accepted" && patchesIn(state).length === 0;
  const closes = isWhole && !state.guest && venue.issue !== undefined;
  const parts = [
    opening,
    questionsSection(state),
    isAsking && next,
    ...evidence(state, venue),
    "---",
    ...details(state, venue),
    !isAsking && next,
    footer(state, venue),
    closes && `Closes #${venue.issue}`,
  ];
  return layOut(parts, venue, limit);
}

/** Why a task failed is told under "What went wrong", and need not open the report too. */
function withoutPostMortem({ tasks }: State, ending: Ending): Ending {
  const told = tasks.find(({ status }) => status === "failed")?.reason;
  return told ? { ...ending, reason: ending.reason.replace(` ${told}`, "") } : ending;
}

function evidence(state: State, venue: Venue): Part[] {
  return [
    explanationSection(state),
    readFirstSection(state, venue),
    updatesSection(state, venue),
    patchesSection(state),
    tasksSection(state, venue),
    unfinishedSection(state),
    checksSection(state, venue),
    failedChecksSection(state),
    notProvenSection(state, venue),
  ];
}

function details(state: State, venue: Venue): Part[] {
  return [
    notesSection(state),
    criteriaSection(state, venue),
    graphSection(state),
    testsSection(state),
    proofMapSection(state, venue),
    recipeSection(state),
    modelsSection(state),
    attemptsSection(state),
  ];
}
