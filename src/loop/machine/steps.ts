// The steps that a task goes through, and what can come of each.
import type { Attempt } from "../../contract/attempt.ts";
import type { Question } from "../../contract/question.ts";
import type { Verdict } from "../../verify/verifier.ts";
import type { Candidate, Span } from "../candidate.ts";

export type Author = "worker" | "merger";

/** A candidate that is not right yet, who must change it, and why. */
export interface Rework {
  candidate: Candidate;
  author: Author;
  feedback: string;
}

/** A candidate on its way through the checks and the judge. */
export interface Submission {
  candidate: Candidate;
  author: Author;
  /** The attempt that it settles, if an agent has just written it `from` that tree. */
  attempt?: { record: Attempt; from: string; claim?: string; lessons?: string[] };
}

/** Tests that must be written again, and the code that was written for them. */
export interface Outdated {
  tests: Span;
  code: Span;
}

export type TaskEnding =
  | { status: "failed" | "reviewed" | "manual"; reason: string }
  | { status: "blocked"; reason: string; question: Question };

export type Step =
  | { kind: "resume" }
  | { kind: "try-listed-check" }
  | { kind: "skip-tests"; outdated?: Outdated }
  | { kind: "write-tests"; outdated?: Outdated }
  | { kind: "write-code"; rework: Rework }
  | { kind: "check"; submission: Submission }
  | { kind: "review"; submission: Submission; verdict: Verdict }
  | { kind: "land"; candidate: Candidate; verdict: Verdict }
  | { kind: "catch-up"; rework: Rework }
  | { kind: "debug"; rework: Rework }
  | { kind: "dispute"; rework: Rework; claim: string }
  | { kind: "amend-tests"; rework: Rework; claim: string; isHeldBack?: boolean }
  | { kind: "split"; rework: Rework }
  /** With no ending, the task has landed, or waits for the parts that it was split into. */
  | { kind: "end"; ending?: TaskEnding };

export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export type Result =
  | { kind: "nothing-saved" }
  /** It has no test that fails every time without the code. */
  | { kind: "untested"; outdated?: Outdated; flaky?: string[] }
  | { kind: "already-met" }
  /** Its whole change is one that Ralph cannot push. */
  | { kind: "only-patch" }
  /** Its tests are frozen on the head. On resuming, `feedback` is the last attempt's. */
  | { kind: "frozen"; candidate: Candidate; feedback?: string }
  | { kind: "conflict"; candidate: Candidate; files: string[] }
  | { kind: "written"; submission: Submission }
  | { kind: "passed"; submission: Submission; verdict: Verdict }
  /** It has passed its checks, and the judge has no more to say. */
  | { kind: "approved"; candidate: Candidate; verdict: Verdict }
  | { kind: "failed"; submission: Submission; feedback: string; isHidden?: boolean }
  | { kind: "diagnosed"; rework: Rework; claim?: string; isTooLarge?: boolean }
  | { kind: "disputable"; rework: Rework; claim: string }
  /** The step left the candidate as it was. The next worker gets the `note`. */
  | { kind: "unchanged"; rework: Rework; note?: string }
  | { kind: "split" }
  | { kind: "landed" }
  /** It cannot go on: with a question, until a person has answered. */
  | { kind: "stopped"; reason: string; question?: Question };

export type ResultOf<Kind extends Result["kind"]> = Extract<Result, { kind: Kind }>;
