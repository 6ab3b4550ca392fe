// The steps of a task as far as its frozen tests. A later fix resumes from what they save.
import type { Finding } from "../../contract/reproduction.ts";
import { kindOf } from "../../contract/task-kind.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { hasVisibleRedCheck } from "../../verify/frozen.ts";
import { inFull } from "../agents/ask.ts";
import { type Candidate, outdatedOf, viewOf } from "../candidate.ts";
import { ALREADY_MET, endingOfStopped } from "../machine/next.ts";
import { end, open, unprovenStatus } from "../machine/status.ts";
import type { Result, ResultOf, TaskEnding } from "../machine/steps.ts";
import { stoppedBySetup } from "../steps/failure.ts";
import { exhibitOf } from "../steps/offer.ts";
import { review } from "../steps/review.ts";
import { loadWork } from "../steps/saved-work.ts";
import { resume, tryListedCheck } from "../steps/start.ts";
import { type TesterUses, writeTests } from "../steps/write-tests.ts";
import { findingOfTests, untested } from "./findings.ts";

export async function findingOf(uses: TesterUses): Promise<Finding> {
  const { task, tasks, project } = uses;
  if (task.status === "skipped") for (const member of tasks) open(member);
  if (task.status !== "pending" || !canFail(task)) return withoutFailure(uses);

  const result = await freezeTests(uses).catch(stoppedBySetup);
  if ("candidate" in result) return findingOfFrozen(uses, result.candidate);

  const ending: TaskEnding =
    result.kind === "stopped"
      ? endingOfStopped(result)
      : { status: unprovenStatus(project.config.judge), reason: ALREADY_MET };
  for (const member of tasks) end(member, ending);
  return withoutFailure(uses);
}

/** A flaky test that fails some of the time reproduces the complaint about it. */
function canFail(task: TaskState): boolean {
  return kindOf(task).mustFailFirst || task.proof?.wasFlaky !== undefined;
}

async function freezeTests(uses: TesterUses): Promise<Result> {
  let result = await resume(uses);
  if (result.kind === "nothing-saved" && uses.task.check) result = await tryListedCheck(uses);
  if (result.kind === "nothing-saved") result = { kind: "untested" };
  if (result.kind === "untested") result = await write(uses, result);
  const refusal = "candidate" in result && (await judgePlannedTests(uses, result.candidate));
  if (!refusal) return result;
  // The planner's tests are offered once, so these are a tester's, which the judge reads at once.
  return refusal.kind === "untested" ? write(uses, refusal) : refusal;
}

function write(uses: TesterUses, { outdated }: ResultOf<"untested">): Promise<Result> {
  return writeTests(uses, { kind: "write-tests", outdated });
}

/** In a fix the judge reads the planner's tests together with the code. Here no code follows. */
async function judgePlannedTests(
  uses: TesterUses,
  candidate: Candidate,
): Promise<Result | undefined> {
  const { project, task } = uses;
  const { head, frozen } = candidate;
  const { proof } = task;
  if (!proof?.awaitsJudge || !project.config.judge || !canFail(task)) return undefined;

  const diff = await project.promptDiff(head.tree, frozen.tree);
  const exhibit = exhibitOf({ head, frozen, proof, diff });
  const rejection = await review(uses, exhibit, viewOf({ head, tree: frozen.tree }));
  if (!rejection) {
    proof.awaitsJudge = undefined;
    return undefined;
  }
  const { problem, question } = rejection;
  if (question) return { kind: "stopped", reason: problem, question };
  proof.refusal = inFull(rejection);
  return { kind: "untested", outdated: outdatedOf(candidate) };
}

async function findingOfFrozen(uses: TesterUses, candidate: Candidate): Promise<Finding> {
  const { task } = uses;
  const { head, frozen } = candidate;
  if (!canFail(task)) return withoutFailure(uses);
  // Tests that a newer base makes pass keep the failure that they showed on the older one.
  const fails = frozen.on === head.commit && (hasVisibleRedCheck(frozen) || task.proof?.wasFlaky);
  return findingOfTests(uses, candidate, fails ? "fails" : "passes");
}

async function withoutFailure(uses: TesterUses): Promise<Finding> {
  const { task, tasks } = uses;
  const saved = task.alreadyMet && (await loadWork(uses));
  if (!saved) return untested(tasks, task.reason ?? task.proof?.untestable);
  const head = { ...uses.branch.head, tree: saved.on };
  return findingOfTests(uses, { head, frozen: saved.frozen, tree: saved.tree }, "passes");
}
