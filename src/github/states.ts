import type { Secrets } from "../contract/secrets.ts";
import type { State } from "../contract/state.ts";
import type { Clone } from "../git/clone.ts";
import { RunStore } from "../git/run-store.ts";

/** The saved runs, to read. A job has git for that, and the App has only the API. */
export interface States {
  load(name: string): Promise<State | undefined>;
  refsStartingWith(prefix: string): Promise<string[]>;
}

export function statesInGit({ repo, remote }: Clone, secrets: Secrets): States {
  return {
    load: (name) => new RunStore(repo, remote, secrets, name).load(),
    refsStartingWith: async (prefix) => [...(await remote.list([`${prefix}*`])).keys()],
  };
}
