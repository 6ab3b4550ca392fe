// Lessons that outlive their run. Any number of runs may write at once.
import { isDeepStrictEqual } from "node:util";
import pRetry from "p-retry";
import * as z from "zod";
import { Role } from "../contract/attempt.ts";
import { RalphError } from "../contract/errors.ts";
import { readJson } from "../contract/json.ts";
import { stateRefOf } from "../contract/refs.ts";
import { Lesson } from "../contract/task-state.ts";
import { commitFiles } from "./fast-import.ts";
import { RefsMoved, type Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

const REF = stateRefOf("_learnings");
const FILE = "learnings.json";
const MOST_FOR_A_ROLE = 30;

const Stored = z.object({ version: z.literal(1), lessons: z.array(Lesson) });

export interface Store {
  repo: Repository;
  remote: Pick<Remote, "fetchOne" | "push">;
}

/** Oldest first. */
export async function loadLessons(store: Store): Promise<Lesson[]> {
  return (await load(store)).lessons;
}

export function addLessons(store: Store, added: Lesson[]): Promise<void> {
  return changeLessons(store, "Add lessons", (lessons) => capped(distinct([...lessons, ...added])));
}

export function changeLessons(
  store: Store,
  message: string,
  change: (lessons: Lesson[]) => Lesson[],
): Promise<void> {
  async function write(): Promise<void> {
    const { commit: parent, lessons } = await load(store);
    const changed = change(lessons);
    if (isDeepStrictEqual(changed, lessons)) return;

    const content = `${JSON.stringify({ version: 1, lessons: changed }, null, 1)}\n`;
    const files = new Map([[FILE, content]]);
    const commit = await commitFiles(store.repo, { parent, message, files });
    await store.remote.push([{ ref: REF, from: parent, to: commit }]);
  }

  return pRetry(write, {
    retries: 8,
    minTimeout: 50,
    randomize: true,
    shouldRetry: ({ error }) => error instanceof RefsMoved,
  });
}

/** Letter case, spacing and punctuation make no new lesson. Of two alike, the later stays. */
export function distinct(lessons: Lesson[]): Lesson[] {
  const keys = lessons.map(
    ({ role, text }) => role + text.toLowerCase().replace(/[\s\p{P}`]/gu, ""),
  );
  const lastPlaces = new Map(keys.map((key, i) => [key, i]));
  const kept = new Set(lastPlaces.values());
  return lessons.filter((_, i) => kept.has(i));
}

/** The newest of each role. */
function capped(lessons: Lesson[]): Lesson[] {
  const newest = Role.options.flatMap((role) =>
    lessons.filter((lesson) => lesson.role === role).slice(-MOST_FOR_A_ROLE),
  );
  return lessons.filter((lesson) => newest.includes(lesson));
}

async function load({ repo, remote }: Store): Promise<{ commit?: string; lessons: Lesson[] }> {
  const commit = await remote.fetchOne(REF);
  if (!commit) return { lessons: [] };
  const stored = readJson(await repo.readText(commit, FILE), Stored);
  if (stored) return { commit, lessons: stored.lessons };
  throw new RalphError(
    `The learnings at ${REF} are damaged, or from a newer Ralph. Upgrade Ralph, or delete that ref.`,
  );
}
