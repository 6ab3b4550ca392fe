// The judge reads a candidate that has passed its checks.
import { isVisible } from "../../contract/evidence.ts";
import type { State } from "../../contract/state.ts";
import type { TaskState } from "../../contract/task-state.ts";
import type { Exhibit } from "../../roles/judge.ts";
import { explanationOf } from "../../roles/worker.ts";
import { hasRedCheck } from "../../verify/frozen.ts";
import { inFull } from "../agents/ask.ts";
import { settle } from "../agents/attempts.ts";
import { hasCode, outdatedOf, viewOf } from "../candidate.ts";
import { forWorkers, visiblePart } from "../held-back.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import type { Uses } from "../services.ts";
import { rejected } from "./failure.ts";
import { heldBackLines } from "./offer.ts";
import { type ReviewUses, review } from "./review.ts";

export async function reviewCode(
  uses: ReviewUses & Uses<"journal">,
  step: StepOf<"review">,
): Promise<Result> {
  const { project, journal, knowledge, task } = uses;
  const { submission, verdict } = step;
  const { candidate, author, attempt } = submission;
  // A worker who passes may still doubt a test. No tester hears that, so the reviewer does.
  if (attempt?.claim && hasCode(candidate)) {
    task.caveats = [...(task.caveats ?? []), `A test may be wrong: ${attempt.claim}`];
  }

  const exhibit = await exhibitOf(uses, step);
  // Its feedback goes to a worker, so it sees held-back tests only if no other judge has.
  const shown = task.proof?.awaitsJudge
    ? candidate
    : await visiblePart(project.repo, candidate, task);
  const rejection = exhibit && (await review(uses, exhibit, viewOf(shown)));
  if (rejection) {
    const result = rejected(uses, submission, forWorkers(journal.state, rejection));
    if (!rejection.blamesTests || !task.proof?.awaitsJudge) return result;
    task.proof.refusal = inFull(rejection);
    return { kind: "untested", outdated: outdatedOf(candidate) };
  }

  if (task.proof) task.proof.awaitsJudge = undefined;
  if (attempt) {
    settle(journal, attempt.record, { result: "passed", summary: "It passed the checks." });
    knowledge.learn(author, attempt.lessons ?? [], task);
  }
  const isOnlyPatch = task.patches && candidate.tree === candidate.head.tree;
  return isOnlyPatch ? { kind: "only-patch" } : { kind: "approved", candidate, verdict };
}

/** Nothing, if the judge has seen all of it as the tester's work. */
async function exhibitOf(
  { project, journal, task }: ReviewUses & Uses<"journal">,
  step: StepOf<"review">,
): Promise<Exhibit | undefined> {
  const { candidate, author, attempt } = step.submission;
  const { head, frozen, tree, conflicted } = candidate;
  const awaitsJudge = task.proof?.awaitsJudge;
  const start = conflicted ?? frozen.tree;
  if (tree === start && !attempt && !awaitsJudge) return undefined;

  const withTests = awaitsJudge || (!conflicted && !hasCode(candidate));
  const ofCode = conflicted || author === "merger" ? "merge" : "code";
  return {
    kind: awaitsJudge ? "tests-and-code" : ofCode,
    work: await project.promptDiff(withTests ? head.tree : start, tree),
    evidence: evidenceOf(journal.state, task, step),
    explanation: explanationOf(task),
    patches: Object.values(task.patches ?? {}).join(""),
  };
}

function evidenceOf({ grants = [] }: State, task: TaskState, step: StepOf<"review">): string {
  const { frozen, conflicted } = step.submission.candidate;
  const records = step.verdict.results.map(({ record }) => record);
  const visible = records.filter(isVisible);
  const isTested = hasRedCheck(frozen) || task.proof?.wasFlaky || conflicted;
  return [
    ...visible.map(({ name, status }) => `${name}: ${status}`),
    ...frozen.files
      .filter((path) => !task.proof?.heldBack?.files.includes(path))
      .map((path) => `Frozen by the tester: ${path}`),
    ...(task.proof?.awaitsJudge ? heldBackLines(task.proof) : []),
    ...grants.map(({ path }) => `A maintainer has allowed a change to ${path}`),
    ...(isTested ? [] : ["No test covers this task, so only your review guards it."]),
    ...(task.proof?.awaitsJudge && frozen.failure
      ? [`\nWithout the code:\n${frozen.failure}`]
      : []),
  ].join("\n");
}
