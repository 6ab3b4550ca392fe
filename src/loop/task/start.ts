// Where a task begins: from saved work, from a check that it came with, or with the tester.
import { attemptsBy } from "../../contract/state.ts";
import { isGreen } from "../../verify/standard.ts";
import { stored } from "../crew/call.ts";
import { isWorkflow } from "../plan/adopt.ts";
import { checksFor } from "../trunk/gates.ts";
import { baseline } from "../trunk/standing.ts";
import { carry, catchUp } from "./catch-up.ts";
import { freeze, frozenOnBase } from "./freeze.ts";
import { needsWorkflow } from "./progress.ts";
import { loadWork } from "./saved-work.ts";
import type { Step, Unit } from "./unit.ts";

export async function start(unit: Unit): Promise<Step> {
  const { run, trunk, task } = unit;
  const workflow = task.paths.find(isWorkflow);
  // Guidance may have said how to do without it.
  if (workflow && run.state.guidance.length === 0) throw needsWorkflow(workflow);

  const resumed = await resume(unit);
  if (resumed) return resumed;

  if (task.origin === "repair" || task.proof?.untestable) {
    task.proof ??= { covers: [] };
    const { footing } = trunk;
    return carry(unit, footing, await freeze(unit, footing, footing.tree, task.proof));
  }

  task.proof = undefined;
  const [listed] = checksFor(run, task);
  const onBase = listed && (await baseline(run, listed));
  // A check that passes already, or has no test to run, proves nothing about the task.
  if (!onBase || isGreen(onBase) || onBase.tests?.length === 0) return { kind: "untested" };
  task.proof = { covers: [] };
  const frozen = await frozenOnBase(unit, listed, onBase);
  return catchUp(unit, { on: frozen.tree, frozen, tree: frozen.tree });
}

async function resume(unit: Unit): Promise<Step | undefined> {
  const { run, task } = unit;
  const draft = task.proof && (await loadWork(unit));
  const step = draft && (await catchUp(unit, draft));
  const last = attemptsBy(run.state, "worker", task.id).at(-1);
  if (step?.kind !== "unchecked" || last?.result !== "failed") return step;
  // It has had its verdict. Asking the judge again would only be a second throw of the dice.
  return { kind: "open", work: step.work, feedback: await stored(run, last, "feedback.md") };
}
