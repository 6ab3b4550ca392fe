// `ralph learnings`
import { fingerprint } from "../contract/digest.ts";
import { RalphError } from "../contract/errors.ts";
import type { Lesson } from "../contract/state.ts";
import { count, oneLine } from "../contract/text.ts";
import { changeLessons, loadLessons } from "../git/learnings-store.ts";
import { type Local, openLocal } from "./local.ts";

export interface LearningsFlags {
  remove?: string[];
  clear?: boolean;
  json?: boolean;
}

export async function learnings({ remove, clear, json }: LearningsFlags): Promise<number> {
  await using local = await openLocal();
  const lessons = (await loadLessons(local)).map((lesson) => ({ id: idOf(lesson), ...lesson }));
  const ids = lessons.map(({ id }) => id);

  if (clear) await forget(local, ids);
  else if (remove) await forget(local, known(remove, ids));
  else console.log(json ? JSON.stringify(lessons, null, 2) : listing(lessons));
  return 0;
}

function known(wanted: string[], ids: string[]): string[] {
  const unknown = wanted.find((id) => !ids.includes(id));
  if (unknown === undefined) return [...new Set(wanted)];
  throw new RalphError(`No lesson has the id ${unknown}. "ralph learnings" lists them.`);
}

async function forget(local: Local, ids: string[]): Promise<void> {
  const isKept = (lesson: Lesson): boolean => !ids.includes(idOf(lesson));
  await changeLessons(local, "Remove lessons", (lessons) => lessons.filter(isKept));
  console.log(`Removed ${count(ids.length, "lesson")}.`);
}

function listing(lessons: (Lesson & { id: string })[]): string {
  const lines = lessons.map(({ id, role, text }) => `${id}  ${role.padEnd(8)}  ${oneLine(text)}`);
  return lines.join("\n") || "No lessons yet.";
}

/** It stays the same while other lessons come and go. */
function idOf({ role, text }: Lesson): string {
  return fingerprint([role, text]).slice(0, 7);
}
