// Lessons are hints for prompts. They never reach a judge, and no verdict depends on them.

import type { Role } from "../../contract/attempt.ts";
import { messageOf } from "../../contract/errors.ts";
import type { State } from "../../contract/state.ts";
import type { Lesson, TaskState } from "../../contract/task-state.ts";
import { oneLine } from "../../contract/text.ts";
import { addLessons, distinct, loadLessons, type Store } from "../../git/learnings-store.ts";
import type { Journal } from "../journal.ts";

const MOST_IN_AN_ANSWER = 3;
const MOST_IN_A_PROMPT = 40;
const MAX_LENGTH = 300;
const MAX_CAUSE_LENGTH = 600;

/** These learn from each other. The planner learns from all, and the tester from itself. */
export const CODERS: Role[] = ["worker", "debugger", "merger"];

export interface Lessons {
  /** For an attempt that was accepted. */
  learn(role: Role, texts: string[], task?: TaskState): void;
  /** For one that was not, or not yet. Only the same task hears these, and as doubtful. */
  suspect(role: Role, texts: string[], task: TaskState): void;
  /** Keeps why the task failed, whether or not any agent made a lesson of it. */
  learnFromFailure(task: TaskState): void;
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

  function keep(lessons: Lesson[], task: TaskState | undefined): void {
    unshared.push(...lessons.filter(({ isDoubtful }) => !isDoubtful));
    if (task) task.lessons = distinct([...task.lessons, ...lessons]).slice(-MOST_IN_A_PROMPT);
  }

  return {
    learn: (role, texts, task) => keep(lessonsOf(role, texts), task),

    suspect(role, texts, task) {
      const doubtful = lessonsOf(role, texts).map((lesson) => ({ ...lesson, isDoubtful: true }));
      keep(doubtful, task);
    },

    learnFromFailure(task) {
      const cause = task.diagnosis ?? task.reason ?? "";
      const text = oneLine(
        `The task "${oneLine(task.title, 80)}" failed. ${cause}`,
        MAX_CAUSE_LENGTH,
      );
      keep([{ role: "debugger", text: journal.secrets.redact(text) }], task);
    },

    known(role, task) {
      const { state } = journal;
      const tasks = role === "planner" ? state.tasks : task ? lineageOf(state, task) : [];
      const ofRun = tasks.flatMap((each) =>
        each.lessons.filter(({ isDoubtful }) => !isDoubtful || each === task),
      );
      const teachers = CODERS.includes(role) ? CODERS : [role];
      const texts = distinct([...earlier, ...ofRun])
        .filter((lesson) => role === "planner" || teachers.includes(lesson.role))
        .map(({ text, isDoubtful }) => (isDoubtful ? `From a rejected attempt: ${text}` : text));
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

function lessonsOf(role: Role, texts: string[]): Lesson[] {
  return texts
    .slice(0, MOST_IN_AN_ANSWER)
    .map((text) => ({ role, text: oneLine(text, MAX_LENGTH) }));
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
