import { stateRefOf } from "../contract/refs.ts";
import { readState, type State } from "../contract/state.ts";
import type { GitHub } from "../github/api/client.ts";
import { unless } from "../github/api/errors.ts";
import { runNamesOf, type StateReader } from "../github/states.ts";
import { readFile } from "./files.ts";

/** The App clones nothing. Of a run it reads `state.json` alone. */
export function statesInApi({ api, repo }: GitHub): StateReader {
  const short = (ref: string): string => ref.slice("refs/".length);

  async function load(name: string): Promise<State | undefined> {
    const ref = stateRefOf(name);
    // GitHub answers 409 for an empty repository.
    const tip = await unless([404, 409], api.git.getRef({ ...repo, ref: short(ref) }));
    if (!tip) return undefined;

    return readState(await readFile({ api, repo }, tip.data.object.sha, "state.json"), ref);
  }

  async function namesStartingWith(prefix: string): Promise<string[]> {
    const listing = api.git.listMatchingRefs({ ...repo, ref: short(stateRefOf(prefix)) });
    const refs = (await unless([404, 409], listing))?.data ?? [];
    return runNamesOf(refs.map(({ ref }) => ref));
  }

  return { load, namesStartingWith };
}
