// Lessons are hints for prompts. They never reach a judge, and no verdict depends on them.
import { messageOf } from "../../contract/errors.ts";
import type { Lesson, Role, State, TaskState } from "../../contract/state.ts";
import { oneLine } from "../../contract/text.ts";
import type { Clone } from "../../git/clone.ts";
import { addLessons, distinct, loadLessons } from "../../git/learnings-store.ts";
import type { Journal } from "../journal.ts";
import type { Run } from "../run.ts";

const MOST_IN_AN_ANSWER = 3;
const MOST_IN_A_PROMPT = 40;
const MAX_LENGTH = 300;

/** These learn from each other. Every other role learns only from itself. */
const CODERS: Role[] = ["worker", "debugger", "merger"];

export async function earlierLessons(clone: Clone, journal: Journal): Promise<Lesson[]> {
  try {
    return await loadLessons(clone);
  } catch (error) {
    journal.warn(messageOf(error));
    return [];
  }
}

export function learn(run: Run, role: Role, texts: string[], task?: TaskState): void {
  const lessons = texts
    .slice(0, MOST_IN_AN_ANSWER)
    .map((text) => ({ role, text: oneLine(text, MAX_LENGTH) }));
  run.lessons.unshared.push(...lessons);
  if (task) task.lessons = distinct([...task.lessons, ...lessons]).slice(-MOST_IN_A_PROMPT);
}

/** Those of earlier runs, then of the task's prerequisites and of the task itself. */
export function lessonsFor(run: Run, role: Role, task?: TaskState): string[] {
  const ofThisRun = task ? lineageOf(run.state, task).flatMap(({ lessons }) => lessons) : [];
  const teachers = CODERS.includes(role) ? CODERS : [role];
  const texts = distinct([...run.lessons.earlier, ...ofThisRun])
    .filter((lesson) => teachers.includes(lesson.role))
    .map(({ text }) => text);
  return [...new Set(texts)].slice(-MOST_IN_A_PROMPT);
}

/** A task, after all that it depends on or was split from. */
function lineageOf({ tasks }: State, task: TaskState): TaskState[] {
  const lineage = new Set([task]);
  // A set's loop also visits what is added on the way.
  for (const { dependencies, partOf } of lineage) {
    const parents = tasks.filter(({ id }) => id === partOf || dependencies.includes(id));
    for (const parent of parents) lineage.add(parent);
  }
  return [...lineage].reverse();
}

export async function shareLessons(run: Run): Promise<void> {
  const lessons = run.lessons.unshared.splice(0);
  if (lessons.length === 0) return;
  await addLessons(run, lessons).catch((error) =>
    run.journal.warn(`The lessons of this run were not shared. ${messageOf(error)}`),
  );
}
