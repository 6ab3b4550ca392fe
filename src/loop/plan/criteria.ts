// No plan may lose a success criterion that a person wrote.
import { checklistOf, listedTasks } from "../../contract/issue.ts";
import type { State } from "../../contract/state.ts";
import { type HasCriteria, missingCriteria, Task } from "../../contract/task.ts";
import { newTask, type TaskState } from "../../contract/task-state.ts";
import { leaveToReviewer } from "../machine/status.ts";

/** The items of the issue's checklist that neither the run's tasks nor the `added` ones hold. */
export function droppedItems({ issue, guest, tasks }: State, added: HasCriteria[]): string[] {
  if (guest || listedTasks(issue)) return [];
  return missingCriteria(checklistOf(issue), [...tasks, ...added]);
}

/** Gives the items to the last task that will be worked on, or else to the reviewer. */
export function withItems(state: State, added: TaskState[], items: string[]): TaskState[] {
  if (items.length === 0) return added;

  const last = added.findLast(({ status }) => status === "pending");
  last?.success_criteria.push(...items);
  if (last) return added;

  const rest = Task.parse({
    id: `checklist-${state.round}`,
    title: "The rest of the issue's checklist",
    success_criteria: items,
  });
  const task = newTask(rest, "planner");
  leaveToReviewer(task, "The planner made no task for these.");
  return [...added, task];
}
