// People may edit the tests that proved a task. Passing then says nothing, until they fail again.
import { checksOf, type TaskState } from "../../contract/state.ts";
import { isIn, outside } from "../../contract/test-result.ts";
import { type Change, changesBetween, withChanges } from "../../git/trees.ts";
import { STRICT } from "../../verify/standard.ts";
import type { Run } from "../run.ts";
import { reset } from "./branch.ts";
import { checksFor } from "./gates.ts";

type Landed = NonNullable<TaskState["landed"]>;

/** Notes the edits, and reopens each task whose tests would now pass without its code. */
export async function reopenWeakened(run: Run): Promise<void> {
  for (const task of run.state.tasks) {
    const { landed } = task;
    if (landed?.status !== "verified" || checksOf(task).length === 0) continue;

    const frozen = await testChangesIn(run, landed.commit);
    const isOwn = ({ path }: Change): boolean =>
      frozen.some((change) => change.path === path) ||
      landed.tests.some((test) => isIn(path, test)) ||
      checksOf(task).some((check) => check.includes(path));
    const edits = (await testChangesByPeople(run, landed.commit)).filter(isOwn);
    landed.edited = edits.length > 0 ? latestOf(edits).map(({ path }) => path) : undefined;

    if (!landed.edited || (await failsWithoutCode(run, task, landed, [...frozen, ...edits])))
      continue;
    run.journal.warn(
      `After a person's edit, the tests of ${task.id} passed without its code, so it was reopened.`,
    );
    reset(task);
  }
}

/** Oldest first. */
async function testChangesByPeople(run: Run, since: string): Promise<Change[]> {
  const changes: Change[] = [];
  for (const commit of run.state.adopted) {
    if (await run.repo.isAncestor(since, commit))
      changes.push(...(await testChangesIn(run, commit)));
  }
  return changes;
}

async function testChangesIn({ repo, scope }: Run, commit: string): Promise<Change[]> {
  const changes = await changesBetween(repo, `${commit}^`, commit);
  return changes.filter(({ path }) => scope.isTest(path) && !scope.isHidden(path));
}

async function failsWithoutCode(
  run: Run,
  task: TaskState,
  { commit, tests }: Landed,
  changes: Change[],
): Promise<boolean> {
  const { repo, verifier } = run;
  const parent = await repo.git(["rev-parse", `${commit}^`]);
  const tree = await withChanges(repo, await repo.treeOf(parent), latestOf(changes));
  const gates = checksFor(run, task).map((check) => ({ ...check, standard: STRICT }));

  const { passed, results } = await verifier.verify({ tree, parent }, gates);
  const failing = results.flatMap((result) => result.failing);
  // Where both have names, some other test's failure is no proof.
  if (tests.length === 0 || failing.length === 0) return !passed;
  return outside(tests, failing).length < tests.length;
}

function latestOf(changes: Change[]): Change[] {
  return [...new Map(changes.map((change) => [change.path, change])).values()];
}
