// The tester's turn. Its tests are frozen only once Ralph has seen them fail.
import { answersCi, type State } from "../../contract/state.ts";
import { asksForRefactor, kindOf } from "../../contract/task-kind.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { count, head as firstOf } from "../../contract/text.ts";
import { unaskedRound } from "../../contract/unasked.ts";
import { listFiles } from "../../git/trees.ts";
import type { Exhibit } from "../../roles/judge.ts";
import { TesterAnswer, type TesterBounds, testerPrompt } from "../../roles/tester.ts";
import { isShared } from "../../verify/scope/test-parts.ts";
import { type Answered, ask, type Checked, inFull, type Rejection } from "../agents/ask.ts";
import { store } from "../agents/attempts.ts";
import { type Head, viewOf } from "../candidate.ts";
import type { Outdated, Result, StepOf } from "../machine/steps.ts";
import type { Uses } from "../services.ts";
import { carry } from "./catch-up.ts";
import { unlessBlocked } from "./failure.ts";
import type { FreezeUses } from "./freeze.ts";
import { exhibitOf, type Offer, objectionToPassing, objectionToStyle, tryOut } from "./offer.ts";
import { takePlannedTests } from "./planned-tests.ts";
import { type ReviewUses, review } from "./review.ts";
import { reservedFiles, saveWork } from "./saved-work.ts";
import { objectionTo, PASSING, passAlready, type VetUses } from "./vet-tests.ts";

/** It takes two testers to show that a task is already met. */
const FEWEST_TRIES = 2;
const MAX_OUTDATED_LENGTH = 24_000;

/** Ralph can only guess that a failure is about style, so it does not insist for ever. */
const MOST_STYLE_REFUSALS = 2;

const REFACTOR = "It changes no behaviour, so its tests pass before it too.";

const ONLY_IN_CI = "Its tests pass here with no change, so the failure shows only in CI.";

export type TesterUses = FreezeUses & VetUses & ReviewUses;

export async function writeTests(
  uses: TesterUses,
  { outdated }: StepOf<"write-tests">,
): Promise<Result> {
  const { agents, task } = uses;
  const { head } = uses.branch;
  const tries = Math.max(agents.budget.attempts, FEWEST_TRIES);
  const planned = await fromPlanner(uses, head);
  if (planned && "question" in planned && planned.question) {
    return { kind: "stopped", reason: planned.problem, question: planned.question };
  }

  const checked =
    planned && "value" in planned
      ? planned
      : await ask(agents, {
          role: "tester",
          task: task.id,
          prompt: await promptFor(uses, head, outdated, planned),
          view: viewOf({ head, tree: head.tree }),
          schema: TesterAnswer,
          tries,
          accept: acceptor(uses, head),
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

/** Tests that fail as they should wait for the judge until there is code, which saves a call. */
async function fromPlanner(uses: TesterUses, head: Head): Promise<Checked<Offer> | undefined> {
  const { journal, task } = uses;
  const written = await takePlannedTests(uses, head.tree);
  if (!written) return undefined;

  const offer = await tryOut(uses, head, written);
  if ("problem" in offer) return withDiff(offer, offer);
  const objection = (await objectionTo(uses, offer)) ?? (await objectionToStyle(uses, offer));
  if (objection) {
    journal.say(`${task.id}: the planner's tests will not do. ${objection.problem}`);
    return withDiff(objection, offer);
  }

  const kind = kindOf({ ...task, proof: offer.proof });
  if (kind.mayLandWithoutCode) return judged(uses, offer);
  return { value: { ...offer, proof: { ...offer.proof, awaitsJudge: true } }, summary: "" };
}

async function promptFor(
  uses: TesterUses,
  head: Head,
  outdated: Outdated | undefined,
  refusal: Rejection | undefined,
): Promise<string> {
  const { project, knowledge, policy, task, tasks } = uses;
  const old = outdated && (await project.promptDiff(outdated.tests.from, outdated.tests.to));
  return testerPrompt(knowledge.brief("tester", task), tasks, {
    ...(await boundsOn(uses, head.tree)),
    reserved: await reservedFiles(uses),
    locked: policy.lockedFiles(task),
    outdated: old && firstOf(old, MAX_OUTDATED_LENGTH),
    refusal: task.proof?.refusal ?? (refusal && inFull(refusal)),
    flaky: task.proof?.flaky ?? [],
  });
}

export async function boundsOn(
  { project, policy }: Uses<"project" | "policy">,
  tree: string,
): Promise<TesterBounds> {
  const { repo, scope } = project;
  const { added, except } = scope.testPaths;
  const files = await listFiles(repo, tree);
  return {
    added,
    except: except.filter((path) => !scope.isHidden(path)),
    protect: policy.protectedGlobs({ withHidden: false }),
    mayWriteInline: files.some(({ path }) => isShared(project, path)),
  };
}

/** Decides on one tester's answer after another. */
function acceptor(
  uses: TesterUses,
  head: Head,
): (answered: Answered<TesterAnswer>, isLastTry: boolean) => Promise<Checked<Offer>> {
  const { journal, knowledge, task } = uses;
  const passedAtOnce = new Set<number>();
  let styleRefusals = 0;

  async function decide(offer: Offer, number: number, isLastTry: boolean): Promise<Checked<Offer>> {
    if (passAlready(task, offer) && offer.frozen.flaky.length === 0) {
      passedAtOnce.add(number);
      if (passedAtOnce.has(number - 1)) return acceptPassing(uses, offer);
      return withDiff({ problem: PASSING }, offer);
    }

    const objection = await objectionTo(uses, offer);
    if (objection) return withDiff(objection, offer);
    const mayRefuse = styleRefusals < MOST_STYLE_REFUSALS && !isLastTry;
    const style = mayRefuse && (await objectionToStyle(uses, offer));
    if (!style) return judged(uses, offer);
    styleRefusals += 1;
    return withDiff(style, offer);
  }

  return async (answered, isLastTry) => {
    const { answer, attempt } = answered;
    const offer = await tryOut(uses, head, answered);
    store(journal, attempt, "change.diff", offer.diff);
    const checked = "problem" in offer ? offer : await decide(offer, attempt.number, isLastTry);
    knowledge["value" in checked ? "learn" : "suspect"]("tester", answer.learnings, task);
    return checked;
  };
}

/** The next tester starts from a clean checkout, so it is shown what was refused. */
function withDiff(rejection: Rejection, { diff }: { diff: string }): Rejection {
  return { ...rejection, detail: `${rejection.detail ?? ""}\n\n${diff}`.trim() };
}

async function judged(uses: TesterUses, offer: Offer): Promise<Checked<Offer>> {
  const { head, frozen, proof } = offer;
  const rejection = await review(uses, exhibitOf(offer), viewOf({ head, tree: frozen.tree }));
  if (rejection) return withDiff(rejection, offer);

  const how = proof.wasFlaky ? "are flaky" : "fail, as they should,";
  return { value: offer, summary: proof.untestable ?? `Its tests ${how} and are frozen.` };
}

async function acceptPassing(uses: TesterUses, offer: Offer): Promise<Checked<Offer>> {
  const { head, frozen, proof, diff } = offer;
  const objection = await objectionToPassing(uses, offer);
  if (objection) return objection;
  const untestable = whyStillWanted(uses.journal.state, uses.task);
  if (untestable) return judged(uses, { ...offer, proof: { ...proof, untestable } });

  const evidence = `It passes: ${proof.check}`;
  const exhibit: Exhibit = { kind: "already-met", work: diff, evidence };
  const rejection = await review(uses, exhibit, viewOf({ head, tree: frozen.tree }));
  return rejection ?? { value: offer, summary: "Its tests show that it is already met." };
}

/** Why a worker is needed though the tests pass, if one is. */
function whyStillWanted(state: State, task: TaskState): string | undefined {
  if (unaskedRound(state) && answersCi(state, task)) return ONLY_IN_CI;
  return asksForRefactor(state, task) ? REFACTOR : undefined;
}
