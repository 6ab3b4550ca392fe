// Checks the head of the branch as a whole, and gives a failure one repair task.

import { noteFlakyOnBase } from "../contract/state.ts";
import { Task } from "../contract/task.ts";
import { isPlanned } from "../contract/task-kind.ts";
import { newTask, type TaskState } from "../contract/task-state.ts";
import { unaskedRound } from "../contract/unasked.ts";
import { changesBetween, transplant } from "../git/trees.ts";
import { summaryOf } from "../verify/feedback.ts";
import { flakyOn } from "../verify/flaky-on-base.ts";
import { hasRedCheck } from "../verify/frozen.ts";
import { unreachedIn } from "../verify/unreached.ts";
import type { Verdict } from "../verify/verifier.ts";
import { completesPlan } from "./branch/required.ts";
import { markOnHead, reopen } from "./machine/status.ts";
import { requestOf, unplannedFeedback } from "./plan/request.ts";
import type { Services, Uses } from "./services.ts";
import { freeze } from "./steps/freeze.ts";
import { loadWork } from "./steps/saved-work.ts";
import { workOn } from "./task.ts";

/** When CI fails and Ralph's own checks do too, that is the failure to mend, with no planner. */
export async function repairUnasked(services: Services): Promise<void> {
  const { state } = services.journal;
  const threads = unplannedFeedback(state).map(({ id }) => id);
  if (!unaskedRound(state) || threads.length === 0) return;
  const verdict = await checkHead(services, true);
  if (verdict.passed) return;

  state.tasks.push({ ...repairTask(`repair-${state.round}`, verdict), threads });
  state.planned = requestOf(state);
}

/** New work is not built on a head that is broken. */
export async function checkBeforeWork(services: Services): Promise<void> {
  const { head, tasks, round } = services.journal.state;
  const hasWork = tasks.some((task) => isPlanned(task) && task.status === "pending");
  if (head && hasWork) await checkAndRepair(services, `repair-${round}-first`, false);
}

export async function lastPass(services: Services): Promise<void> {
  const { state } = services.journal;
  if (!state.head && !completesPlan(state)) return;
  await checkAndRepair(services, `repair-${state.round}`, true);
  await explainResults(services);
}

async function checkAndRepair(services: Services, id: string, isLastPass: boolean): Promise<void> {
  const { state } = services.journal;
  const verdict = await checkHead(services, isLastPass);
  const isOpenRepair = (task: TaskState): boolean => !isPlanned(task) && !task.landed;
  const isStale = (task: TaskState): boolean =>
    isOpenRepair(task) && (verdict.passed || (task.status === "pending" && task.id !== id));
  state.tasks = state.tasks.filter((task) => !isStale(task));
  if (verdict.passed) return;

  const repair = state.tasks.find((task) => task.id === id || isOpenRepair(task));
  if (repair && repair.status !== "pending") return;
  const task = repair ?? repairTask(id, verdict);
  if (!repair) state.tasks.push(task);
  await workOn(services, [task]);
  if (task.landed) await checkHead(services, isLastPass);
}

async function checkHead(
  { journal, project, branch }: Uses<"journal" | "project" | "branch">,
  isLastPass: boolean,
): Promise<Verdict> {
  journal.say(isLastPass ? "Running every check on a new checkout" : "Checking the branch again");
  const verdict = await branch.verifyHead(isLastPass);

  markOnHead(journal.state, verdict.failures, project.config.judge);
  branch.refresh();
  return verdict;
}

function repairTask(id: string, verdict: Verdict): TaskState {
  const task = Task.parse({
    id,
    title: "Repair the failing checks",
    description: `The head of the branch fails its checks. ${summaryOf(verdict.failures)}`,
    success_criteria: ["Every check passes"],
  });
  return newTask(task, "repair");
}

/** For the report: what old failures hid, which notices still hold, and which flaky tests the change may explain. */
async function explainResults({
  journal,
  project,
  branch,
}: Uses<"journal" | "project" | "branch">): Promise<void> {
  const { state } = journal;
  const view = { tree: branch.head.tree, parent: branch.head.commit };
  for (const record of state.checked?.checks ?? []) {
    const check = project.checks.find(
      ({ name, run }) => name === record.name && run === record.run,
    );
    if (check && record.status === "tolerated") {
      record.unreached = await unreachedIn(project, view, check);
    }
  }

  const base = await project.repo.treeOf(state.base.commit);
  const changed = (await changesBetween(project.repo, base, view.tree)).map(({ path }) => path);
  for (const notice of state.slices.flatMap(({ notices }) => notices)) {
    notice.isUndone = (notice.path !== undefined && !changed.includes(notice.path)) || undefined;
  }

  const unexplained = state.flaky.filter((name) => !state.flakyOnBase.includes(name));
  noteFlakyOnBase(state, await flakyOn(project, state.base.commit, unexplained));
}

/**
 * A task that was already met has no slice, so no test of its is on the branch to guard it.
 * This runs its saved tests on the head, and says whether any such task had to be reopened.
 */
export async function reopenUnmet(
  uses: Uses<"journal" | "project" | "branch" | "policy">,
): Promise<boolean> {
  const { journal, project, branch } = uses;
  const { tasks, checked } = journal.state;
  if (!checked || checked.checks.some(({ status }) => status === "failed")) return false;

  const met = tasks.filter(({ alreadyMet }) => alreadyMet);
  for (const task of met) {
    const step = { ...uses, task, tasks: [task] as [TaskState] };
    const draft = await loadWork(step);
    const check = draft?.frozen.checks.at(-1)?.run;
    if (!draft || !check) continue;

    const proof = { check, covers: [] };
    const tests = { from: draft.on, to: draft.frozen.tree, onto: branch.head.tree };
    const { tree, conflicts } = await transplant(project.repo, tests);
    if (conflicts.length === 0 && !hasRedCheck(await freeze(step, branch.head, tree, proof))) {
      continue;
    }

    reopen(task);
    task.proof = proof;
    journal.say(`${task.id}: it was met, but its tests do not hold on the head`);
  }
  return met.some(({ status }) => status === "pending");
}
