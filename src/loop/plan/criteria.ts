// No plan may lose a success criterion that a person wrote, or that the task it splits had.
import { checklistOf, listedTasks } from "../../contract/issue.ts";
import { newTask, type State, type TaskState } from "../../contract/state.ts";
import { Task } from "../../contract/task.ts";

type Holder = Pick<Task, "success_criteria">;

/** Letter case, spacing and emphasis may differ. */
export function missingCriteria(criteria: string[], tasks: Holder[]): string[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s`*_.]+/g, "");
  const kept = new Set(tasks.flatMap((task) => task.success_criteria).map(plain));
  return criteria.filter((criterion) => !kept.has(plain(criterion)));
}

/** The items of the issue's checklist that neither the run's tasks nor the `added` ones hold. */
export function droppedItems({ issue, guest, tasks }: State, added: Holder[]): string[] {
  if (guest || listedTasks(issue)) return [];
  return missingCriteria(checklistOf(issue), [...tasks, ...added]);
}

/** Gives the items to the last task that will be worked on, or else to the reviewer. */
export function withItems(state: State, added: TaskState[], items: string[]): TaskState[] {
  if (items.length === 0) return added;

  const last = added.findLast(({ status }) => status === "pending");
  last?.success_criteria.push(...items);
  if (last) return added;

  const task = Task.parse({
    id: `checklist-${state.round}`,
    title: "The rest of the issue's checklist",
    success_criteria: items,
  });
  const reason = "The planner made no task for these.";
  return [...added, { ...newTask(task, "planner"), status: "manual", reason }];
}
