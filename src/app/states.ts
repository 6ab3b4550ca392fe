import { stateRefOf } from "../contract/refs.ts";
import { readState, type State } from "../contract/state.ts";
import type { GitHub } from "../github/api/client.ts";
import { unless } from "../github/api/errors.ts";
import { runNamesOf, type StateReader } from "../github/states.ts";

/** The App clones nothing. Of a run it reads `state.json` alone. */
export function statesInApi({ api, repo }: GitHub): StateReader {
  const short = (ref: string): string => ref.slice("refs/".length);

  async function load(name: string): Promise<State | undefined> {
    const ref = stateRefOf(name);
    // GitHub answers 409 for an empty repository.
    const tip = await unless([404, 409], api.git.getRef({ ...repo, ref: short(ref) }));
    if (!tip) return undefined;

    // Only the raw form serves a file of more than 1 MB.
    const file = { path: "state.json", ref: tip.data.object.sha, mediaType: { format: "raw" } };
    const data: unknown = (await api.repos.getContent({ ...repo, ...file })).data;
    return readState(textOf(data), ref);
  }

  async function namesStartingWith(prefix: string): Promise<string[]> {
    const listing = api.git.listMatchingRefs({ ...repo, ref: short(stateRefOf(prefix)) });
    const refs = (await unless([404, 409], listing))?.data ?? [];
    return runNamesOf(refs.map(({ ref }) => ref));
  }

  return { load, namesStartingWith };
}

/** Octokit decodes a reply by its content type, which varies for a raw file. */
function textOf(data: unknown): string {
  if (data instanceof ArrayBuffer) return new TextDecoder().decode(data);
  if (typeof data === "string") return data;

  // A server that ignores the media type sends the file in its usual wrapping.
  const { encoding, content = "" } = data as { encoding?: string; content?: string };
  return encoding === "base64" ? Buffer.from(content, "base64").toString() : JSON.stringify(data);
}
