// What the checks showed on recent bases, so that the next run on one of them need not run them.
import * as z from "zod";
import { Observation } from "../contract/evidence.ts";
import { readJson } from "../contract/json.ts";
import { stateRefOf } from "../contract/refs.ts";
import { commitFiles } from "./fast-import.ts";
import type { Store } from "./learnings-store.ts";

const REF = stateRefOf("_baselines");
const FILE = "baselines.json";

/** Setup may install other versions tomorrow, from the very same files. */
const FRESH_MS = 24 * 3_600_000;
const MOST_KEPT = 20;

const Entry = z.object({ key: z.string(), at: z.iso.datetime(), observed: Observation });
export type Entry = z.infer<typeof Entry>;

const Stored = z.object({ version: z.literal(1), entries: z.array(Entry) });

export interface Baselines {
  commit: string | undefined;
  entries: Entry[];
}

/** Those that are still fresh. None if the file cannot be read, since the checks can run again. */
export async function loadBaselines({ repo, remote }: Store): Promise<Baselines> {
  const commit = await remote.fetchOne(REF);
  const stored = commit ? readJson(await repo.readText(commit, FILE), Stored) : undefined;
  const entries = stored?.entries.filter(({ at }) => Date.now() - Date.parse(at) < FRESH_MS);
  return { commit, entries: entries ?? [] };
}

/** Throws if another run has saved since `commit`. The ref keeps no history, so it stays small. */
export async function saveBaselines(
  { repo, remote }: Store,
  { commit: from, entries }: Baselines,
): Promise<void> {
  const content = JSON.stringify({ version: 1, entries: entries.slice(-MOST_KEPT) });
  const files = new Map([[FILE, `${content}\n`]]);
  const to = await commitFiles(repo, { parent: undefined, message: "Save the baselines", files });
  await remote.push([{ ref: REF, from, to }]);
}
