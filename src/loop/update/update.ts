// Merges the newest base into the branch. It is a merge commit, checked like a slice.
import { isDiskFull, RalphError } from "../../contract/errors.ts";
import { type State, tipOf } from "../../contract/state.ts";
import { Task } from "../../contract/task.ts";
import { newTask, type TaskState } from "../../contract/task-state.ts";
import { oneLine, short } from "../../contract/text.ts";
import type { Clone } from "../../git/clone.ts";
import { BranchMoved } from "../../git/run-store.ts";
import { type AutomaticMerge, automaticMerge } from "../../verify/merge/automatic.ts";
import { withNewLockfiles } from "../../verify/merge/lockfiles.ts";
import { Branch } from "../branch/branch.ts";
import { adoptBranch, repinBase } from "../branch/people.ts";
import { blocked, Halt } from "../halt.ts";
import type { Job } from "../host.ts";
import type { Journal } from "../journal.ts";
import type { Open, Opened } from "../services.ts";
import { workOn } from "../task.ts";
import { obstacleIn, questionAboutTests } from "./obstacles.ts";
import { MergePolicy } from "./policy.ts";
import { stepsOf } from "./steps.ts";

type Base = State["base"];

/** Throws a `Halt` if it cannot be done. The branch is then as it was. */
export async function update(job: Job, journal: Journal, open: Open): Promise<void> {
  const { clone, host } = job;
  const { state } = journal;
  while (state.updating) {
    await adoptBranch(clone, journal);
    const base = await host.newestBase(state);
    repinBase(state, base);
    if (!(await isBehind(clone, state, base))) {
      journal.say(`There is nothing of ${base.branch} to merge`);
      state.updating = undefined;
    } else if (await clone.repo.isAncestor(state.base.commit, base.commit)) {
      const opened = await open(base.commit).catch((error) => blameBase(journal, base, error));
      await mergeIn(opened, clone, base).catch(unlessBranchMoved);
    } else {
      throw failure(state, base, "It lacks the commit that the branch starts from, so rebase.");
    }
  }
}

export async function hasBaseMoved({ clone, host }: Job, state: State): Promise<boolean> {
  return isBehind(clone, state, await host.newestBase(state));
}

/** A branch that has been merged has nothing to gain. */
async function isBehind({ repo }: Clone, state: State, { commit }: Base): Promise<boolean> {
  const isMerged = state.head && (await repo.isAncestor(state.head, commit));
  return !isMerged && !(await repo.isAncestor(commit, tipOf(state)));
}

/** A base that cannot be set up or checked must not keep a retry from going on without it. */
function blameBase({ state, signal }: Journal, base: Base, error: unknown): never {
  if (!(error instanceof RalphError) || isDiskFull(error) || signal.aborted) throw error;
  throw failure(state, base, error.message);
}

/** Someone has pushed meanwhile, so the merge is made again, with their work. */
function unlessBranchMoved(error: unknown): void {
  if (!(error instanceof BranchMoved)) throw error;
}

async function mergeIn(opened: Opened, { remote }: Clone, base: Base): Promise<void> {
  const { journal, project } = opened;
  const { state } = journal;
  journal.say(`Merging ${base.branch} at ${short(base.commit)}`, { isMilestone: true });
  const automatic = await automaticMerge(project, { head: tipOf(state), base: base.commit });
  const obstacle = await obstacleIn(opened, automatic);
  if (obstacle) throw failure(state, base, obstacle);
  const question = questionAboutTests(state, automatic);
  if (question) throw blocked(`The tests conflict with those of \`${base.branch}\`.`, question);

  const merge = await withNewLockfiles(project, automatic);
  if ("problem" in merge) throw failure(state, base, merge.problem);

  const policy = new MergePolicy(project, state, merge);
  const branch = await Branch.openMerge({ project, journal, remote, policy }, merge, base).catch(
    (error) => blameBase(journal, base, error),
  );
  const task = taskFor(state, merge, base);
  await workOn({ ...opened, policy, branch }, [task], stepsOf(merge, base));

  if (task.question) throw blocked(task.reason ?? "", task.question);
  if (task.status !== "pending") throw failure(state, base, task.reason ?? "");
}

/** It is no part of the plan, so the state does not list it. */
function taskFor({ branch }: State, merge: AutomaticMerge, base: Base): TaskState {
  const task = Task.parse({
    id: `merge-${short(merge.base)}-into-${short(merge.head)}`,
    title: `Merge ${base.branch} into ${branch}`,
    success_criteria: ["All that the base does, and all that the branch does, still works"],
  });
  return newTask(task, "update");
}

/** The update is given up, so that a retry can go on from the old base. */
function failure(state: State, { branch, commit }: Base, why: string): Halt {
  state.updating = undefined;
  const what = `\`${oneLine(branch)}\` at ${short(commit)}`;
  const reason = `Ralph could not merge ${what}, and left the branch as it was. ${why}`;
  return new Halt(reason, { outcome: "partial", awaits: "update" });
}
