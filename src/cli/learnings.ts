// `ralph learnings`: the lessons of runs made here, and of those made on the remote.
import { fingerprint } from "../contract/digest.ts";
import { RalphError } from "../contract/errors.ts";
import type { Lesson } from "../contract/task-state.ts";
import { count, oneLine } from "../contract/text.ts";
import { changeLessons, loadLessons, type Store } from "../git/learnings-store.ts";
import { openLocal } from "./local.ts";
import { storeAt } from "./remote-store.ts";
import { type RemoteFlags, remoteOf } from "./remotes.ts";

interface LearningsFlags extends RemoteFlags {
  remove?: string[];
  clear?: boolean;
  json?: boolean;
}

type Listed = Lesson & { id: string };

export async function learnings(flags: LearningsFlags): Promise<number> {
  await using local = await openLocal();
  const remote = await remoteOf(local, flags);
  const stores = remote ? [local, storeAt(local, remote)] : [local];

  const lessons = await lessonsIn(stores);
  const ids = lessons.map(({ id }) => id);

  if (flags.clear) await forget(stores, ids);
  else if (flags.remove) await forget(stores, known(flags.remove, ids));
  else console.log(flags.json ? JSON.stringify(lessons, null, 2) : listing(lessons));
  return 0;
}

async function lessonsIn(stores: Store[]): Promise<Listed[]> {
  const byId = new Map<string, Lesson>();
  for (const store of stores) {
    for (const lesson of await loadLessons(store)) byId.set(idOf(lesson), lesson);
  }
  return Array.from(byId, ([id, lesson]) => ({ id, ...lesson }));
}

function known(wanted: string[], ids: string[]): string[] {
  const unknown = wanted.find((id) => !ids.includes(id));
  if (unknown === undefined) return [...new Set(wanted)];
  throw new RalphError(`No lesson has the id ${unknown}. "ralph learnings" lists them.`);
}

async function forget(stores: Store[], ids: string[]): Promise<void> {
  const isKept = (lesson: Lesson): boolean => !ids.includes(idOf(lesson));
  for (const store of stores) {
    await changeLessons(store, "Remove lessons", (lessons) => lessons.filter(isKept));
  }
  console.log(`Removed ${count(ids.length, "lesson")}.`);
}

function listing(lessons: Listed[]): string {
  const lines = lessons.map(({ id, role, text }) => `${id}  ${role.padEnd(8)}  ${oneLine(text)}`);
  return lines.join("\n") || "No lessons yet.";
}

/** Made from the text, so that it stays the same when other lessons are added or removed. */
function idOf({ role, text }: Lesson): string {
  return fingerprint([role, text]).slice(0, 7);
}
