// A candidate meets the checks first, which cost nothing, and then the judge.
import { noteFlaky } from "../../contract/state.ts";
import { kindOf } from "../../contract/task-kind.ts";
import { diffBetween } from "../../git/trees.ts";
import { failedBefore } from "../../verify/earlier-failures.ts";
import { type Frozen, hasRedCheck } from "../../verify/frozen.ts";
import { seeFailAgain } from "../../verify/red.ts";
import type { Verdict } from "../../verify/verifier.ts";
import { settle } from "../agents/attempts.ts";
import { hasCode, viewOf } from "../candidate.ts";
import { mayPass } from "../machine/next.ts";
import type { Result, StepOf, Submission } from "../machine/steps.ts";
import type { StepUses, Uses } from "../services.ts";
import { failedChecks, rejected } from "./failure.ts";
import { type ReviewUses, review } from "./review.ts";

// Git labels the sides of Ralph's merges with commit ids.
const CONFLICT_MARKER = /^\+(<{7}|>{7}) [0-9a-f]{40}/m;

export async function check(
  uses: StepUses<"project" | "journal" | "branch">,
  { submission }: StepOf<"check">,
): Promise<Result> {
  const { project, journal, branch, task, tasks } = uses;
  const { candidate } = submission;
  const { frozen, tree } = candidate;
  const kind = kindOf(task);
  if (CONFLICT_MARKER.test(await diffBetween(project.repo, frozen.tree, tree))) {
    return rejected(uses, submission, { problem: "Conflict markers are left in the code." });
  }

  const verdict = await branch.verify(tasks, candidate);
  const { failures } = verdict;
  noteFlaky(
    task.proof,
    failures.flatMap(({ record }) => record.flaky),
  );
  if (!verdict.passed) return failedChecks(uses, submission, failures);
  if (!mayPass({ kind }, candidate)) {
    return rejected(uses, submission, { problem: "Nothing was changed." });
  }

  const { stillFails, flaky } = await seeFailAgain(project, frozen, kind.needsFreshSetup);
  noteFlaky(task.proof, [...flaky, ...failedBefore(project, journal.state.attempts, verdict)]);
  return stillFails
    ? { kind: "passed", submission, verdict }
    : passedByLuck(uses, submission, flaky);
}

/** The tests now pass without the code too, so they go back to the tester, and the code is kept. */
function passedByLuck(
  { journal, task }: StepUses<"journal">,
  submission: Submission,
  flaky: string[],
): Result {
  const { head, frozen, tree } = submission.candidate;
  const tester = journal.state.attempts.findLast(
    (one) => one.role === "tester" && one.task === task.id,
  );
  if (tester) tester.flaky = true;

  const summary = `The tests pass without its change too: ${flaky.join(", ")}.`;
  const attempt = submission.attempt?.record;
  if (attempt) settle(journal, attempt, { result: "failed", summary, feedback: summary });
  const outdated = {
    tests: { from: head.tree, to: frozen.tree },
    code: { from: frozen.tree, to: tree },
  };
  return { kind: "untested", outdated, flaky };
}

export async function reviewCode(
  uses: ReviewUses & Uses<"journal">,
  { submission, verdict }: StepOf<"review">,
): Promise<Result> {
  const { candidate, author, attempt } = submission;
  // The judge has seen the tester's work already.
  if (hasCode(candidate)) {
    const work = await diffBetween(uses.project.repo, candidate.frozen.tree, candidate.tree);
    const evidence = evidenceForJudge(candidate.frozen, verdict);
    const kind = author === "merger" ? "merge" : "code";
    const rejection = await review(uses, { kind, work, evidence }, viewOf(candidate));
    if (rejection) return rejected(uses, submission, rejection);
  }
  if (attempt) {
    settle(uses.journal, attempt.record, { result: "passed", summary: "It passed the checks." });
  }
  return { kind: "approved", candidate, verdict };
}

function evidenceForJudge(frozen: Frozen, { results }: Verdict): string {
  const visible = results.map(({ record }) => record).filter(({ kind }) => kind !== "hidden");
  return [
    ...visible.map(({ name, status }) => `${name}: ${status}`),
    ...frozen.files.map((path) => `Frozen by the tester: ${path}`),
    ...(hasRedCheck(frozen) ? [] : ["No test covers this task, so only your review guards it."]),
  ].join("\n");
}
