// Tells whether the processes that a test started are still alive.
import { randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

export const PATIENCE = { timeout: 15_000, interval: 50 };

/** A command that waits, and that no other process on the machine shares. */
export function sleeper() {
  return `sleep 90.${randomInt(1e9)}`;
}

export function livingWith(command) {
  return readdirSync("/proc").filter((pid) => commandOf(pid) === command).length;
}

function commandOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim();
  } catch {
    return ""; // It is no process, or it has ended.
  }
}
