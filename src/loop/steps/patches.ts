// Ralph cannot push a change under .github/. One that the task asks for goes in the report instead.
import { isGitHubPath } from "../../contract/grant.ts";
import { listedTasks } from "../../contract/issue.ts";
import type { State } from "../../contract/state.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { type Change, patchBetween, withChanges, withPatch } from "../../git/trees.ts";
import type { StepUses } from "../services.ts";

const MAX_PATCH_LENGTH = 20_000;

// A patch is never applied, so to be generous here risks nothing.
const NAMES_GITHUB = /\.github\b|\b(workflows?|CI|GitHub Actions?|dependabot|CODEOWNERS)\b/i;

/** The tree that a worker gets. It holds the patches so far, so that it can mend or undo them. */
export async function withPatches(
  { project, task }: StepUses<"project">,
  tree: string,
): Promise<string> {
  let patched = tree;
  for (const patch of Object.values(task.patches ?? {})) {
    patched = (await withPatch(project.repo, patched, Buffer.from(patch))) ?? patched;
  }
  return patched;
}

/** Keeps such changes with the task, as patches on `tree`, and gives all the others. */
export async function setAsidePatches(
  { project, journal, task, tasks }: StepUses<"project" | "journal">,
  tree: string,
  changes: Change[],
): Promise<Change[]> {
  const { repo, scope } = project;
  if (!tasks.some((each) => asksForGitHub(journal.state, each))) return changes;

  const patches = new Map(Object.entries(task.patches ?? {}));
  const others: Change[] = [];
  for (const change of changes) {
    const { path } = change;
    // The patch of a hidden file would show what it holds.
    const isOpen = isGitHubPath(path) && !scope.isHidden(path);
    const patch =
      isOpen && (await patchBetween(repo, tree, await withChanges(repo, tree, [change])));
    if (!patch || patch.length > MAX_PATCH_LENGTH) others.push(change);
    else if (patch.length > 0) patches.set(path, String(patch));
    else patches.delete(path);
  }
  task.patches = patches.size > 0 ? Object.fromEntries(patches) : undefined;
  return others;
}

function asksForGitHub({ issue, guest, guidance, feedback }: State, task: TaskState): boolean {
  const { title, description, success_criteria, paths, threads } = task;
  const words = [
    ...[title, description, ...success_criteria, ...paths, ...guidance],
    ...(guest || listedTasks(issue) ? [] : [issue.title, issue.body]),
    ...feedback.filter(({ id }) => threads.includes(id)).map(({ text, path }) => `${path} ${text}`),
  ];
  return words.some((text) => NAMES_GITHUB.test(text));
}
