// Which tests run on a change's mutants: those of the tasks, and never the repository's whole suite.
import type { Hunk, State } from "../../contract/state.ts";
import { checksOf, mustHold, type TaskState } from "../../contract/task-state.ts";
import { passedIn } from "../../contract/test-result.ts";
import type { Repository } from "../../git/repository.ts";
import { resultOf } from "../../verify/check.ts";
import { isGreen, noWorseThan } from "../../verify/expectation.ts";
import { type Project, taskCheck } from "../../verify/project.ts";
import { type ProbeCheck, withRecords } from "../../verify/proof/checks.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import type { Uses } from "../services.ts";

/** A survivor runs them all, so a long plan must not multiply its cost. */
const MOST_OTHER_CHECKS = 4;

/** A planned task's id cannot start like this. */
const ADDED_CHECK = "(added tests)";

/** The checks of the tasks that wrote the lines, and then a few of the other tasks'. */
export function ownTests(
  { journal: { state }, project, branch }: Uses<"journal" | "project" | "branch">,
  head: View,
): (hunk: Hunk) => Promise<ProbeCheck[]> {
  const checks = withRecords(branch.head.required, state.checked?.checks ?? []).filter(
    ({ check }) => check.kind !== "repository",
  );

  return async (hunk) => {
    const runs = (await authorsOf(project.repo, state, hunk)).flatMap(checksOf);
    const own = checks.filter(({ check }) => runs.includes(check.run));
    if (own.length === 0) return [];
    const others = checks.filter((one) => one.check.kind === "task" && !own.includes(one));

    const run = state.mutantTests?.check;
    const added = run ? await passingCheck(project, head, run) : undefined;
    return [...own, ...(added ? [added] : []), ...others.slice(-MOST_OTHER_CHECKS)];
  };
}

/** The tasks whose slices last wrote these lines. */
export async function authorsOf(
  repo: Repository,
  { tasks, base, head }: State,
  { path, start, end }: Pick<Hunk, "path" | "start" | "end">,
): Promise<TaskState[]> {
  const lines = ["-L", `${start},${end}`, `${base.commit}..${head}`, "--", path];
  const blame = await repo.git(["blame", "--incremental", ...lines]);
  const commits: string[] = blame.match(/^[\da-f]{40,}/gm) ?? [];
  return tasks.filter((task) => mustHold(task) && commits.includes(task.landed?.commit ?? ""));
}

/** The command for the tests that were added against mutants, if it passes on this tree. */
export async function passingCheck(
  project: Project,
  view: View,
  command: string,
): Promise<ProbeCheck | undefined> {
  const bare = taskCheck(project, ADDED_CHECK, command);
  const run = await project.verifier.observe(view, bare);
  const { observed } = run;
  if (!isGreen(observed) || (observed.tests && passedIn(observed.tests).length === 0)) return;
  const check = { ...bare, expectation: noWorseThan(observed) };
  return { check, record: resultOf(check, run).record };
}
