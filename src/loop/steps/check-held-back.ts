// Checks a candidate so that a failure tells the worker nothing of the tests that are held back.
import { namedIn } from "../../contract/covers.ts";
import type { TaskState } from "../../contract/task-state.ts";
import type { CheckResult } from "../../verify/check.ts";
import { signatureOf } from "../../verify/feedback.ts";
import { isHeldBackCheck } from "../../verify/project.ts";
import type { Verdict } from "../../verify/verifier.ts";
import { type Candidate, viewOf } from "../candidate.ts";
import { forWorkers, visiblePart } from "../held-back.ts";
import type { Result, Submission } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { failed } from "./failure.ts";

const ADVICE =
  "They check the same criteria as the visible tests, with other inputs. You cannot see them. " +
  "Solve the general case. If you are sure that the code does, change nothing and dispute them.";

/**
 * A verdict that passes is on the whole candidate. One that fails is on its visible part, unless
 * that passes: then `isHeldBack` is set, and no worker may see the verdict.
 */
export async function verifyInTurn(
  { project, branch, task, tasks }: StepUses<"project" | "branch">,
  candidate: Candidate,
): Promise<{ verdict: Verdict; isHeldBack?: boolean }> {
  const visible = await visiblePart(project.repo, candidate, task);
  if (visible === candidate) return { verdict: await branch.verify(tasks, candidate) };

  // So that code which is right needs the whole suite only once.
  const own = await project.verifier.verify(viewOf(visible), visible.frozen.checks);
  const whole = own.passed ? await branch.verify(tasks, candidate) : undefined;
  if (whole?.passed) return { verdict: whole };

  const shown = await branch.verify(tasks, visible);
  if (!shown.passed) return { verdict: shown };
  const verdict = whole ?? (await branch.verify(tasks, candidate));
  return { verdict, isHeldBack: !verdict.passed };
}

export function failedHeldBack(
  uses: StepUses<"journal">,
  submission: Submission,
  { failures }: Verdict,
): Result {
  const { journal, task } = uses;
  const criteria = forWorkers(journal.state, criteriaBehind(task, failures));
  const summary = `Held-back tests fail${criteria.length > 0 ? ` for: ${criteria.join("; ")}` : "."}`;

  const { attempt } = submission;
  // If their own check passes, the files themselves are at fault, as when a linter refuses them.
  const isInDoubt = attempt?.claim || !failures.some(({ record }) => isHeldBackCheck(record));
  if (attempt) attempt.record.heldBack = isInDoubt ? "doubted" : "failed";

  const undisputed = { ...submission, attempt: attempt && { ...attempt, claim: undefined } };
  const failure = { summary, failures: signatureOf(failures) };
  return failed(uses, undisputed, failure, `${summary}\n\n${ADVICE}`, true);
}

function criteriaBehind({ success_criteria, proof }: TaskState, failures: CheckResult[]): string[] {
  const failing = failures.flatMap((failure) => failure.failing);
  const covers = (proof?.covers ?? []).filter((one) => namedIn([one], failing).length > 0);
  return success_criteria.filter(
    (_, i) => success_criteria.length === 1 || covers.some(({ criterion }) => criterion === i + 1),
  );
}
