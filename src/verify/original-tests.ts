// Putting a landed task's tests back as they were, to run them on newer code.
import { checksOf, type TaskState } from "../contract/task-state.ts";
import { isIn } from "../contract/test-result.ts";
import { changesBetween, withChanges } from "../git/trees.ts";
import type { OriginalCheck } from "./check.ts";
import { type Project, provingChecks } from "./project.ts";
import { isShared, testPartsOn } from "./scope/test-parts.ts";

/** A snapshot records the output of all the code, so a later task may rightly outdate it. */
const SNAPSHOT = /\.snap$|(^|\/)__snapshots__\//;

export function holdsTestsOf(task: TaskState, path: string): boolean {
  const { files = [], tests = [] } = task.landed ?? {};
  const isNamed = checksOf(task).some((check) => check.includes(path));
  return isNamed || files.includes(path) || tests.some((test) => isIn(path, test));
}

export function originalName(id: string): string {
  return `${id}:original`;
}

/** The checks of those tasks whose test files differ between `tree` and their source. */
export async function originalChecks(
  project: Pick<Project, "repo" | "scope" | "config">,
  tasks: TaskState[],
  tree: string,
  sourceOf: (task: TaskState) => string,
): Promise<OriginalCheck[]> {
  const { repo, scope } = project;
  const originals: OriginalCheck[] = [];
  for (const task of tasks) {
    const checks = provingChecks(project, task);
    const isProven = task.landed?.status === "verified" || task.proof?.isTestsOnly;
    if (checks.length === 0 || !task.landed || !isProven) continue;

    const { files = [] } = task.landed;
    const isOwn = (path: string): boolean =>
      isShared(project, path)
        ? files.includes(path)
        : scope.isTest(path) && !SNAPSHOT.test(path) && holdsTestsOf(task, path);
    const changes = await changesBetween(repo, tree, sourceOf(task));
    const own = changes.filter(({ path, after }) => after && isOwn(path));
    const restoring = await testPartsOn(project, tree, own);
    if (restoring.length === 0) continue;
    const restored = await withChanges(repo, tree, restoring);
    const name = originalName(task.id);
    originals.push(...checks.map((check) => ({ ...check, name, tree: restored })));
  }
  return originals;
}
