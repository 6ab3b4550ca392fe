// A worker or the debugger says that a test is wrong. Only the tester may change it.
import type { Proof } from "../../../contract/state.ts";
import { labelOf, type TestResult, union } from "../../../contract/test-result.ts";
import { head, oneLine } from "../../../contract/text.ts";
import { diffBetween } from "../../../git/trees.ts";
import { DisputeAnswer, disputePrompt, type TesterAnswer } from "../../../roles/tester.ts";
import { hasFailed, type Result } from "../../../verify/verifier.ts";
import { type Answered, ask, type Checked } from "../../crew/ask.ts";
import { store } from "../../crew/attempts.ts";
import { briefingFor } from "../../crew/briefing.ts";
import { learn } from "../../crew/lessons.ts";
import { Blocked } from "../../halt.ts";
import { carry } from "../catch-up.ts";
import { permit } from "../permit.ts";
import { review } from "../review.ts";
import { type Failing, type Step, type Unit, verify, viewOf } from "../unit.ts";
import { freeze } from "./freeze.ts";
import { releasedBy } from "./release.ts";
import { faultIn, type Tests } from "./vet-tests.ts";

const MAX_DISPUTES = 2;
const TESTER_TRIES = 2;
const MAX_CLAIM_LENGTH = 4000;
const MAX_DIFF_LENGTH = 50_000;

type Ruling = { amended: Tests } | { upheld: string };

export async function dispute(unit: Unit, step: Failing, claim: string): Promise<Step> {
  const { run, task } = unit;
  const { work } = step;
  const failing = (await verify(unit, work)).results.filter(hasFailed);
  if (failing.length === 0) return step;

  const approved = failing.find((result) => isBeyondDispute(unit, result));
  if (approved) throw undisputable(approved, claim);

  // New guidance can make a test wrong that was right before.
  if (task.disputes.length >= MAX_DISPUTES * (1 + run.state.guidance.length)) {
    return telling(step, "No more disputes are heard for this task.");
  }
  const record = { claim: oneLine(claim, 1000), amended: false };
  task.disputes.push(record);

  const heard = await hear(unit, step, head(claim, MAX_CLAIM_LENGTH));
  if ("problem" in heard) return telling(step, "No valid amendment came, so the tests stand.");
  const ruling = heard.value;
  if ("upheld" in ruling) return telling(step, `The tester upholds the tests. ${ruling.upheld}`);

  record.amended = true;
  task.proof = ruling.amended.proof;
  const next = await carry(unit, ruling.amended, { from: work.frozen.tree, to: work.tree });

  // A repair may need nothing but the amendment.
  const mayPass = next.kind === "open" && task.origin === "repair";
  return mayPass ? { kind: "unchecked", work: next.work, author: "worker" } : next;
}

function telling(step: Failing, words: string): Failing {
  return { ...step, feedback: `${step.feedback}\n\n${words}` };
}

async function hear(unit: Unit, step: Failing, claim: string): Promise<Checked<Ruling>> {
  const { run, task, tasks } = unit;
  const { work, feedback } = step;
  const diff = head(await diffBetween(run.repo, work.frozen.tree, work.tree), MAX_DIFF_LENGTH);
  const matter = { claim, check: task.proof?.check, diff, feedback };

  return ask(run, {
    role: "tester",
    task: task.id,
    prompt: disputePrompt(briefingFor(run, "tester", task), tasks, matter),
    view: viewOf(work),
    schema: DisputeAnswer,
    tries: TESTER_TRIES,
    accept: (answered) => acceptRuling(unit, step, claim, answered),
  });
}

async function acceptRuling(
  unit: Unit,
  { work }: Failing,
  claim: string,
  { answer, prose, changes, attempt }: Answered<TesterAnswer>,
): Promise<Checked<Ruling>> {
  const { run, task } = unit;
  const { footing, frozen } = work;
  learn(run, "tester", answer.learnings, task);
  const { tree, refusal } = await permit(unit, "tester", { footing, tree: frozen.tree }, changes);
  if (refusal) return refusal;

  const released = await releasedBy(unit, work, answer.retire);
  if ("problem" in released) return released;

  const proof = amended(task.proof, answer, released);
  if (tree === frozen.tree && proof.check === task.proof?.check && released.length === 0) {
    return { value: { upheld: head(prose, MAX_CLAIM_LENGTH) }, summary: "It upheld the tests." };
  }

  const diff = await diffBetween(run.repo, frozen.tree, tree);
  store(run, attempt, "change.diff", diff);
  const tests = { footing, frozen: await freeze(unit, footing, tree, proof), proof };
  const evidence = [
    `The claim: ${claim}`,
    ...released.map((test) => `No longer required, since the code ends it: ${labelOf(test)}`),
    `Without the worker's code: ${tests.frozen.failure}`,
  ].join("\n\n");
  const objection =
    (await faultIn(unit, tests)) ??
    (await review(unit, { kind: "amendment", work: diff, evidence }, viewOf({ footing, tree })));
  return objection ?? { value: { amended: tests }, summary: "It amended the tests." };
}

function amended(
  old: Proof | undefined,
  { check, covers }: TesterAnswer,
  released: TestResult[],
): Proof {
  return {
    ...old,
    released: union(old?.released ?? [], released),
    // A task that had no check of the tester's gains none by a dispute.
    check: old?.check && (check ?? old.check),
    covers: covers.length > 0 ? covers : (old?.covers ?? []),
  };
}

/** The issue's own checks and hidden ones were approved by a person. */
function isBeyondDispute({ run, task }: Unit, { record }: Result): boolean {
  if (record.kind === "hidden") return true;
  const isListed =
    record.kind === "task" && run.state.tasks.some(({ check }) => check === record.run);
  // The tester's tests may be what fails in the task's own, and guidance may outdate another's.
  const isOpen = record.run === task.check || run.state.guidance.length > 0;
  return isListed && !(isOpen && task.proof?.check !== undefined);
}

function undisputable({ record }: Result, claim: string): Blocked {
  const source =
    record.kind === "hidden" ? "a hidden check" : `the issue's check \`${record.name}\``;
  return new Blocked(`An agent disputes ${source}, which only a person may change.`, {
    rule: oneLine(claim, 1000),
    source,
    options: ["The check is right: meet it", "I have corrected the check"],
    decision: "Is the check right?",
  });
}
