// A worker or the debugger says that a test is wrong. Only the tester may change it.
import { head, oneLine } from "../../contract/text.ts";
import { diffBetween } from "../../git/trees.ts";
import { DisputeAnswer, disputePrompt } from "../../roles/tester.ts";
import { hasFailed, type Result } from "../../verify/verifier.ts";
import { ask, type Checked } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import { store } from "../crew/call.ts";
import { Blocked } from "../halt.ts";
import { carry } from "./catch-up.ts";
import { freeze } from "./freeze.ts";
import { permit } from "./permit.ts";
import { type Failing, type Step, type Unit, verify, viewOf } from "./unit.ts";
import { objectionTo, type Tests } from "./write-tests.ts";

const MAX_DISPUTES = 2;
const TESTER_TRIES = 2;

export async function dispute(unit: Unit, step: Failing, claim: string): Promise<Step> {
  const { run, task } = unit;
  const { work } = step;
  const failing = (await verify(unit, work)).results.filter(hasFailed);
  if (failing.length === 0) return step;
  const fixed = failing.find((result) => isBeyondDispute(unit, result));
  if (fixed) throw undisputable(fixed, claim);

  const telling = (words: string): Failing => ({
    ...step,
    feedback: `${step.feedback}\n\n${words}`,
  });
  // New guidance can make a test wrong that was right before.
  if (task.disputes.length >= MAX_DISPUTES * (1 + run.state.guidance.length)) {
    return telling("No more disputes are heard for this task.");
  }
  const record = { claim: oneLine(claim, 1000), amended: false };
  task.disputes.push(record);

  const heard = await hear(unit, step, claim);
  if ("problem" in heard)
    return telling("The tester found no valid amendment, so the tests stand.");
  if (typeof heard.value === "string")
    return telling(`The tester upholds the tests. ${heard.value}`);

  record.amended = true;
  task.proof = heard.value.proof;
  const code = { from: work.frozen.tree, to: work.tree };
  const next = await carry(unit, work.footing, heard.value.frozen, code);
  // A repair may need nothing but the amendment.
  return next.kind === "open" && task.origin === "repair"
    ? { kind: "unchecked", work: next.work }
    : next;
}

/** Gives the amended tests, or the tester's reasons for leaving them. */
async function hear(
  unit: Unit,
  { work, feedback }: Failing,
  claim: string,
): Promise<Checked<Tests | string>> {
  const { run, task, tasks } = unit;
  const { footing, frozen } = work;
  const old = task.proof ?? { covers: [] };
  const code = head(await diffBetween(run.repo, frozen.tree, work.tree), 50_000);
  const matter = { claim: head(claim, 4000), check: old.check, diff: code, feedback };
  const prompt = disputePrompt(briefingFor(run, "tester", task), tasks, matter);

  return ask(
    run,
    { role: "tester", task: task.id, prompt, view: viewOf(work) },
    {
      schema: DisputeAnswer,
      tries: TESTER_TRIES,
      async accept({ answer, prose, changes, attempt }): Promise<Checked<Tests | string>> {
        const { tree, refusal } = await permit(
          unit,
          "tester",
          { footing, tree: frozen.tree },
          changes,
        );
        if (refusal) return refusal;
        // A task that had no check of the tester's gains none by a dispute.
        const check = old.check && (answer.check ?? old.check);
        if (tree === frozen.tree && check === old.check) {
          return { value: head(prose, 2000), summary: "It upheld the tests." };
        }
        const diff = await diffBetween(run.repo, footing.tree, tree);
        store(run, attempt, "change.diff", diff);
        const proof = {
          ...old,
          check,
          covers: answer.covers.length > 0 ? answer.covers : old.covers,
        };
        const tests = { footing, frozen: await freeze(unit, footing, tree, proof), proof };
        return (
          (await objectionTo(unit, tests, diff)) ?? {
            value: tests,
            summary: "It amended the tests.",
          }
        );
      },
    },
  );
}

/** The issue's own checks and hidden ones were approved by a person. */
function isBeyondDispute({ run, task }: Unit, { record }: Result): boolean {
  if (record.kind === "hidden") return true;
  const isListed =
    record.kind === "task" && run.state.tasks.some(({ check }) => check === record.run);
  // The tester's tests may be what fails in a listed check that runs them too.
  return isListed && task.proof?.check === undefined;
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
