// Whether the process that took a lease, or made a folder, still runs. A pid alone cannot say:
// the kernel gives it out again.
import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename } from "node:path";
import type { ProcessOwner } from "../contract/state.ts";

/** USER_HZ, the unit of times in /proc. It is 100 on every architecture that Node runs on. */
const TICKS_A_SECOND = 100;

export function thisProcess(): ProcessOwner {
  const { pid } = process;
  return { kind: "process", host: hostname(), pid, started: startOf(statOf(pid)) };
}

/**
 * Nothing when it cannot tell. `lastSeen` is when the owner was last known to run, in milliseconds
 * since 1970.
 */
export function isRunning(owner: ProcessOwner, lastSeen = Date.now()): boolean | undefined {
  if (owner.host !== hostname()) return undefined;
  if (!exists(owner.pid)) return false;
  const stat = statOf(owner.pid);
  if (!stat) return undefined;
  if (stat.isZombie) return false;
  if (owner.started) return owner.started === startOf(stat);

  // Release 1.0 recorded only the pid.
  const bootSeconds = Number(/^btime (\d+)$/m.exec(readProc("stat"))?.[1]);
  const isYounger = (bootSeconds + stat.startTicks / TICKS_A_SECOND) * 1000 > lastSeen;
  return !isYounger && owner.pid !== process.pid && isRalphRun(owner.pid);
}

interface Stat {
  /** It was killed, and its parent has not collected it yet. */
  isZombie: boolean;
  /** Since the boot. */
  startTicks: number;
}

function statOf(pid: number): Stat | undefined {
  const stat = readProc(`${pid}/stat`);
  if (!stat) return undefined;
  // Fields 3 and 22 of proc(5). The program's name comes before them, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { isZombie: fields[0] === "Z", startTicks: Number(fields[19]) };
}

/** Unlike a time of day, this stays the same when the clock is set. */
function startOf(stat: Stat | undefined): string | undefined {
  return stat && `${readProc("sys/kernel/random/boot_id").trim()}/${stat.startTicks}`;
}

function exists(pid: number): boolean {
  // To `kill`, these name groups of processes.
  if (pid <= 0) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isRalphRun(pid: number): boolean {
  const argv = readProc(`${pid}/cmdline`).split("\0");
  return argv.some((word, i) => /^(ralph|cli\.js)$/.test(basename(word)) && argv[i + 1] === "run");
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return ""; // The process has ended, or is hidden from this user.
  }
}
