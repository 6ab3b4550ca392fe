// The tester's turn. Its tests are frozen only once Ralph has seen them fail.
import type { Proof } from "../../contract/state.ts";
import { labelOf } from "../../contract/test-result.ts";
import { count, head as firstOf } from "../../contract/text.ts";
import { diffBetween, listFiles } from "../../git/trees.ts";
import type { Exhibit } from "../../roles/judge.ts";
import { TesterAnswer, type TesterBounds, testerPrompt } from "../../roles/tester.ts";
import { hasRedCheck } from "../../verify/frozen.ts";
import type { Project } from "../../verify/project.ts";
import { isShared } from "../../verify/scope/test-parts.ts";
import { isVacuous, skippedInstead } from "../../verify/vet.ts";
import { type Answered, ask, type Checked, type Rejection } from "../agents/ask.ts";
import { store } from "../agents/attempts.ts";
import { type Head, viewOf } from "../candidate.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import { carry } from "./catch-up.ts";
import { unlessBlocked } from "./failure.ts";
import { type FreezeUses, freeze } from "./freeze.ts";
import { type ReviewUses, review } from "./review.ts";
import { reservedFiles, saveWork } from "./saved-work.ts";
import { objectionTo, PASSING, passAlready, type Tests, type VetUses } from "./vet-tests.ts";

/** It takes two testers to show that a task is already met. */
const FEWEST_TRIES = 2;
const MAX_OUTDATED_LENGTH = 24_000;

export type TesterUses = FreezeUses & VetUses & ReviewUses;
type Offer = Tests & { diff: string };

export async function writeTests(
  uses: TesterUses,
  { outdated }: StepOf<"write-tests">,
): Promise<Result> {
  const { project, agents, knowledge, policy, task, tasks } = uses;
  const { head } = uses.branch;
  const tries = Math.max(agents.budget.attempts, FEWEST_TRIES);
  const old = outdated && (await diffBetween(project.repo, outdated.tests.from, outdated.tests.to));
  const prompt = testerPrompt(knowledge.brief("tester", task), tasks, {
    ...(await boundsOn(project, head.tree)),
    reserved: await reservedFiles(uses),
    locked: policy.lockedFiles(task),
    outdated: old && firstOf(old, MAX_OUTDATED_LENGTH),
    flaky: task.proof?.flaky ?? [],
  });
  const passedAtOnce = new Set<number>();

  const checked = await ask(agents, {
    role: "tester",
    task: task.id,
    prompt,
    view: viewOf({ head, tree: head.tree }),
    schema: TesterAnswer,
    tries,
    async accept(answered): Promise<Checked<Tests>> {
      const offer = await tryOut(uses, head, answered);
      if ("problem" in offer) return offer;
      if (!passAlready(task, offer) || offer.frozen.flaky.length > 0) {
        return acceptFailing(uses, offer);
      }

      const { number } = answered.attempt;
      passedAtOnce.add(number);
      if (passedAtOnce.has(number - 1)) return acceptPassing(uses, offer);
      return { problem: PASSING, detail: offer.diff };
    },
  });
  if ("problem" in checked) {
    const made = count(tries, "attempt");
    const reason = `The tester gave no usable tests in ${made}. ${checked.problem}`;
    return unlessBlocked(checked, { kind: "stopped", reason });
  }

  const { frozen, proof } = checked.value;
  const isMet = passAlready(task, checked.value);
  task.proof = isMet ? undefined : proof;
  if (!isMet) return carry(uses, checked.value, outdated?.code);

  // They are kept, to see at the end whether the task is still met.
  await saveWork(uses, { head, frozen, tree: frozen.tree });
  return { kind: "already-met" };
}

export async function boundsOn(project: Project, tree: string): Promise<TesterBounds> {
  const { repo, scope } = project;
  const { added, except } = scope.testPaths;
  const files = await listFiles(repo, tree);
  return {
    added,
    except: except.filter((path) => !scope.isHidden(path)),
    mayWriteInline: files.some(({ path }) => isShared(project, path)),
  };
}

/** Runs the tester's tests on the code as it is. */
async function tryOut(
  uses: TesterUses,
  head: Head,
  { answer, changes, attempt }: Answered<TesterAnswer>,
): Promise<Offer | Rejection> {
  const { project, journal, knowledge, policy, task } = uses;
  knowledge.learn("tester", answer.learnings, task);

  const { tree, rejection } = await policy.permitTests(task, head.tree, changes);
  const diff = await diffBetween(project.repo, head.tree, tree);
  store(journal, attempt, "change.diff", diff);
  if (rejection) return rejection;

  const proof = proofIn(answer);
  return { head, frozen: await freeze(uses, head, tree, proof), proof, diff };
}

function proofIn({ check, untestable, tests_only, covers }: TesterAnswer): Proof {
  if (tests_only) return { check, covers, untestable: "It only adds tests.", isTestsOnly: true };
  return check ? { check, covers } : { untestable, covers: [] };
}

function exhibitOf({ proof, frozen, diff }: Offer): Exhibit {
  if (proof.isTestsOnly) return { kind: "tests-only", work: diff, evidence: frozen.failure };
  return proof.untestable
    ? { kind: "no-tests", work: `${proof.untestable}\n\n${diff}`, evidence: "" }
    : { kind: "tests", work: diff, evidence: frozen.failure };
}

async function acceptFailing(uses: TesterUses, offer: Offer): Promise<Checked<Tests>> {
  const { head, frozen, proof, diff } = offer;
  const objection =
    (await objectionTo(uses, offer)) ??
    (await review(uses, exhibitOf(offer), viewOf({ head, tree: frozen.tree })));
  // The next tester starts from a clean checkout, so it is shown what was refused.
  if (objection) return { ...objection, detail: `${objection.detail ?? ""}\n\n${diff}`.trim() };

  const summary = proof.untestable ?? "Its tests fail, as they should, and are frozen.";
  return { value: offer, summary };
}

async function acceptPassing(uses: ReviewUses, offer: Offer): Promise<Checked<Tests>> {
  const { head, frozen, proof, diff } = offer;
  const check = frozen.checks.at(-1);
  if (hasRedCheck(frozen)) return { problem: `${PASSING} The task's own check fails.` };
  if (!check || (await isVacuous(uses.project, head.commit, check))) {
    return { problem: `${PASSING} The check would pass in an empty repository too.` };
  }
  const skipped = skippedInstead(frozen, check, head.required);
  if (skipped) return { problem: `A skipped test shows nothing: ${labelOf(skipped)}.` };

  const exhibit: Exhibit = {
    kind: "already-met",
    work: diff,
    evidence: `It passes: ${proof.check}`,
  };
  const rejection = await review(uses, exhibit, viewOf({ head, tree: frozen.tree }));
  return rejection ?? { value: offer, summary: "Its tests show that it is already met." };
}
