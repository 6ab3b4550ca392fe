import { stateRefOf } from "../contract/refs.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { State } from "../contract/state.ts";
import type { Clone } from "../git/clone.ts";
import { RunStore } from "../git/run-store.ts";
import { isRunName } from "./run-name.ts";

/** The saved runs, to read. A job has git for that, and the App has only the API. */
export interface StateReader {
  load(name: string): Promise<State | undefined>;
  namesStartingWith(prefix: string): Promise<string[]>;
}

export function statesInGit({ repo, remote }: Clone, secrets: Secrets): StateReader {
  return {
    load: (name) => new RunStore(repo, remote, secrets, name).load(),
    async namesStartingWith(prefix) {
      const refs = await remote.list([`${stateRefOf(prefix)}*`]);
      return runNamesOf([...refs.keys()]);
    },
  };
}

/** Other things live beside the runs, such as the learnings. */
export function runNamesOf(stateRefs: string[]): string[] {
  return stateRefs.map((ref) => ref.slice(stateRefOf("").length)).filter(isRunName);
}
