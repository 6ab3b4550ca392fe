// Records why a candidate failed: for the next agent, and to tell whether attempts make progress.
import type { Attempt } from "../../contract/attempt.ts";
import { attemptsBy } from "../../contract/state.ts";
import { intersection } from "../../contract/test-result.ts";
import type { CheckResult } from "../../verify/check.ts";
import { toRemember } from "../../verify/earlier-failures.ts";
import { feedbackOn, signatureOf, summaryOf } from "../../verify/feedback.ts";
import { SetupFailed } from "../../verify/workspace/workspaces.ts";
import { inFull, type Rejection } from "../agents/ask.ts";
import { settle } from "../agents/attempts.ts";
import type { Result, ResultOf, Submission } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";

type Failure = Pick<Attempt, "summary" | "failures" | "failedTests" | "environment" | "regressed">;

export function rejected(
  uses: StepUses<"journal">,
  submission: Submission,
  rejection: Rejection,
): Result {
  const { problem, question } = rejection;
  if (!question) {
    return failed(uses, submission, { summary: problem, failures: problem }, inFull(rejection));
  }

  const attempt = submission.attempt?.record;
  if (attempt) {
    settle(uses.journal, attempt, { result: "blocked", summary: question.rule || problem });
  }
  return { kind: "stopped", reason: problem, question };
}

export function failedChecks(
  uses: StepUses<"journal" | "project">,
  submission: Submission,
  failures: CheckResult[],
  note = "",
): ResultOf<"failed"> {
  const required = submission.candidate.head.required.flatMap(
    ({ expectation }) => expectation.required,
  );
  const failure = {
    summary: summaryOf(failures),
    failures: signatureOf(failures),
    ...toRemember(uses.project, failures),
    regressed: failures.some(({ failing }) => intersection(failing, required)[0]) || undefined,
  };
  const isHidden = failures.every(({ record }) => record.kind === "hidden");
  const words = `${feedbackOn(uses.journal.state, failures)}\n\n${note}`.trim();
  return failed(uses, submission, failure, words, isHidden);
}

export function failed(
  { journal, task }: StepUses<"journal">,
  submission: Submission,
  failure: Failure,
  words: string,
  isHidden = false,
): ResultOf<"failed"> {
  if (!submission.attempt) return { kind: "failed", submission, feedback: words, isHidden };

  const { record, from } = submission.attempt;
  const { tree } = submission.candidate;
  const earlier = attemptsBy(journal.state, record.role, record.task).slice(0, -1);
  const isSeen = tree === from || earlier.some((attempt) => attempt.tree === tree);
  const stalled = isSeen || earlier.at(-1)?.failures === failure.failures;
  Object.assign(record, failure, { tree, stalled });

  const ignored = task.ignored?.join(", ");
  const feedback = ignored
    ? `${words}\n\nGit ignores these, so they were not kept: ${ignored}`
    : words;
  settle(journal, record, { result: "failed", summary: failure.summary, feedback });
  return { kind: "failed", submission, feedback, isHidden };
}

/** An agent's question stops the task. Any other rejection only leads to `result`. */
export function unlessBlocked({ problem, question }: Rejection, result: Result): Result {
  return question ? { kind: "stopped", reason: problem, question } : result;
}

export function stoppedBySetup(error: unknown): Result {
  if (error instanceof SetupFailed) return { kind: "stopped", reason: error.message };
  throw error;
}
