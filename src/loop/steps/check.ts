// A candidate meets the checks first, since they cost nothing.
import { noteFlaky } from "../../contract/state.ts";
import { kindOf } from "../../contract/task-kind.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { addsMarker } from "../../git/conflicts.ts";
import { diffBetween } from "../../git/trees.ts";
import { failedBefore } from "../../verify/earlier-failures.ts";
import { addsPackages } from "../../verify/lockfiles.ts";
import { seeFailAgain } from "../../verify/red.ts";
import type { Verdict } from "../../verify/verifier.ts";
import { settle } from "../agents/attempts.ts";
import { hasTesterWork, outdatedOf } from "../candidate.ts";
import { visiblePart } from "../held-back.ts";
import { mayPass } from "../machine/next.ts";
import type { Result, StepOf, Submission } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { failedHeldBack, verifyInTurn } from "./check-held-back.ts";
import { rejected } from "./failure.ts";
import { afterFailedChecks } from "./steering.ts";

const MOST_FREE_ATTEMPTS = 2;

export async function check(
  uses: StepUses<"project" | "journal" | "branch">,
  { submission }: StepOf<"check">,
): Promise<Result> {
  const { project, journal, task } = uses;
  const { candidate } = submission;
  const { frozen, tree } = candidate;
  const kind = kindOf(task);
  if (addsMarker(await diffBetween(project.repo, frozen.tree, tree))) {
    return rejected(uses, submission, { problem: "Conflict markers are left in the code." });
  }

  const { verdict, isHeldBack } = await verifyInTurn(uses, candidate);
  const { failures } = verdict;
  noteFlaky(
    task.proof,
    failures.flatMap(({ record }) => record.flaky),
  );
  if (isHeldBack) return failedHeldBack(uses, submission, verdict);
  if (!verdict.passed) {
    await waiveIfInstalling(uses, submission, verdict);
    return afterFailedChecks(uses, submission, verdict);
  }
  if (!mayPass({ kind }, candidate) && !needsNoCode(task, submission)) {
    return rejected(uses, submission, { problem: "Nothing was changed." });
  }

  const visible = await visiblePart(project.repo, candidate, task);
  const { stillFails, flaky } = await seeFailAgain(project, visible.frozen, kind.needsFreshSetup);
  noteFlaky(task.proof, [...flaky, ...failedBefore(project, journal.state.attempts, verdict)]);
  return stillFails
    ? { kind: "passed", submission, verdict }
    : passedByLuck(uses, submission, flaky);
}

/** A worker finds no more to do than a patch, or than what the tester has amended on its word. */
function needsNoCode(task: TaskState, { candidate, attempt }: Submission): boolean {
  const wasAmended = task.disputes.some(({ amended }) => amended) && hasTesterWork(candidate);
  const isDone = wasAmended || task.patches !== undefined;
  return isDone && attempt !== undefined && !kindOf(task).mustFailFirst;
}

/** A worker has no network, so it cannot try code that needs a package that it has just added. */
async function waiveIfInstalling(
  { project, journal, task }: StepUses<"project" | "journal">,
  { candidate, author, attempt }: Submission,
  { failures }: Verdict,
): Promise<void> {
  const { attempts, round } = journal.state;
  const free = attempts.filter((one) => one.isFree && one.task === task.id && one.round === round);
  if (!attempt || author !== "worker" || free.length >= MOST_FREE_ATTEMPTS) return;
  if (failures.some(({ record }) => record.name === "setup")) return;
  if (!(await addsPackages(project.repo, attempt.from, candidate.tree))) return;

  attempt.record.isFree = true;
  journal.say(`${task.id}: its new packages are installed, and the attempt does not count`);
}

/** The tests now pass without the code too, so they go back to the tester, and the code is kept. */
function passedByLuck(
  { journal, task }: StepUses<"journal">,
  submission: Submission,
  flaky: string[],
): Result {
  const tester = journal.state.attempts.findLast(
    (one) => one.role === "tester" && one.task === task.id,
  );
  if (tester) tester.flaky = true;

  const summary = `The tests pass without its change too: ${flaky.join(", ")}.`;
  const attempt = submission.attempt?.record;
  if (attempt) settle(journal, attempt, { result: "failed", summary, feedback: summary });
  return { kind: "untested", outdated: outdatedOf(submission.candidate), flaky };
}
