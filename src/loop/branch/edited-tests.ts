// People may edit the tests that prove a task. It stays proven only if they still need its code.

import type { State } from "../../contract/state.ts";
import { mustHold, type TaskState } from "../../contract/task-state.ts";
import { stillFails, testChangesIn } from "../../verify/edited-tests.ts";
import { holdsTestsOf } from "../../verify/original-tests.ts";
import { checksFor, type Project } from "../../verify/project.ts";
import type { Journal } from "../journal.ts";
import { reopen } from "../machine/status.ts";

/** Notes the edits, and reopens each task whose tests would now pass without its code. */
export async function reopenWeakened(project: Project, journal: Journal): Promise<void> {
  for (const task of journal.state.tasks.filter(mustHold)) {
    if (!(await isWeakened(project, journal.state, task))) continue;
    journal.warn(
      `After a person's edit, the tests of ${task.id} passed without its code, so it was reopened.`,
    );
    reopen(task);
  }
}

async function isWeakened(project: Project, { adopted }: State, task: TaskState): Promise<boolean> {
  const { landed } = task;
  const checks = checksFor(project, task);
  if (!landed || checks.length === 0) return false;

  const { commit, tests, failedOn = "" } = landed;
  const frozen = await testChangesIn(project, [commit], commit);
  const edits = (await testChangesIn(project, adopted, commit)).filter(
    ({ path }) => holdsTestsOf(task, path) || frozen.some((change) => change.path === path),
  );
  landed.edited = edits.length > 0 ? [...new Set(edits.map(({ path }) => path))] : undefined;
  if (!landed.edited || landed.status !== "verified") return false;

  // A rebase may have taken that commit away.
  const isKnown = await project.repo.isAncestor(failedOn, commit);
  const on = isKnown ? failedOn : await project.repo.git(["rev-parse", `${commit}^`]);
  return !(await stillFails(project, { checks, tests, on }, [...frozen, ...edits]));
}
