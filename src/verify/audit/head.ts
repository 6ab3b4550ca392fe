// Runs every check on a new checkout of the head. What each must show is worked out afresh.

import { hasUpdate, releasedIn } from "../../contract/state.ts";
import { checksOf, isClosed, isDone, mustHold, type TaskState } from "../../contract/task-state.ts";
import { failedIn, labelOf, type TestResult, union, without } from "../../contract/test-result.ts";
import { count, short } from "../../contract/text.ts";
import { verifyBothWays } from "../both-ways.ts";
import type { Check, CheckResult, RequiredCheck } from "../check.ts";
import { excluding, isGreen, noWorseThan, STRICT, turningGreen } from "../expectation.ts";
import { taskCheck } from "../project.ts";
import { removedSince } from "../removed-tests.ts";
import { type Audit, observe, requirePass, viewAt } from "./case.ts";
import type { Replayed } from "./replay.ts";

export async function checkHead(audit: Audit, replayed: Replayed[]): Promise<void> {
  const { project, state, head } = audit;
  const removed = releasedIn(state);
  for (const test of removed) {
    audit.tell("note", `The code removed a test, and the tester agreed: ${labelOf(test)}`);
  }

  const required: RequiredCheck[] = [];
  for (const check of project.checks) required.push(await requiredOfRepository(audit, check));
  for (const task of state.tasks.filter((task) => mustHold(task) || isDone(task))) {
    required.push(...(await requiredOfTask(audit, task, replayed)));
  }

  const due = required.map((check) => ({
    ...check,
    expectation: excluding(check.expectation, removed),
  }));
  for (const { path } of state.grants ?? []) {
    audit.tell("note", `The run says that a maintainer allowed a change to ${path}.`);
  }
  const view = { ...(await viewAt(audit, head)), fresh: true };
  const verdict = await verifyBothWays(project, view, { trust: state, required: due });
  requirePass(verdict, `the head, ${short(head)}`);
  for (const result of verdict.results) {
    audit.tell(result.record.status === "passed" ? "ok" : "note", `head: ${describe(result)}`);
  }
  if (required.length === 0) audit.tell("note", "head: there is no check to run.");
}

async function requiredOfRepository(audit: Audit, check: Check): Promise<RequiredCheck> {
  const { base, tasks, ending } = audit.state;
  const observed = await observe(audit, await viewAt(audit, base.commit), check);
  if (check.kind !== "hidden") {
    return noWorseThanOn(audit, check, { commit: base.commit, observed });
  }
  if (isGreen(observed)) return { ...check, expectation: noWorseThan(observed) };

  const isDue = ending?.outcome === "accepted" || tasks.every(isClosed);
  return { ...check, expectation: turningGreen(observed), pending: !isDue };
}

async function requiredOfTask(
  audit: Audit,
  task: TaskState,
  replayed: Replayed[],
): Promise<RequiredCheck[]> {
  const required: RequiredCheck[] = [];
  for (const run of checksOf(task)) {
    const check = taskCheck(audit.project, task.id, run);
    const earlier = replayed.findLast((slice) => slice.run === run);
    const due = earlier
      ? await noWorseThanOn(audit, check, earlier)
      : { ...check, expectation: STRICT };
    required.push(
      earlier && hasUpdate(audit.state)
        ? await excusingBase(audit, due, union(earlier.proof, task.landed?.tests ?? []))
        : due,
    );
  }
  return required;
}

/** A task's check also runs old tests, and an update may have brought a base that fails some. */
async function excusingBase(
  audit: Audit,
  check: RequiredCheck,
  proof: TestResult[],
): Promise<RequiredCheck> {
  const onBase = await observe(audit, await viewAt(audit, audit.state.base.commit), check);
  const broken = without(failedIn(onBase.tests), proof);
  const expectation = excluding(check.expectation, broken);
  return {
    ...check,
    expectation: { ...expectation, tolerated: union(expectation.tolerated, broken) },
  };
}

/** No worse than on an earlier commit, but for the tests that have been removed since. */
async function noWorseThanOn(
  audit: Audit,
  check: Check,
  { commit, observed }: Pick<Replayed, "commit" | "observed">,
): Promise<RequiredCheck> {
  const expectation = noWorseThan(observed);
  const change = { from: commit, view: await viewAt(audit, audit.head), check };
  const removed = await removedSince(audit.project, change, expectation.required);
  if (removed.length > 0) {
    const gone = count(removed.length, "test");
    audit.tell("note", `${check.name}: ${gone} of ${short(commit)} removed or renamed since.`);
  }
  return { ...check, expectation: excluding(expectation, removed) };
}

function describe({ record: { name, kind, run, status, counts } }: CheckResult): string {
  const check = kind === "hidden" ? `${name} (hidden)` : `${name}: \`${run}\``;
  if (status === "pending") return `${check} fails, and is not due until every task is done.`;
  if (status === "tolerated") return `${check} fails only as it did before.`;
  return `${check} passes${counts ? ` (${count(counts.passed, "test")})` : ""}`;
}
