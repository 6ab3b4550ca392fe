// Seeing a task's tests fail before any code is written, and fixing what they must later show.
import type { Observation } from "../../contract/evidence.ts";
import { kindOf } from "../../contract/task-kind.ts";
import type { Proof } from "../../contract/task-state.ts";
import { failedIn, labelOf, union } from "../../contract/test-result.ts";
import { changesBetween } from "../../git/trees.ts";
import { type Check, hasFailed, isHeldBackCheck } from "../../verify/check.ts";
import { type Expectation, excluding, proving } from "../../verify/expectation.ts";
import { feedbackOn } from "../../verify/feedback.ts";
import { type Frozen, frozenOn, isRed } from "../../verify/frozen.ts";
import { type Listed, listedExpectation } from "../../verify/listed-check.ts";
import { mendedCheck, type WasFlaky } from "../../verify/mended.ts";
import { checksFor, taskCheck } from "../../verify/project.ts";
import { type Red, seeFail } from "../../verify/red.ts";
import { removedAmong } from "../../verify/removed-tests.ts";
import { keepsTestNames } from "../../verify/scope/only-adds.ts";
import { testerExpectation } from "../../verify/tester-expectation.ts";
import { requiredOf } from "../branch/required.ts";
import { type Head, viewOf } from "../candidate.ts";
import { visibleTree } from "../held-back.ts";
import type { StepUses } from "../services.ts";

export type FreezeUses = StepUses<"project" | "journal" | "branch">;

export async function freeze(
  uses: FreezeUses,
  head: Head,
  tree: string,
  proof: Proof,
): Promise<Frozen> {
  const { project, journal, task } = uses;
  const { covers, released = [] } = proof;
  const view = viewOf({ head, tree });
  const changes = await changesBetween(project.repo, head.tree, tree);
  const files = changes.map(({ path }) => path);
  // This spares a run of the suite. A test that vanishes all the same is still required.
  const dropped = (await keepsTestNames(project.repo, changes))
    ? []
    : await removedAmong(project, head.required, { from: head.tree, view });
  const removed = union(dropped, released);
  const frozen = { ...frozenOn(head.commit, tree), files, removed };
  if (kindOf(task).startsWith === "failing-head") return withFailingChecks(uses, head, frozen);
  if (proof.wasFlaky && proof.check) {
    const check = taskCheck(project, task.id, proof.check);
    const before = viewOf({ head, tree: head.tree });
    const mended = await mendedCheck(project.verifier, before, check, proof.wasFlaky);
    return { ...frozen, checks: [mended], failure: flakyFailure(proof.wasFlaky, check) };
  }

  async function expectationOf(check: Check, observed: Observation): Promise<Expectation> {
    if (check.run === task.check && !isHeldBackCheck(check)) {
      return excluding(
        await listedExpectation(project, listedOn(uses, head, check), observed),
        removed,
      );
    }
    const held = isHeldBackCheck(check) ? [] : (proof.heldBack?.files ?? []);
    const own = changes.filter(({ path }) => !held.includes(path));
    const required = await uses.branch.requiredGiven(head, failedIn(observed.tests));
    const work = { required, changes: own, covers };
    return excluding(await testerExpectation(project.repo, observed, work), released);
  }

  // A visible check may run the whole suite, and its output goes to the worker.
  const visible = viewOf({ head, tree: await visibleTree(project.repo, { head, tree }, proof) });
  const seen: Red[] = [];
  for (const check of checksFor(project, { ...task, proof })) {
    const on = isHeldBackCheck(check) ? view : visible;
    seen.push(await seeFail(project, on, check, (observed) => expectationOf(check, observed)));
  }
  const shown = seen.filter(({ check }) => !isHeldBackCheck(check)).map(({ result }) => result);
  return {
    ...frozen,
    checks: seen.map(({ check }) => check),
    failure: feedbackOn(journal.state, shown.filter(hasFailed)),
    flaky: seen.flatMap(({ flaky }) => flaky),
  };
}

function flakyFailure({ tests, failures, runs }: WasFlaky, { run }: Check): string {
  const names = tests.map((test) => `\n- ${labelOf(test)}`).join("");
  return `The check failed in ${failures} of ${runs} runs, and must pass every time: ${run}${names}`;
}

export function listedOn(
  { journal: { state } }: StepUses<"journal">,
  head: Head,
  check: Check,
): Listed {
  return {
    check,
    base: state.base,
    adopted: state.adopted,
    head: viewOf({ head, tree: head.tree }),
  };
}

/** A repair's tests are the checks that fail on the head. Flaky ones give no `failure`. */
async function withFailingChecks(uses: FreezeUses, head: Head, frozen: Frozen): Promise<Frozen> {
  const { project, journal, branch, tasks } = uses;
  const candidate = { head, frozen, tree: frozen.tree };
  const required = requiredOf(candidate, false);
  const view = { ...viewOf(candidate), fresh: true };

  const seen: Red[] = [];
  const lasting = [];
  for (const result of (await branch.verify(tasks, candidate)).failures) {
    const { record, observed, failing } = result;
    const check =
      observed && required.find(({ name, kind }) => name === record.name && kind === record.kind);
    const red =
      check && (await seeFail(project, view, check, () => proving(check.expectation, failing)));
    if (red) seen.push(red);
    if (!red || isRed(red.check)) lasting.push(result);
  }
  return {
    ...frozen,
    checks: seen.map(({ check }) => ({ ...check, mayBeCovered: false })).filter(isRed),
    failure: feedbackOn(journal.state, lasting),
    flaky: seen.flatMap(({ flaky }) => flaky),
  };
}
