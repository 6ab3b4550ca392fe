// Starts tasks in the order listed, each once its dependencies are done, a few at a time.

import { isPlanned } from "../contract/task-kind.ts";
import { isClosed, type TaskState } from "../contract/task-state.ts";
import { Halt } from "./halt.ts";
import type { Journal } from "./journal.ts";
import { skip } from "./machine/status.ts";

type Group = [TaskState, ...TaskState[]];

export async function workThrough(
  journal: Pick<Journal, "state" | "abort">,
  parallel: number,
  workOn: (tasks: Group) => Promise<void>,
): Promise<void> {
  const running = new Map<Group, Promise<void>>();
  const errors: unknown[] = [];

  function start(tasks: Group): void {
    const working = workOn(tasks).catch((error) => {
      errors.push(error);
      // A spent budget lets the others finish their attempts. Any other error ends them.
      if (!(error instanceof Halt)) journal.abort(error);
    });
    const ended = working.finally(() => running.delete(tasks));
    running.set(tasks, ended);
  }

  for (;;) {
    const hasRoom = errors.length === 0 && running.size < parallel;
    const next = hasRoom && nextReady(journal.state.tasks, [...running.keys()].flat());
    if (next) start(next);
    else if (running.size > 0) await Promise.race(running.values());
    else break;
  }
  skipDependants(journal.state.tasks);
  if (errors.length > 0) throw errors[0];
}

/** Listed tasks with the same check are worked on together, as one slice. */
function nextReady(tasks: TaskState[], busy: TaskState[]): Group | undefined {
  const closed = new Set(tasks.filter(isClosed).map(({ id }) => id));
  const waiting = tasks.filter((task) => isWaiting(task) && !busy.includes(task));
  const isReady = (group: TaskState[]): boolean =>
    group
      .flatMap(({ dependencies }) => dependencies)
      .every((id) => closed.has(id) || group.some((member) => member.id === id));

  const groups = waiting.map((task) =>
    task.check === undefined ? [task] : waiting.filter(({ check }) => check === task.check),
  );
  // A group may wait for a task that waits for one of its members. That member then goes alone.
  const alone = busy.length === 0 ? waiting.map((task) => [task]) : [];
  return [...groups, ...alone].find(isReady) as Group | undefined;
}

function isWaiting(task: TaskState): boolean {
  return (task.status === "pending" || task.status === "skipped") && isPlanned(task);
}

function skipDependants(tasks: TaskState[]): void {
  const stuck = tasks.filter(({ status }) => status === "failed" || status === "blocked");
  // The loop also visits the tasks that it adds.
  for (const cause of stuck) {
    for (const task of tasks) {
      const isHeldUp = isWaiting(task) && task.dependencies.includes(cause.id);
      if (!isHeldUp || stuck.includes(task)) continue;
      skip(task, cause);
      stuck.push(task);
    }
  }
}
