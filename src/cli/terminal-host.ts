import type { State } from "../contract/state.ts";
import type { Host } from "../loop/host.ts";
import { isRunning, thisProcess } from "./processes.ts";
import { forLog } from "./terminal.ts";

/** `base` is the commit that is checked out. */
export function terminalHost(base: State["base"]): Host {
  const started = Date.now();
  return {
    owner: thisProcess(),

    async isAlive(owner, renewedAt) {
      return owner.kind === "process" ? isRunning(owner, renewedAt) : undefined;
    },

    progress(_, line) {
      const elapsed = new Date(Date.now() - started).toISOString().slice(11, 19);
      process.stderr.write(`[${elapsed}] ${forLog(line)}\n`);
    },

    backlog: async () => [],
    begin: async () => {},
    commands: async () => [],
    refuse: async () => {},
    newestBase: async () => base,
    sign: async (commit) => commit,
    // `ralph run` prints the report itself, after the lease is released.
    publish: async () => {},
  };
}
