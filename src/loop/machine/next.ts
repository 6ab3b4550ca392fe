// The rules of a task: which step follows which result. Nothing here has any effect.
import type { Attempt } from "../../contract/attempt.ts";
import { count } from "../../contract/text.ts";
import { hasRedCheck } from "../../verify/frozen.ts";
import { type Candidate, hasCode, hasTesterWork } from "../candidate.ts";
import {
  by,
  isStalled,
  type Progress,
  ranToItsEnd,
  STALLED_ATTEMPTS,
  WRITERS,
} from "./progress.ts";
import { unprovenStatus } from "./status.ts";
import type { Author, Result, ResultOf, Rework, Step, TaskEnding } from "./steps.ts";

const TIMEOUTS_BEFORE_A_SPLIT = 2;
const MOST_FLAKY_TESTERS = 2;

export const ALREADY_MET = "It was already met: the tester's tests passed with no change, twice.";

const ONLY_PATCH = "All of it is under .github/, so it is a patch for you to apply.";

const HELD_BACK_FAILS = "The code passes the visible tests and fails the held-back ones.";

const FIRST_STEPS = {
  tester: "write-tests",
  "listed-check": "try-listed-check",
  "no-tests": "skip-tests",
  "failing-head": "skip-tests",
  merge: "skip-tests",
} as const;

export function nextStep(progress: Progress, step: Step, result: Result): Step {
  switch (result.kind) {
    case "nothing-saved":
      return { kind: FIRST_STEPS[progress.kind.startsWith] };
    case "untested":
      return afterUntested(progress, step, result);
    case "already-met":
      return met(progress, ALREADY_MET);
    case "only-patch":
      return { kind: "end", ending: { status: "manual", reason: ONLY_PATCH } };
    case "frozen":
      return afterFreezing(progress, step, result);
    case "conflict": {
      const feedback = `These files conflict:\n${result.files.join("\n")}`;
      return retry(progress, { candidate: result.candidate, author: "merger", feedback });
    }
    case "written":
      return { kind: "check", submission: result.submission };
    case "passed":
      return { kind: "review", submission: result.submission, verdict: result.verdict };
    case "approved":
      return { kind: "land", candidate: result.candidate, verdict: result.verdict };
    case "failed":
      return afterFailure(progress, result);
    case "diagnosed":
      return afterDiagnosis(progress, result);
    case "disputable":
      return (result.isHeldBack ? progress.mayAmendHeldBack : progress.mayDispute)
        ? { ...result, kind: "amend-tests" }
        : retry(progress, noting(result.rework, "No more disputes are heard for this task."));
    case "unchanged":
      // Code that could not be moved to the head is worked on where it is.
      if (step.kind === "catch-up") return nextAttempt(progress, result.rework);
      return retry(progress, noting(result.rework, result.note));
    case "split":
    case "landed":
      return { kind: "end" };
    case "stopped":
      return { kind: "end", ending: endingOfStopped(result) };
  }
}

export function endingOfStopped({ reason, question }: ResultOf<"stopped">): TaskEnding {
  return question ? { status: "blocked", reason, question } : { status: "failed", reason };
}

function afterUntested(progress: Progress, step: Step, result: ResultOf<"untested">): Step {
  const { outdated, flaky = [] } = result;
  const names = flaky.slice(0, 5).join(", ") || "its check";
  const isFlaky = step.kind === "check" || step.kind === "skip-tests";
  if (progress.kind.startsWith === "failing-head") {
    if (!isFlaky) return { kind: "skip-tests", outdated };
    return fail(`There is nothing to repair: ${names} failed, then passed on the same commit.`);
  }
  const testers = by("tester", progress.attempts).filter((attempt) => attempt.flaky).length;
  if (!isFlaky || testers < MOST_FLAKY_TESTERS) return { kind: "write-tests", outdated };
  return fail(`The tests of ${testers} testers were flaky, so they prove nothing: ${names}.`);
}

function afterFreezing(progress: Progress, step: Step, result: ResultOf<"frozen">): Step {
  const { candidate, feedback = "" } = result;
  if (step.kind === "catch-up") return nextAttempt(progress, { ...step.rework, candidate });

  if (!mayPass(progress, candidate)) {
    if (progress.wasSplit && !hasRedCheck(candidate.frozen)) {
      return met(progress, "It has no test of its own, and its parts are done.");
    }
    return retry(progress, { candidate, author: "worker", feedback: candidate.frozen.failure });
  }

  const last = step.kind === "resume" ? progress.lastWriter : undefined;
  if (!last || last.role === "tester") return check(candidate, "worker");

  // Code that passed once can only fail now by clashing with something that landed since.
  const author = last.role === "merger" || last.result === "passed" ? "merger" : "worker";
  // Code that failed has had its verdict. Asking the judge again could pass it by chance.
  return last.result === "failed"
    ? retry(progress, { candidate, author, feedback })
    : check(candidate, author);
}

/** Whether the candidate holds anything that could meet a task of this kind. */
export function mayPass({ kind }: Pick<Progress, "kind">, candidate: Candidate): boolean {
  if (kind.startsWith === "merge") return true;
  return hasCode(candidate) || (kind.mayLandWithoutCode && hasTesterWork(candidate));
}

function afterFailure(progress: Progress, result: ResultOf<"failed">): Step {
  const { submission, feedback, isHidden } = result;
  const { candidate, attempt } = submission;
  // A hidden check tells of missing work, and not of a bad merge.
  const author = isHidden || !hasCode(candidate) ? "worker" : submission.author;
  const rework: Rework = { candidate, author, feedback };
  return attempt?.claim
    ? { kind: "dispute", rework, claim: attempt.claim }
    : retry(progress, rework);
}

function afterDiagnosis(progress: Progress, result: ResultOf<"diagnosed">): Step {
  const { rework, claim, isTooLarge } = result;
  // A split keeps the frozen tests, so a wrong one must be fixed first.
  if (claim) return { kind: "dispute", rework, claim };
  return isTooLarge && progress.maySplit ? { kind: "split", rework } : retry(progress, rework);
}

/** A worker builds on what other tasks have landed meanwhile. */
function retry(progress: Progress, rework: Rework): Step {
  if (rework.author === "merger" || progress.kind.startsWith === "merge") {
    return nextMerge(progress, { ...rework, author: "merger" });
  }
  const isBehind = rework.candidate.head.commit !== progress.head;
  return isBehind ? { kind: "catch-up", rework } : nextAttempt(progress, rework);
}

function nextAttempt(progress: Progress, rework: Rework): Step {
  const { attempts, attemptsLeft, maySplit, rules } = progress;
  if (doubtsHeldBack(progress)) {
    return { kind: "amend-tests", rework, claim: HELD_BACK_FAILS, isHeldBack: true };
  }

  const workers = by("worker", attempts);
  const diagnosis = attempts.findLastIndex((one) => one.role === "debugger" && ranToItsEnd(one));
  const isDiagnosed = diagnosis >= 0;
  const hasStalled = isStalled(by("worker", attempts.slice(diagnosis + 1)));
  if (attemptsLeft <= 0 || (hasStalled && isDiagnosed)) return giveUp(workers, hasStalled);

  const timeouts = workers.filter(({ timedOut }) => timedOut).length;
  if (timeouts >= TIMEOUTS_BEFORE_A_SPLIT && maySplit) return { kind: "split", rework };

  const isHalfway = workers.length >= rules.attempts / 2;
  return { kind: !isDiagnosed && (hasStalled || isHalfway) ? "debug" : "write-code", rework };
}

/** No worker can see that a held-back test is wrong, so the tester looks when it keeps failing. */
function doubtsHeldBack({ attempts, attemptsLeft, mayAmendHeldBack }: Progress): boolean {
  const looked = attempts.findLastIndex((one) => one.role === "tester" && ranToItsEnd(one));
  const writers = attempts.slice(looked + 1).filter(({ role }) => WRITERS.includes(role));
  const latest = writers.findLast(ranToItsEnd)?.heldBack;
  if (!latest || !mayAmendHeldBack) return false;
  const isRepeat = writers.filter(({ heldBack }) => heldBack).length > 1;
  return isRepeat || latest === "doubted" || attemptsLeft <= 0;
}

/** The merger has a count of its own, so that a busy branch costs the worker nothing. */
function nextMerge({ attempts, rules }: Progress, rework: Rework): Step {
  const failed = by("merger", attempts).filter(({ result }) => result !== "passed");
  const hasStalled = isStalled(failed);
  if (hasStalled || failed.length >= rules.attempts) return giveUp(failed, hasStalled);
  return { kind: "write-code", rework };
}

function giveUp(attempts: Attempt[], hasStalled: boolean): Step {
  const [first] = attempts;
  if (!first) return fail("The attempts that it shares after a split were all spent.");

  const made = count(attempts.length, first.role === "merger" ? "merger attempt" : "attempt");
  const why = hasStalled
    ? `Gave up after ${made}: the last ${STALLED_ATTEMPTS} made no progress.`
    : `Gave up after ${made}, which is all that the budget allows.`;
  const lastFailure = attempts.findLast(({ result }) => result === "failed");
  const wasLate = lastFailure?.timedOut && "The last one ran out of time.";
  return fail([why, wasLate, lastFailure?.summary].filter(Boolean).join(" "));
}

function check(candidate: Candidate, author: Author): Step {
  return { kind: "check", submission: { candidate, author } };
}

function met({ rules }: Progress, reason: string): Step {
  return { kind: "end", ending: { status: unprovenStatus(rules.judge), reason } };
}

function fail(reason: string): Step {
  return { kind: "end", ending: { status: "failed", reason } };
}

function noting(rework: Rework, note: string | undefined): Rework {
  return note ? { ...rework, feedback: `${rework.feedback}\n\n${note}` } : rework;
}
