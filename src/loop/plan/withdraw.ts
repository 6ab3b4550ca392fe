// A plan may drop unfinished tasks and supersede landed ones, but only on a maintainer's word.

import type { State } from "../../contract/state.ts";
import { isPlanned } from "../../contract/task-kind.ts";
import { isClosed, mustHold, type TaskState } from "../../contract/task-state.ts";
import type { PlannerAnswer } from "../../roles/planner.ts";
import { drop } from "../machine/status.ts";
import { hasMaintainerSpoken } from "./request.ts";

export function withdrawalProblem(state: State, answer: PlannerAnswer): string | undefined {
  const superseded = answer.tasks.flatMap(({ supersedes = [] }) => supersedes);
  if (superseded.length + answer.drop.length > 0 && !hasMaintainerSpoken(state)) {
    return "No maintainer has asked for a change, so no task may be dropped or superseded.";
  }
  const is = (id: string, holds: (task: TaskState) => boolean): boolean =>
    state.tasks.some((task) => task.id === id && holds(task));

  const notDone = superseded.find((id) => !is(id, (task) => mustHold(task) || isClosed(task)));
  if (notDone) {
    return `"supersedes" names "${notDone}", which is not done. An unfinished task is dropped.`;
  }
  const notOpen = answer.drop.find((id) => !is(id, (task) => isPlanned(task) && !task.landed));
  return (
    notOpen &&
    `"drop" names "${notOpen}", which is not an unfinished task. A task on the branch is superseded by one that undoes it.`
  );
}

/** `added` are the plan's new tasks. It may also repeat an unfinished one, to let it supersede. */
export function withdraw(state: State, answer: PlannerAnswer, added: TaskState[]): void {
  for (const { id, supersedes } of answer.tasks) {
    const task = state.tasks.find((other) => other.id === id && !other.landed);
    if (!task || (!supersedes && !added.includes(task))) continue;
    task.supersedes = hasMaintainerSpoken(state) ? supersedes : [];
    task.precededBy = state.tasks.filter(mustHold).map((other) => other.id);
    task.assumptions = answer.brief?.assumptions ?? [];
  }
  for (const id of answer.drop) drop(state, id);

  const { brief } = state;
  if (brief && hasMaintainerSpoken(state)) {
    brief.assumptions = brief.assumptions.filter((one) => !answer.retract?.includes(one));
  }
}
