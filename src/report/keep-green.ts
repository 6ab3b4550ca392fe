// What Ralph says when it leaves a pull request red or in conflict.
import type { Ending, State } from "../contract/state.ts";
import { isBudgetSpent } from "../contract/state.ts";
import type { Trouble } from "../contract/trouble.ts";
import { layOut } from "./layout.ts";
import { bold, bullet, code, fewNames, message, paragraphs } from "./markdown.ts";
import { nextLine, nextStep } from "./next-step.ts";
import { questionsSection } from "./questions.ts";
import { commitLink, type Venue } from "./venue.ts";

/** The names of red checks that no change to the branch would fix. */
export interface NotOurs {
  onBase: string[];
  infrastructure: string[];
}

interface Ended {
  state: State;
  ending: Ending;
}

export type Unfixed = { trouble: Trouble } & (
  | ({ kind: "not-ours" } & NotOurs)
  | { kind: "limit"; state: State; reason: string }
  | ({ kind: "failed" | "unchanged" } & Ended)
  /** `reason` is GitHub's refusal to start a job. */
  | { kind: "no-job"; reason: string }
);

const COMMENT_LIMIT = 20_000;

export function renderUnfixed(unfixed: Unfixed, venue: Venue): string {
  const { cause, head } = unfixed.trouble;
  const commit = commitLink(venue, head);
  const problem = cause === "ci" ? `CI fails on ${commit}` : `${commit} conflicts with the base`;
  const heading = (rest: string): string => `⚠️ ${bold(`${problem}, and ${rest}.`)}`;
  const command = cause === "ci" ? "/ralph retry" : "/ralph update";

  switch (unfixed.kind) {
    case "not-ours":
      return paragraphs(heading("Ralph leaves it alone"), ...whyNotOurs(unfixed));
    case "limit":
      return paragraphs(
        heading("Ralph has stopped"),
        message(unfixed.reason),
        nextLine(`To go on, comment ${code(command + capFor(unfixed.state))}.`),
      );
    case "failed":
      return failure(heading("Ralph could not fix it"), unfixed, venue);
    case "unchanged":
      return paragraphs(
        heading("Ralph found nothing to change"),
        "Its own checks pass on that commit.",
        nextLine("Push a fix, or comment `/ralph retry` followed by your guidance."),
      );
    case "no-job":
      return paragraphs(
        heading("Ralph could not start a job for it"),
        message(unfixed.reason),
        nextLine(`Comment ${code(command)}.`),
      );
  }
}

function failure(heading: string, { state, ending }: Ended, venue: Venue): string {
  const parts = [
    paragraphs(heading, message(ending.reason)),
    questionsSection(state),
    nextStep(state, ending, venue),
  ];
  return layOut(parts, venue, COMMENT_LIMIT);
}

function whyNotOurs({ onBase, infrastructure }: NotOurs): string[] {
  const kinds = [
    {
      names: onBase,
      why: "Failing on the base too",
      step: "Once the base passes, comment `/ralph update`.",
    },
    {
      names: infrastructure,
      why: "Cancelled, or stopped by CI's infrastructure",
      step: "Re-run what did not finish.",
    },
  ].filter(({ names }) => names.length > 0);
  const steps = kinds.map(({ step }) => step).join(" ");
  return [
    kinds.map(({ names, why }) => bullet(`${why}: ${fewNames([...new Set(names)])}`)).join("\n"),
    nextLine(`${steps} To have Ralph try anyway, comment \`/ralph retry\`.`),
  ];
}

/** Money counts across rounds, so with the budget spent a bare command would stop at once. */
function capFor(state: State): string {
  return isBudgetSpent(state) ? " usd=N" : "";
}
