// `ralph learnings`
import { fingerprint } from "../contract/digest.ts";
import { RalphError } from "../contract/errors.ts";
import type { Lesson } from "../contract/state.ts";
import { count, oneLine } from "../contract/text.ts";
import { changeLessons, loadLessons } from "../git/learnings-store.ts";
import { openLocal } from "./local.ts";

export interface LearningsFlags {
  remove?: string[];
  clear?: boolean;
  json?: boolean;
}

export async function learnings({ remove = [], clear, json }: LearningsFlags): Promise<number> {
  await using local = await openLocal();
  const lessons = await loadLessons(local);
  const ids = lessons.map(idOf);

  if (clear || remove.length > 0) {
    const unknown = remove.find((id) => !ids.includes(id));
    if (unknown)
      throw new RalphError(`No lesson has the id ${unknown}. "ralph learnings" lists them.`);
    const gone = new Set(clear ? ids : remove);
    await changeLessons(local, "Remove lessons", (all) =>
      all.filter((lesson) => !gone.has(idOf(lesson))),
    );
    console.log(`Removed ${count(gone.size, "lesson")}.`);
  } else if (json) {
    console.log(
      JSON.stringify(
        lessons.map((lesson) => ({ id: idOf(lesson), ...lesson })),
        null,
        2,
      ),
    );
  } else {
    const lines = lessons.map(
      (lesson) => `${idOf(lesson)}  ${lesson.role.padEnd(8)}  ${oneLine(lesson.text)}`,
    );
    console.log(lines.join("\n") || "No lessons yet.");
  }
  return 0;
}

/** It stays the same while other lessons come and go. */
function idOf({ role, text }: Lesson): string {
  return fingerprint([role, text]).slice(0, 7);
}
