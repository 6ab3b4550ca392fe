// Reads a CLI's record of a conversation. The agent could write to that folder, so no link is
// followed, and nothing else is taken along: no settings, hooks or memory files.
import { lstat, readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { findIn } from "../sandbox/folders.ts";
import type { SessionFile } from "./agent.ts";

const MAX_BYTES = 64 * 2 ** 20;

/** The one written last, since a subagent ends before the agent that started it. */
export async function latestSession(
  folder: string,
  sessions: string,
): Promise<SessionFile | undefined> {
  const place = join(folder, sessions);
  if ((await realpath(place).catch(() => "")) !== place) return undefined;

  const records = ["-type", "f", "-name", "*.jsonl", "!", "-path", "*/subagents/*"];
  const paths = (await findIn(folder, [sessions, ...records, "-print0"])) ?? [];
  try {
    const files = await Promise.all(
      paths.map(async (path) => ({ path, stats: await lstat(join(folder, path)) })),
    );
    const [latest] = files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    if (!latest || latest.stats.size > MAX_BYTES) return undefined;
    return { path: latest.path, content: await readFile(join(folder, latest.path)) };
  } catch {
    // A record that cannot be read must not cost the agent's edits.
    return undefined;
  }
}
