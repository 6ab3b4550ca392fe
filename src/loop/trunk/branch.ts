// What people have done to the branch and its base while Ralph was not looking.
import { RalphError } from "../../contract/errors.ts";
import type { Slice, State, TaskState } from "../../contract/state.ts";
import { count } from "../../contract/text.ts";
import type { Repository } from "../../git/repository.ts";
import { changesBetween, conflictsBetween, patchIdOf } from "../../git/trees.ts";
import type { Run } from "../run.ts";

type Site = Pick<Run, "repo" | "remote" | "journal">;

/** Takes the branch as it is now. Says whether it had moved. */
export async function adoptBranch({ repo, remote, journal }: Site): Promise<boolean> {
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
  if (head && !(await repo.isAncestor(state.base.commit, head))) {
    state.base.commit = await newBase({ repo, remote, journal }, head);
  }

  for (const slice of state.slices)
    relink(state, slice, head && (await find(repo, state, slice, head)));
  const last = state.head;
  state.head = head;
  state.checked = undefined;
  const own = new Set(state.slices.map(({ commit }) => commit));
  const commits = head ? await repo.commitsBetween(state.base.commit, head) : [];
  state.adopted = commits.filter((commit) => !own.has(commit));
  for (const task of state.tasks) {
    if (task.landed && !commits.includes(task.landed.commit)) reset(task);
  }
  if (last && head) await reopenReverted({ repo, remote, journal }, last, head);
  journal.say(`The branch has moved: it holds ${count(state.adopted.length, "commit")} by others`);
  return true;
}

/** With no branch yet, nothing is lost by starting from the newest base. */
export function repinBase(state: State, base: State["base"]): void {
  if (state.head || state.base.commit === base.commit) return;
  state.base = base;
  state.checked = undefined;
  state.drift = undefined;
  for (const task of state.tasks.filter(({ status }) => status === "reviewed")) reset(task);
}

export async function measureDrift({ repo, remote, journal }: Site): Promise<void> {
  const { state } = journal;
  const tip = state.head && (await remote.fetchOne(`refs/heads/${state.base.branch}`));
  if (!state.head || !tip) return;
  const behind = Number(await repo.git(["rev-list", "--count", tip, `^${state.head}`]));
  state.drift = {
    behind,
    conflicts: behind > 0 ? await conflictsBetween(repo, state.head, tip) : [],
  };
}

/** For a branch that was rebased onto something else. */
async function newBase({ repo, remote, journal }: Site, head: string): Promise<string> {
  const { base, branch } = journal.state;
  const tip = await remote.fetchOne(`refs/heads/${base.branch}`);
  const shared = tip && (await repo.git(["merge-base", tip, head], { answers: [1] }));
  if (shared) return shared;
  throw new RalphError(`${branch} shares no history with ${base.branch}. Rebase it, then retry.`);
}

/** Where a slice is now, after a rebase too. One that was amended or squashed is a person's work. */
async function find(repo: Repository, state: State, slice: Slice, head: string): Promise<string> {
  if (await repo.isAncestor(slice.commit, head)) return slice.commit;
  const search = ["--max-count=1", "--first-parent", "--fixed-strings", `--grep=${slice.evidence}`];
  const twin = await repo.git(["rev-list", ...search, head, `^${state.base.commit}`]);
  return twin && (await patchIdOf(repo, `${twin}^`, twin)) === slice.patchId ? twin : "";
}

/** What a later slice had undone already, on guidance, stays undone. */
async function reopenReverted({ repo, journal }: Site, last: string, head: string): Promise<void> {
  for (const task of journal.state.tasks) {
    const slice = task.landed?.commit;
    if (!slice || !(await isUndone(repo, slice, head))) continue;
    const wasUndone = (await repo.isAncestor(slice, last)) && (await isUndone(repo, slice, last));
    if (!wasUndone) reset(task);
  }
}

/** Whether every file that the slice changed is back as it was. */
async function isUndone(repo: Repository, slice: string, head: string): Promise<boolean> {
  const before = await repo.treeOf(`${slice}^`);
  const lasting = new Set((await changesBetween(repo, before, head)).map(({ path }) => path));
  return (await changesBetween(repo, before, slice)).every(({ path }) => !lasting.has(path));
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

export function reset(task: TaskState): void {
  Object.assign(task, {
    status: "pending",
    reason: undefined,
    landed: undefined,
    proof: undefined,
  });
}
