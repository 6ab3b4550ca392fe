// Where a task begins: from saved work, from a check that it came with, or with the tester.
import type { Attempt } from "../../contract/state.ts";
import { isGreen } from "../../verify/expectation.ts";
import { stored } from "../crew/attempts.ts";
import { WRITERS } from "../crew/call.ts";
import { listedCheckOf } from "../trunk/gates.ts";
import { baseline } from "../trunk/standing.ts";
import { carry, catchUp } from "./catch-up.ts";
import { stepBack } from "./code/examine.ts";
import { isWorkflow, needsWorkflow } from "./code/workflows.ts";
import { loadWork } from "./saved-work.ts";
import { freeze, frozenOnBase, isRed } from "./tests/freeze.ts";
import { mark, type Step, type Unit, type Work } from "./unit.ts";

export async function start(unit: Unit): Promise<Step> {
  const { run, task } = unit;
  const workflow = task.paths.find(isWorkflow);
  // Guidance may have said how to do without it.
  if (workflow && run.state.guidance.length === 0) throw needsWorkflow(workflow);

  const resumed = await resume(unit);
  if (resumed) return resumed;

  const { origin, proof } = task;
  const needsNoTests = origin === "repair" || (proof?.untestable && !proof.isTestsOnly);
  return needsNoTests ? withoutTests(unit) : fromListedCheck(unit);
}

async function resume(unit: Unit): Promise<Step | undefined> {
  const { run, task, tasks } = unit;
  const draft = task.proof && (await loadWork(unit));
  const step = draft && (await catchUp(unit, draft));

  if (step?.kind === "open" && isLeftToItsParts(unit, step.work)) {
    const status = run.config.judge ? "reviewed" : "manual";
    mark(tasks, { status, reason: "It has no test of its own, and its parts are done." });
    return { kind: "done" };
  }

  const last = lastWriting(unit);
  if (step?.kind !== "unchecked" || !last || last.role === "tester") return step;

  // Code that passed once and fails now has clashed with something that landed since.
  const author = last.role === "merger" || last.result === "passed" ? "merger" : "worker";
  if (last.result !== "failed") return { ...step, author };

  // It has had its verdict. Asking the judge again would only be a second throw of the dice.
  return stepBack({ feedback: await stored(run, last, "feedback.md") }, step.work, author);
}

function isLeftToItsParts({ run, task }: Unit, { frozen }: Work): boolean {
  const wasSplit = run.state.tasks.some(({ partOf }) => partOf === task.id);
  return wasSplit && !frozen.checks.some(isRed);
}

/** The attempt that last changed the saved tests or code. */
function lastWriting({ run, task }: Unit): Attempt | undefined {
  return run.state.attempts.findLast(
    (attempt) => attempt.task === task.id && WRITERS.includes(attempt.role),
  );
}

async function withoutTests(unit: Unit): Promise<Step> {
  const { footing } = unit.trunk;
  unit.task.proof ??= { covers: [] };
  const frozen = await freeze(unit, footing, footing.tree, unit.task.proof);
  return carry(unit, { footing, frozen });
}

async function fromListedCheck(unit: Unit): Promise<Step> {
  const { run, task } = unit;
  task.proof = undefined;
  const listed = listedCheckOf(run, task);
  const onBase = listed && (await baseline(run, listed));
  // A check that passes already, or has no test to run, proves nothing about the task.
  if (!onBase || isGreen(onBase) || onBase.tests?.length === 0) return { kind: "untested" };

  task.proof = { covers: [] };
  const frozen = await frozenOnBase(unit, listed, onBase);
  return catchUp(unit, { on: frozen.tree, frozen, tree: frozen.tree });
}
