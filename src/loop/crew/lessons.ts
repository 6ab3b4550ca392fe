// Lessons are hints for prompts. They never reach a judge, and no verdict depends on them.
import { messageOf } from "../../contract/errors.ts";
import type { Lesson, Role, TaskState } from "../../contract/state.ts";
import { oneLine } from "../../contract/text.ts";
import type { Clone } from "../../git/clone.ts";
import { addLessons, distinct, loadLessons } from "../../git/learnings-store.ts";
import type { Journal } from "../journal.ts";
import type { Run } from "../run.ts";

const MOST_IN_AN_ANSWER = 3;
const MOST_IN_A_PROMPT = 40;
const MAX_LENGTH = 300;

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
  const related = new Set(task ? [task] : []);
  for (const { dependencies } of related) {
    for (const other of run.state.tasks) if (dependencies.includes(other.id)) related.add(other);
  }
  const all = [...run.lessons.earlier, ...[...related].reverse().flatMap(({ lessons }) => lessons)];
  const teachers = CODERS.includes(role) ? CODERS : [role];
  const fitting = distinct(all).filter((lesson) => teachers.includes(lesson.role));
  return role === "judge" ? [] : fitting.slice(-MOST_IN_A_PROMPT).map(({ text }) => text);
}

export async function shareLessons(run: Run): Promise<void> {
  const lessons = run.lessons.unshared.splice(0);
  if (lessons.length === 0) return;
  await addLessons(run, lessons).catch((error) =>
    run.journal.warn(`The lessons of this run were not shared. ${messageOf(error)}`),
  );
}
