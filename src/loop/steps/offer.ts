// Trying out the tests that were handed in, and deciding what kind of proof they give.

import { asksToMendFlakyTest, kindOf } from "../../contract/task-kind.ts";
import type { Proof } from "../../contract/task-state.ts";
import { labelOf } from "../../contract/test-result.ts";
import type { Exhibit } from "../../roles/judge.ts";
import { feedbackOn } from "../../verify/feedback.ts";
import { hasRedCheck } from "../../verify/frozen.ts";
import { seeWaver } from "../../verify/mended.ts";
import { taskCheck } from "../../verify/project.ts";
import { styleFailure } from "../../verify/style.ts";
import { isVacuous, skippedInstead } from "../../verify/vet.ts";
import type { Rejection } from "../agents/ask.ts";
import { type Head, viewOf } from "../candidate.ts";
import { type FreezeUses, freeze } from "./freeze.ts";
import { holdBack } from "./hold-back.ts";
import type { Written } from "./planned-tests.ts";
import { failsHeldBack, PASSING, passAlready, type Tests, type VetUses } from "./vet-tests.ts";

export type Offer = Tests & { diff: string };

/** Runs the tests on the code as it is. */
export async function tryOut(
  uses: FreezeUses & VetUses,
  head: Head,
  written: Written,
): Promise<Offer | (Rejection & { diff: string })> {
  const { project, policy, task } = uses;
  const { tree, rejection } = await policy.permitTests(task, head.tree, written.changes);
  const diff = await project.promptDiff(head.tree, tree);
  if (rejection) return { ...rejection, diff };

  const proof = (await flakyProof(uses, head, written)) ?? proofIn(uses, written);
  const divided = await withHeldBack(uses, { head, tree, proof }, written);
  const offer = {
    ...(divided ?? { head, frozen: await freeze(uses, head, tree, proof), proof }),
    diff,
  };
  const why = written.answer.untestable;
  if (!why || !passAlready(task, offer) || offer.frozen.flaky.length > 0) return offer;

  // They guard the old behaviour, and a worker makes the change.
  const objection = await objectionToPassing(uses, offer);
  return objection ? { ...objection, diff } : { ...offer, proof: { ...proof, untestable: why } };
}

/** Only if both sets fail. Otherwise all the tests are visible, as if none had been held back. */
async function withHeldBack(
  uses: FreezeUses,
  { head, tree, proof: plain }: { head: Head; tree: string; proof: Proof },
  { answer, isPlanners }: Written,
): Promise<Tests | undefined> {
  const { journal, task } = uses;
  const { check } = plain;
  if (!answer.held_back || !check || !kindOf({ ...task, proof: plain }).mustFailFirst) {
    return undefined;
  }

  const declared = { from: head.tree, to: tree, check, heldBack: answer.held_back, isPlanners };
  const proof = { ...plain, heldBack: await holdBack(uses, declared) };
  const tests = proof.heldBack && { head, proof, frozen: await freeze(uses, head, tree, proof) };
  if (tests && failsHeldBack(tests) && !passAlready(task, tests)) return tests;
  journal.say(`${task.id}: no test is held back, since that needs two sets that each fail alone`);
  return undefined;
}

function proofIn({ task }: VetUses, { answer, changes }: Written): Proof {
  const { check, untestable, tests_only, covers } = answer;
  if (tests_only || (task.proof?.isTestsOnly && changes.length > 0)) {
    return { check, covers, untestable: "It changes only tests.", isTestsOnly: true };
  }
  return check ? { check, covers } : { untestable, covers: [] };
}

/** A check that an issue lists must fail every time, so a task with one is never of this kind. */
async function flakyProof(
  { project, task }: VetUses,
  head: Head,
  { answer: { check, covers, flaky } }: Written,
): Promise<Proof | undefined> {
  if (!check || task.check || !(flaky ?? asksToMendFlakyTest(task))) return undefined;
  const before = viewOf({ head, tree: head.tree });
  const wasFlaky = await seeWaver(project.verifier, before, taskCheck(project, task.id, check));
  return wasFlaky && { check, covers, wasFlaky };
}

/** Why tests that pass with no change say nothing of the code, if they do not. */
export async function objectionToPassing(
  { project }: VetUses,
  { head, frozen }: Offer,
): Promise<Rejection | undefined> {
  const check = frozen.checks.at(-1);
  if (hasRedCheck(frozen)) return { problem: `${PASSING} The task's own check fails.` };
  if (!check || (await isVacuous(project, head.commit, check))) {
    return { problem: `${PASSING} The check would pass in an empty repository too.` };
  }
  const skipped = skippedInstead(frozen, check, head.required);
  return skipped && { problem: `A skipped test shows nothing: ${labelOf(skipped)}.` };
}

export async function objectionToStyle(
  { project, journal }: VetUses,
  { head, frozen }: Offer,
): Promise<Rejection | undefined> {
  const view = viewOf({ head, tree: frozen.tree });
  const failure = await styleFailure(project.verifier, view, { ...head, files: frozen.files });
  return (
    failure && {
      problem: `The tests fail the check \`${failure.record.name}\`, and no worker may mend them.`,
      detail: feedbackOn(journal.state, [failure]),
    }
  );
}

export function exhibitOf({ proof, frozen, diff }: Offer): Exhibit {
  const { wasFlaky, isTestsOnly, untestable, check } = proof;
  const evidence = frozen.failure;
  if (wasFlaky) return { kind: "flaky", work: diff || "It changes no test.", evidence };
  if (isTestsOnly) return { kind: "tests-only", work: diff, evidence };
  if (!untestable) {
    return { kind: "tests", work: diff, evidence: [evidence, ...heldBackLines(proof)].join("\n") };
  }
  return { kind: check ? "guards" : "no-tests", work: `${untestable}\n\n${diff}`, evidence: "" };
}

export function heldBackLines(proof: Proof | undefined): string[] {
  return (proof?.heldBack?.files ?? []).map((path) => `Held back from the worker: ${path}`);
}
