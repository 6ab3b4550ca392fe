// Lessons are hints for prompts. They never reach a judge, and no verdict depends on them.
import { messageOf } from "../../contract/errors.ts";
import type { Lesson, Role, State, TaskState } from "../../contract/state.ts";
import { oneLine } from "../../contract/text.ts";
import { addLessons, distinct, loadLessons, type Store } from "../../git/learnings-store.ts";
import type { Journal } from "../journal.ts";

const MOST_IN_AN_ANSWER = 3;
const MOST_IN_A_PROMPT = 40;
const MAX_LENGTH = 300;

/** These learn from each other. Every other role learns only from itself. */
const CODERS: Role[] = ["worker", "debugger", "merger"];

export interface Lessons {
  learn(role: Role, texts: string[], task?: TaskState): void;
  /** Those of earlier runs, then of the task's prerequisites and of the task itself. */
  known(role: Role, task?: TaskState): string[];
  /** Adds this job's lessons to those that later runs get. */
  share(): Promise<void>;
}

export async function openLessons(store: Store, journal: Journal): Promise<Lessons> {
  const unshared: Lesson[] = [];
  const earlier = await loadLessons(store).catch((error) => {
    journal.warn(messageOf(error));
    return [];
  });

  return {
    learn(role, texts, task) {
      const lessons = texts
        .slice(0, MOST_IN_AN_ANSWER)
        .map((text) => ({ role, text: oneLine(text, MAX_LENGTH) }));
      unshared.push(...lessons);
      if (task) task.lessons = distinct([...task.lessons, ...lessons]).slice(-MOST_IN_A_PROMPT);
    },

    known(role, task) {
      const lineage = task ? lineageOf(journal.state, task) : [];
      const teachers = CODERS.includes(role) ? CODERS : [role];
      const texts = distinct([...earlier, ...lineage.flatMap(({ lessons }) => lessons)])
        .filter((lesson) => teachers.includes(lesson.role))
        .map(({ text }) => text);
      return [...new Set(texts)].slice(-MOST_IN_A_PROMPT);
    },

    async share() {
      if (unshared.length === 0) return;
      await addLessons(store, unshared.splice(0)).catch((error) =>
        journal.warn(`The lessons of this run were not shared. ${messageOf(error)}`),
      );
    },
  };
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
