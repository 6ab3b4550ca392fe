// The tester's turn. Its tests are frozen only once Ralph has seen them fail.
import type { Proof } from "../../../contract/state.ts";
import { count, head } from "../../../contract/text.ts";
import { diffBetween } from "../../../git/trees.ts";
import type { Exhibit } from "../../../roles/judge.ts";
import { TesterAnswer, testerPrompt } from "../../../roles/tester.ts";
import { type Answered, ask, type Checked, type Refusal } from "../../crew/ask.ts";
import { store } from "../../crew/attempts.ts";
import { briefingFor } from "../../crew/briefing.ts";
import { learn } from "../../crew/lessons.ts";
import { GaveUp } from "../../halt.ts";
import type { Footing } from "../../trunk/trunk.ts";
import { carry } from "../catch-up.ts";
import { permit } from "../permit.ts";
import { review } from "../review.ts";
import { reservedFiles } from "../saved-work.ts";
import { type Step, type Unit, type Untested, viewOf } from "../unit.ts";
import { closeAsMet } from "./already-met.ts";
import { freeze, isRed } from "./freeze.ts";
import { faultIn, isPassing, isVacuous, PASSING, type Tests } from "./vet-tests.ts";

/** It takes two testers to show that a task is already met. */
const FEWEST_TRIES = 2;
const MAX_OUTDATED_LENGTH = 24_000;

type Offer = Tests & { diff: string };

export async function writeTests(unit: Unit, { outdated }: Untested): Promise<Step> {
  const { run, task } = unit;
  const { footing } = unit.trunk;
  const tries = Math.max(run.budget.attempts, FEWEST_TRIES);
  const passedAtOnce = new Set<number>();

  const checked = await ask(run, {
    role: "tester",
    task: task.id,
    prompt: await promptFor(unit, outdated),
    view: viewOf({ footing, tree: footing.tree }),
    schema: TesterAnswer,
    tries,
    async accept(answered): Promise<Checked<Tests>> {
      const offer = await tryOut(unit, footing, answered);
      if ("problem" in offer) return offer;
      if (!isPassing(offer)) return acceptFailing(unit, offer);

      const { number } = answered.attempt;
      passedAtOnce.add(number);
      if (passedAtOnce.has(number - 1)) return acceptPassing(unit, offer);
      return { problem: PASSING, detail: offer.diff };
    },
  });
  if ("problem" in checked) {
    const made = count(tries, "attempt");
    throw new GaveUp(`The tester gave no usable tests in ${made}. ${checked.problem}`);
  }

  if (isPassing(checked.value)) {
    await closeAsMet(unit, checked.value);
    return { kind: "done" };
  }
  task.proof = checked.value.proof;
  return carry(unit, checked.value, outdated?.code);
}

async function promptFor(unit: Unit, outdated: Untested["outdated"]): Promise<string> {
  const { run, task, tasks } = unit;
  const diff = outdated && (await diffBetween(run.repo, outdated.tests.from, outdated.tests.to));
  return testerPrompt(briefingFor(run, "tester", task), tasks, {
    reserved: await reservedFiles(unit),
    outdated: diff && head(diff, MAX_OUTDATED_LENGTH),
  });
}

/** Runs the tester's tests on the code as it is. */
async function tryOut(
  unit: Unit,
  footing: Footing,
  { answer, changes, attempt }: Answered<TesterAnswer>,
): Promise<Offer | Refusal> {
  const { run, task } = unit;
  learn(run, "tester", answer.learnings, task);

  const { tree, refusal } = await permit(unit, "tester", { footing, tree: footing.tree }, changes);
  const diff = await diffBetween(run.repo, footing.tree, tree);
  store(run, attempt, "change.diff", diff);
  if (refusal) return refusal;

  const proof = proofIn(answer);
  return { footing, frozen: await freeze(unit, footing, tree, proof), proof, diff };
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

async function acceptFailing(unit: Unit, offer: Offer): Promise<Checked<Tests>> {
  const { footing, frozen, proof, diff } = offer;
  const objection =
    (await faultIn(unit, offer)) ??
    (await review(unit, exhibitOf(offer), viewOf({ footing, tree: frozen.tree })));
  // The next tester starts from a clean checkout, so it is shown what was refused.
  if (objection) return { ...objection, detail: `${objection.detail ?? ""}\n\n${diff}`.trim() };

  const summary = proof.untestable ?? "Its tests fail, as they should, and are frozen.";
  return { value: offer, summary };
}

async function acceptPassing(unit: Unit, offer: Offer): Promise<Checked<Tests>> {
  const { footing, frozen, proof, diff } = offer;
  if (frozen.checks.some(isRed)) return { problem: `${PASSING} The task's own check fails.` };
  if (await isVacuous(unit, offer)) {
    return { problem: `${PASSING} The check would pass in an empty repository too.` };
  }

  const evidence = `It passes: ${proof.check}`;
  const exhibit: Exhibit = { kind: "already-met", work: diff, evidence };
  const rejection = await review(unit, exhibit, viewOf({ footing, tree: frozen.tree }));
  return rejection ?? { value: offer, summary: "Its tests show that it is already met." };
}
