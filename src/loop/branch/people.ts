// What people have done to the branch and its base while Ralph was not looking.
import { RalphError } from "../../contract/errors.ts";
import type { Slice, State } from "../../contract/state.ts";
import { count } from "../../contract/text.ts";
import { baseUnder, findSlice, isUndone } from "../../git/branch-history.ts";
import type { Clone } from "../../git/clone.ts";
import type { Repository } from "../../git/repository.ts";
import type { Journal } from "../journal.ts";
import { reopen } from "../machine/status.ts";

/** Takes the branch as it is now. Says whether it had moved. */
export async function adoptBranch(
  { repo, remote }: Pick<Clone, "repo" | "remote">,
  journal: Journal,
): Promise<boolean> {
  const { state } = journal;
  const head = await remote.fetchOne(`refs/heads/${state.branch}`);
  if (head === state.head) return false;

  if (state.guest && !head) {
    throw new RalphError(`The branch ${state.branch} is gone. Restore it, then retry.`);
  }
  if (!state.guest && !state.head) {
    throw new RalphError(
      `The branch ${state.branch} exists, and this run did not make it. Rename or delete it, then retry.`,
    );
  }
  if (head) state.base.commit = await baseUnder({ repo, remote }, state, head);

  const base = state.base.commit;
  for (const slice of state.slices) {
    relink(state, slice, head && (await findSlice(repo, slice, { base, head })));
  }
  const last = state.head;
  state.head = head;
  state.checked = undefined;
  const own = new Set(state.slices.map(({ commit }) => commit));
  const commits = head ? await repo.commitsBetween(base, head) : [];
  state.adopted = commits.filter((commit) => !own.has(commit));
  for (const task of state.tasks) {
    if (task.landed && !commits.includes(task.landed.commit)) reopen(task);
  }
  if (last && head) await reopenReverted(repo, state, last, head);
  journal.say(`The branch has moved: it holds ${count(state.adopted.length, "commit")} by others`);
  return true;
}

/** With no branch yet, nothing is lost by starting from the newest base. */
export function repinBase(state: State, base: State["base"]): void {
  if (state.head || state.base.commit === base.commit) return;
  state.base = base;
  state.checked = undefined;
  state.drift = undefined;
  for (const task of state.tasks.filter(({ alreadyMet }) => alreadyMet)) reopen(task);
}

/** What a later slice had undone already, on guidance, stays undone. */
async function reopenReverted(
  repo: Repository,
  { tasks }: State,
  last: string,
  head: string,
): Promise<void> {
  for (const task of tasks) {
    const slice = task.landed?.commit;
    if (!slice || !(await isUndone(repo, slice, head))) continue;
    const wasUndone = (await repo.isAncestor(slice, last)) && (await isUndone(repo, slice, last));
    if (!wasUndone) reopen(task);
  }
}

function relink(state: State, slice: Slice, commit: string | undefined): void {
  if (!commit) {
    state.slices = state.slices.filter((other) => other !== slice);
    return;
  }
  for (const { landed } of state.tasks) {
    if (landed?.commit === slice.commit) landed.commit = commit;
  }
  slice.commit = commit;
}
