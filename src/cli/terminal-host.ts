import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import type { Host } from "../loop/host.ts";

export function terminalHost(): Host {
  const started = Date.now();
  return {
    owner: { kind: "process", host: hostname(), pid: process.pid },

    async isAlive(owner) {
      return owner.kind === "process" && owner.host === hostname()
        ? isRunning(owner.pid)
        : undefined;
    },

    progress(_, line) {
      const elapsed = new Date(Date.now() - started).toISOString().slice(11, 19);
      process.stderr.write(`[${elapsed}] ${line}\n`);
    },

    backlog: async () => [],
    begin: async () => {},
    commands: async () => [],
    refuse: async () => {},
    sign: async (commit) => commit,
    // `ralph run` prints the report itself, after the lease is released.
    publish: async () => {},
  };
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process still answers until its parent has collected it.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
