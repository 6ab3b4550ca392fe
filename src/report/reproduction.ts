// The report of a run that was asked only to reproduce its issue.
import { type Finding, isReproductionOutcome } from "../contract/reproduction.ts";
import { type Ending, openQuestions, type State } from "../contract/state.ts";
import type { Part, Section } from "./layout.ts";
import { code, codeBlock, fewNames, paragraphs, text } from "./markdown.ts";
import { nextLine, nextStep } from "./next-step.ts";
import { questionsSection } from "./questions.ts";
import { attemptsSection, footer } from "./spending.ts";
import { nameOf } from "./tasks.ts";
import { commitLink, runCommand, type Venue } from "./venue.ts";

const TITLES: Record<Finding["result"], string> = {
  fails: "What fails",
  passes: "What passes",
  untested: "What has no test",
  waits: "What was not tried",
};

const NO_JUDGE = "The judge is off, so nobody has checked that they fail for the issue's reason.";

/** All that follows the verdict. */
export function reproductionParts(state: State, ending: Ending, venue: Venue): Part[] {
  const hasEnded = isReproductionOutcome(ending.outcome);
  const results = Object.keys(TITLES) as Finding["result"][];
  return [
    questionsSection(state),
    // A run that was cut short, or whose planner asks, may hold the findings of an earlier one.
    ...(hasEnded && !isPlannerAsking(state, ending)
      ? results.map((result) => findingsSection(state, result, venue))
      : []),
    "---",
    attemptsSection(state),
    hasEnded
      ? nextLine(advice(state, ending, venue))
      : `${nextStep(state, ending, venue)} Ralph will still only reproduce the issue.`,
    footer(state, venue),
  ];
}

function isPlannerAsking(state: State, { question }: Ending): boolean {
  return question !== undefined && !state.tasks.some(({ status }) => status === "blocked");
}

function findingsSection(state: State, result: Finding["result"], venue: Venue): Section {
  const { findings = [], commit = "" } = state.reproduction ?? {};
  const where = commitLink(venue, commit);
  return {
    title: TITLES[result],
    priority: result === "fails" ? "warning" : "tasks",
    lead: result === "fails" && state.terms?.judge === false ? NO_JUDGE : undefined,
    spaced: true,
    entries: findings
      .filter((finding) => finding.result === result)
      .map((finding) => describe(state, finding, where)),
  };
}

function describe({ tasks }: State, finding: Finding, where: string): string {
  const { result, reason = "", checks, tests, diff, output } = finding;
  const names = tasks.filter(({ id }) => finding.tasks.includes(id)).map((task) => nameOf(task));
  if (checks.length === 0) return `${names.join(", ")}: ${text(reason, 1000)}`;

  const commands = checks.map((check) => code(check, 500)).join(" and ");
  const which = tests.length > 0 ? `: ${fewNames(tests)}` : "";
  return paragraphs(
    names.join(", "),
    `On ${where}, ${commands} ${result}${which}.`,
    diff && codeBlock("diff", diff),
    output && codeBlock("text", output),
  );
}

function advice(state: State, { outcome }: Ending, venue: Venue): string {
  const isOnGitHub = venue.kind === "github";
  const fix = isOnGitHub
    ? "add the label `ralph` or comment `/ralph retry`"
    : `run ${runCommand(venue, "--retry")}`;
  if (outcome === "reproduced") return `To have Ralph fix it, ${fix}. It starts from these tests.`;

  const again = isOnGitHub
    ? "comment `/ralph reproduce` followed by what you know"
    : `run ${runCommand(venue, "--reproduce --guidance TEXT")}`;
  if (openQuestions(state).length === 0) return `If the bug is still there, ${again}.`;
  return isOnGitHub
    ? "Comment `/ralph answer` followed by an option's number or your own words. If the reporter answers, comment `/ralph reproduce` again."
    : `To answer in words, ${again}.`;
}
