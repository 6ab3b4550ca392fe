// Starts tasks in the order listed, each once its dependencies are done, a few at a time.
import { isDone, type TaskState } from "../contract/state.ts";
import { Halt } from "./halt.ts";
import type { Run } from "./run.ts";
import { workOn } from "./task/work-on.ts";
import type { Trunk } from "./trunk/trunk.ts";

export async function workThrough(run: Run, trunk: Trunk): Promise<void> {
  const running = new Map<TaskState[], Promise<void>>();
  const faults: unknown[] = [];

  function start(tasks: TaskState[]): void {
    const working = workOn(run, trunk, tasks).catch((error) => {
      faults.push(error);
      // A spent budget lets the others finish their attempts. Any other fault ends them.
      if (!(error instanceof Halt)) run.journal.abort(error);
    });
    const ended = working.finally(() => running.delete(tasks));
    running.set(tasks, ended);
  }

  for (;;) {
    const hasRoom = faults.length === 0 && running.size < run.config.parallel;
    const next = hasRoom ? nextReady(run.state.tasks, [...running.keys()].flat()) : undefined;
    if (next) start(next);
    else if (running.size > 0) await Promise.race(running.values());
    else break;
  }
  skipDependants(run.state.tasks);
  if (faults.length > 0) throw faults[0];
}

/** Listed tasks with the same check are worked on together, as one slice. */
function nextReady(tasks: TaskState[], busy: TaskState[]): TaskState[] | undefined {
  const done = new Set(tasks.filter(isDone).map(({ id }) => id));
  const waiting = tasks.filter((task) => isWaiting(task) && !busy.includes(task));
  const isReady = (group: TaskState[]): boolean =>
    group
      .flatMap(({ dependencies }) => dependencies)
      .every((id) => done.has(id) || group.some((member) => member.id === id));

  const groups = waiting.map((task) =>
    task.check === undefined ? [task] : waiting.filter(({ check }) => check === task.check),
  );
  // A group may wait for a task that waits for one of its members. That member then goes alone.
  const alone = busy.length === 0 ? waiting.map((task) => [task]) : [];
  return [...groups, ...alone].find(isReady);
}

function isWaiting({ status, origin }: TaskState): boolean {
  return (status === "pending" || status === "skipped") && origin !== "repair";
}

function skipDependants(tasks: TaskState[]): void {
  const stuck = tasks.filter(({ status }) => status === "failed" || status === "blocked");
  // The loop also visits the tasks that it adds.
  for (const cause of stuck) {
    for (const task of tasks) {
      const isHeldUp = isWaiting(task) && task.dependencies.includes(cause.id);
      if (!isHeldUp || stuck.includes(task)) continue;

      Object.assign(task, { status: "skipped", reason: `It depends on \`${cause.id}\`.` });
      stuck.push(task);
    }
  }
}
