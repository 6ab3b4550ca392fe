// A worker or the debugger says that a test is wrong. Only the tester may change it.
import { isDeepStrictEqual } from "node:util";
import type { HeldBack } from "../../contract/held-back.ts";
import { checksOf, type Proof } from "../../contract/task-state.ts";
import { labelOf, type TestResult, union } from "../../contract/test-result.ts";
import { head as firstOf, oneLine } from "../../contract/text.ts";
import { DisputeAnswer, disputePrompt, type TesterAnswer } from "../../roles/tester.ts";
import { feedbackOn } from "../../verify/feedback.ts";
import { vanishedIn } from "../../verify/removed-tests.ts";
import { type Answered, ask, type Checked, type Rejection } from "../agents/ask.ts";
import { store } from "../agents/attempts.ts";
import { requiredOf } from "../branch/required.ts";
import { type Candidate, hasCode, type Span, viewOf } from "../candidate.ts";
import { forWorkers } from "../held-back.ts";
import type { Result, Rework, StepOf } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { carry } from "./catch-up.ts";
import { verifyInTurn } from "./check-held-back.ts";
import { unlessBlocked } from "./failure.ts";
import { freeze } from "./freeze.ts";
import { holdBack } from "./hold-back.ts";
import { heldBackLines } from "./offer.ts";
import { review } from "./review.ts";
import { failsHeldBack, objectionTo, type Tests } from "./vet-tests.ts";
import { boundsOn, type TesterUses } from "./write-tests.ts";

const TESTER_TRIES = 2;
const MAX_CLAIM_LENGTH = 4000;
const MAX_DIFF_LENGTH = 50_000;

const HELD_BACK_MUST_FAIL =
  "The held-back tests must stay in files of their own, and still fail without the worker's change.";

type Ruling = { amended: Tests } | { upheld: string };

/** Finds out whether what fails is the tester's to change. A test that passes may be wrong too. */
export async function dispute(
  { branch, policy, task, tasks }: StepUses<"branch" | "policy">,
  { rework, claim }: StepOf<"dispute">,
): Promise<Result> {
  const { failures } = await branch.verify(tasks, rework.candidate);
  const source = failures.map(({ record }) => policy.beyondDispute(task, record)).find(Boolean);
  if (!source) return { kind: "disputable", rework, claim };

  const options = ["The check is right: meet it", "I have corrected the check"];
  return {
    kind: "stopped",
    reason: `An agent disputes ${source}, which only a person may change.`,
    question: { rule: oneLine(claim, 1000), source, options, decision: "Is the check right?" },
  };
}

export async function amendTests(uses: TesterUses, step: StepOf<"amend-tests">): Promise<Result> {
  const { project, journal, agents, knowledge, task, tasks } = uses;
  const { rework, isHeldBack } = step;
  const { candidate } = rework;
  const code = { from: candidate.frozen.tree, to: candidate.tree };
  const claim = firstOf(step.claim, MAX_CLAIM_LENGTH);
  const diff = firstOf(await project.promptDiff(code.from, code.to), MAX_DIFF_LENGTH);
  const record = {
    claim: oneLine(claim, 1000),
    amended: false,
    isHeldBack,
    round: journal.state.round,
  };
  task.disputes.push(record);

  const bounds = await boundsOn(uses, candidate.frozen.tree);
  const { check, heldBack } = task.proof ?? {};
  const feedback = await withNothingHeldBack(uses, rework);
  const matter = { ...bounds, claim, check, heldBack, diff, feedback };
  const heard = await ask(agents, {
    role: "tester",
    task: task.id,
    prompt: disputePrompt(knowledge.brief("tester", task), tasks, matter),
    view: viewOf(candidate),
    schema: DisputeAnswer,
    tries: TESTER_TRIES,
    accept: (answered) => acceptRuling(uses, candidate, claim, answered),
  });
  if ("problem" in heard) {
    const note = "No valid amendment came, so the tests stand.";
    return unlessBlocked(heard, { kind: "unchanged", rework, note });
  }
  const ruling = heard.value;
  if ("upheld" in ruling) {
    const why = isHeldBack ? "" : forWorkers(journal.state, ruling.upheld);
    return { kind: "unchanged", rework, note: `The tester upholds the tests. ${why}`.trim() };
  }

  record.amended = true;
  task.proof = ruling.amended.proof;
  return carry(uses, ruling.amended, code);
}

/** The worker's feedback leaves out how held-back tests fail. The tester needs just that. */
async function withNothingHeldBack(
  uses: TesterUses,
  { candidate, feedback }: Rework,
): Promise<string> {
  if (!uses.task.proof?.heldBack) return feedback;
  const { verdict, isHeldBack } = await verifyInTurn(uses, candidate);
  return isHeldBack ? feedbackOn(uses.journal.state, verdict.failures) : feedback;
}

async function acceptRuling(
  uses: TesterUses,
  candidate: Candidate,
  claim: string,
  { answer, prose, changes, attempt }: Answered<TesterAnswer>,
): Promise<Checked<Ruling>> {
  const { project, journal, knowledge, policy, task } = uses;
  const { head, frozen } = candidate;
  knowledge.suspect("tester", answer.learnings, task);
  const { tree, rejection } = await policy.permitTests(task, frozen.tree, changes);
  if (rejection) return rejection;

  const removed = await removedByCode(uses, candidate, answer.retire);
  if ("problem" in removed) return removed;

  const isAllTests =
    answer.tests_only && !hasCode(candidate) && task.proof?.untestable !== undefined;
  const proof: Proof = {
    ...amended(task.proof, answer, removed),
    ...(isAllTests && { isTestsOnly: true }),
  };
  proof.heldBack = await stillHeldBack(uses, { from: head.tree, to: tree }, proof, answer);
  if (task.proof?.heldBack && !proof.heldBack) return { problem: HELD_BACK_MUST_FAIL };

  const hasSameChecks = isDeepStrictEqual(checksOf({ ...task, proof }), checksOf(task));
  if (tree === frozen.tree && hasSameChecks && removed.length === 0) {
    return { value: { upheld: firstOf(prose, MAX_CLAIM_LENGTH) }, summary: "It upheld the tests." };
  }

  const diff = await project.promptDiff(frozen.tree, tree);
  store(journal, attempt, "change.diff", diff);
  const tests = { head, frozen: await freeze(uses, head, tree, proof), proof };
  if (proof.heldBack && !failsHeldBack(tests)) return { problem: HELD_BACK_MUST_FAIL };
  const evidence = [
    `The claim: ${claim}`,
    ...removed.map((test) => `No longer required, since the code ends it: ${labelOf(test)}`),
    `Without the worker's code: ${tests.frozen.failure}`,
    ...heldBackLines(proof),
  ].join("\n\n");
  const kind = isAllTests ? "tests-only" : "amendment";
  const objection =
    (await objectionTo(uses, tests)) ??
    (await review(uses, { kind, work: diff, evidence }, viewOf({ head, tree })));
  if (objection) return objection;

  knowledge.learn("tester", answer.learnings, task);
  return { value: { amended: tests }, summary: "It amended the tests." };
}

/** An amendment may add to what is held back, and can bring none of it to light. */
async function stillHeldBack(
  uses: TesterUses,
  trees: Span,
  { heldBack: old, check = "" }: Proof,
  { held_back: given }: TesterAnswer,
): Promise<HeldBack | undefined> {
  if (!old) return undefined;
  const files = [...old.files, ...(given?.files ?? [])];
  const heldBack = { files, check: given?.check ?? old.check };
  const held = await holdBack(uses, { ...trees, check, heldBack });
  return held && { ...held, phrases: [...new Set([...old.phrases, ...held.phrases])] };
}

/**
 * Some tests take their names from the code, as doctests do, so a change can remove them with no
 * edit to a test. These are the ones among those that the tester's `names` agree to lose.
 */
async function removedByCode(
  { branch, tasks }: StepUses<"branch">,
  candidate: Candidate,
  names: string[],
): Promise<TestResult[] | Rejection> {
  if (names.length === 0) return [];
  const { results } = await branch.verify(tasks, candidate);
  const vanished = vanishedIn(requiredOf(candidate, false), results);
  const fits = (test: TestResult, name: string): boolean => labelOf(test).includes(name);

  const stray = names.find((name) => !vanished.some((test) => fits(test, name)));
  if (stray) return { problem: `"retire" names ${stray}, but no old test of that name is gone.` };
  return vanished.filter((test) => names.some((name) => fits(test, name)));
}

function amended(
  old: Proof | undefined,
  { check, covers }: TesterAnswer,
  removed: TestResult[],
): Proof {
  return {
    ...old,
    released: union(old?.released ?? [], removed),
    // A task gains no check by a dispute, and keeps the one that was seen to be flaky.
    check: old?.check && !old.wasFlaky ? (check ?? old.check) : old?.check,
    covers: covers.length > 0 ? covers : (old?.covers ?? []),
    // The amendment may be the fix for a flaky test.
    flaky: undefined,
  };
}
