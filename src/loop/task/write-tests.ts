// The tester's turn. Its tests are frozen only once Ralph has seen them fail.
import type { Proof } from "../../contract/state.ts";
import { intersection, labelOf, passedIn } from "../../contract/test-result.ts";
import { count } from "../../contract/text.ts";
import { diffBetween, emptyTree } from "../../git/trees.ts";
import type { Exhibit } from "../../roles/judge.ts";
import { TesterAnswer, testerPrompt } from "../../roles/tester.ts";
import { isGreen } from "../../verify/standard.ts";
import { ask, type Checked, type Refusal } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import { store } from "../crew/call.ts";
import { learn } from "../crew/lessons.ts";
import { GaveUp } from "../halt.ts";
import type { Footing } from "../trunk/trunk.ts";
import { carry } from "./catch-up.ts";
import { type Frozen, freeze, isRed } from "./freeze.ts";
import { permit } from "./permit.ts";
import { review } from "./review.ts";
import { type Code, type Step, type Unit, viewOf } from "./unit.ts";

export interface Tests {
  footing: Footing;
  frozen: Frozen;
  proof: Proof;
}

const PASSING = "The tests pass before any change, so they prove nothing.";

export async function writeTests(unit: Unit, code?: Code): Promise<Step> {
  const { run, task, tasks } = unit;
  const { footing } = unit.trunk;
  const ground = { footing, tree: footing.tree };
  const prompt = testerPrompt(briefingFor(run, "tester", task), tasks);
  const tries = Math.max(run.budget.attempts, 2);
  let lastPassing = Number.NaN;

  const checked = await ask(
    run,
    { role: "tester", task: task.id, prompt, view: viewOf(ground) },
    {
      schema: TesterAnswer,
      tries,
      async accept({ answer, changes, attempt }): Promise<Checked<Tests | "already-met">> {
        const { check, untestable, covers } = answer;
        const proof = check ? { check, covers } : { untestable, covers: [] };
        learn(run, "tester", answer.learnings, task);
        const { tree, refusal } = await permit(unit, "tester", ground, changes);
        const diff = await diffBetween(run.repo, footing.tree, tree);
        store(run, attempt, "change.diff", diff);
        if (refusal) return refusal;

        const tests = { footing, frozen: await freeze(unit, footing, tree, proof), proof };
        if (!isPassing(tests)) return (await objectionTo(unit, tests, diff)) ?? accepted(tests);

        const isSecond = attempt.number === lastPassing + 1;
        lastPassing = attempt.number;
        return isSecond ? alreadyMet(unit, tests, diff) : { problem: PASSING, detail: diff };
      },
    },
  );
  if ("problem" in checked) {
    throw new GaveUp(
      `The tester gave no usable tests in ${count(tries, "attempt")}. ${checked.problem}`,
    );
  }
  if (checked.value === "already-met") {
    const reason = "It was already met: the tester's tests passed with no change, twice.";
    for (const met of tasks) Object.assign(met, { status: "reviewed", reason, proof: undefined });
    return { kind: "done" };
  }
  task.proof = checked.value.proof;
  return carry(unit, footing, checked.value.frozen, code);
}

/** Why these tests cannot be frozen, if they cannot. */
export async function objectionTo(
  unit: Unit,
  tests: Tests,
  diff: string,
): Promise<Refusal | undefined> {
  const { run, task } = unit;
  const { footing, frozen, proof } = tests;
  if (task.origin !== "repair" && isPassing(tests)) return { problem: PASSING };

  const changed = frozen.checks.find(({ run }) => run === proof.check)?.observed.changedFiles ?? [];
  if (changed.length > 0)
    return { problem: `The check changes tracked files: ${changed.join(", ")}.` };

  const earlier = run.state.tasks.flatMap(({ landed }) => landed?.tests ?? []);
  const [lost] = intersection(frozen.retired, earlier);
  if (lost && task.origin !== "guidance" && run.state.guidance.length === 0) {
    return { problem: `It removes a test that proves an earlier task: ${labelOf(lost)}.` };
  }

  const exhibit: Exhibit = proof.untestable
    ? { kind: "no-tests", work: `${proof.untestable}\n\n${diff}`, evidence: "" }
    : { kind: "tests", work: diff, evidence: frozen.failure };
  const rejection = await review(unit, exhibit, viewOf({ footing, tree: frozen.tree }));
  return rejection && { ...rejection, detail: `${rejection.detail}\n\n${diff}` };
}

function accepted(tests: Tests): Checked<Tests> {
  const summary = tests.proof.untestable ?? "Its tests fail, as they should, and are frozen.";
  return { value: tests, summary };
}

/** Whether the last check, which is the tester's when there is one, fails for nothing new. */
function isPassing({ frozen, proof }: Tests): boolean {
  const decisive = frozen.checks.at(-1);
  return !proof.untestable && decisive !== undefined && !isRed(decisive);
}

async function alreadyMet(unit: Unit, tests: Tests, diff: string): Promise<Checked<"already-met">> {
  const { footing, frozen, proof } = tests;
  if (frozen.checks.some(isRed)) return { problem: `${PASSING} The task's own check fails.` };
  if (await isVacuous(unit, tests)) {
    return { problem: `${PASSING} The check would pass in an empty repository too.` };
  }
  const exhibit: Exhibit = {
    kind: "already-met",
    work: diff,
    evidence: `It passes: ${proof.check}`,
  };
  const rejection = await review(unit, exhibit, viewOf({ footing, tree: frozen.tree }));
  return (
    rejection ?? { value: "already-met", summary: "Its tests show that the task is already met." }
  );
}

async function isVacuous({ run }: Unit, { footing, frozen }: Tests): Promise<boolean> {
  const check = frozen.checks.at(-1);
  if (!check) return true;
  if (check.observed.tests) return passedIn(check.observed.tests).length === 0;
  const view = { ...viewOf({ footing, tree: await emptyTree(run.repo) }), bare: true };
  return isGreen((await run.verifier.observe(view, check)).observed);
}
