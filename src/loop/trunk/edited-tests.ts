// People may edit the tests that prove a task. Passing then says nothing, until they fail again.
import { checksOf, type TaskState } from "../../contract/state.ts";
import { isIn, outside, type TestResult } from "../../contract/test-result.ts";
import { type Change, changesBetween, withChanges } from "../../git/trees.ts";
import { STRICT } from "../../verify/expectation.ts";
import type { Check } from "../../verify/verifier.ts";
import type { Run } from "../run.ts";
import { reset } from "./branch.ts";
import { checksFor } from "./gates.ts";

/** The `tests` of these `checks` were seen failing on the commit `on`. */
interface Failure {
  checks: Check[];
  tests: TestResult[];
  on: string;
}

/** Notes the edits, and reopens each task whose tests would now pass without its code. */
export async function reopenWeakened(run: Run): Promise<void> {
  for (const task of run.state.tasks) {
    if (!(await isWeakened(run, task))) continue;
    run.journal.warn(
      `After a person's edit, the tests of ${task.id} passed without its code, so it was reopened.`,
    );
    reset(task);
  }
}

async function isWeakened(run: Run, task: TaskState): Promise<boolean> {
  const { landed } = task;
  const checks = checksFor(run, task);
  if (landed?.status !== "verified" || checks.length === 0) return false;

  const { commit, tests, failedOn = "" } = landed;
  const frozen = await testChangesIn(run, commit);
  const isOwn = ({ path }: Change): boolean =>
    frozen.some((change) => change.path === path) ||
    tests.some((test) => isIn(path, test)) ||
    checksOf(task).some((check) => check.includes(path));
  const edits = (await testChangesByPeople(run, commit)).filter(isOwn);
  landed.edited = edits.length > 0 ? latestOf(edits).map(({ path }) => path) : undefined;
  if (!landed.edited) return false;

  // A rebase may have taken that commit away.
  const isKnown = await run.repo.isAncestor(failedOn, commit);
  const on = isKnown ? failedOn : await run.repo.git(["rev-parse", `${commit}^`]);
  return !(await stillFails(run, { checks, tests, on }, [...frozen, ...edits]));
}

/** Oldest first. */
export async function testChangesByPeople(run: Run, since: string): Promise<Change[]> {
  const changes: Change[] = [];
  for (const commit of run.state.adopted) {
    if (!(await run.repo.isAncestor(since, commit))) continue;
    changes.push(...(await testChangesIn(run, commit)));
  }
  return changes;
}

async function testChangesIn({ repo, scope }: Run, commit: string): Promise<Change[]> {
  const changes = await changesBetween(repo, `${commit}^`, commit);
  return changes.filter(({ path }) => scope.isTest(path) && !scope.isHidden(path));
}

/** Whether the old code fails the tests as these changes leave them. */
export async function stillFails(
  { repo, verifier }: Run,
  { checks, tests, on }: Failure,
  changes: Change[],
): Promise<boolean> {
  const tree = await withChanges(repo, await repo.treeOf(on), latestOf(changes));
  const gates = checks.map((check) => ({ ...check, standard: STRICT }));

  const { passed, results } = await verifier.verify({ tree, parent: on }, gates);
  const failing = results.flatMap((result) => result.failing);
  // Where both have names, some other test's failure is no proof.
  const named = tests.filter(({ name }) => name !== "");
  if (named.length === 0 || failing.length === 0) return !passed;
  return outside(named, failing).length < named.length;
}

function latestOf(changes: Change[]): Change[] {
  return [...new Map(changes.map((change) => [change.path, change])).values()];
}
