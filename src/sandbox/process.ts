import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { duration } from "../contract/text.ts";
import { type DiskFault, type DiskLimit, DiskWatch } from "./disk-watch.ts";
import { killGroup, killTree, MARKER, usageOf } from "./process-tree.ts";

export interface Process {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** Always followed by end-of-file, so nothing can wait for input. */
  stdin?: string;
  timeoutMs: number;
  limits?: { memory: number; processes: number };
  disk?: DiskLimit;
  /** It leaves no process behind when it ends by itself, so none need be searched for. */
  leavesNoProcess?: boolean;
  signal: AbortSignal;
  /** Takes the output as it comes, and then `Finished.stdout` stays empty. */
  onOutput?: (stream: "stdout" | "stderr", text: string) => void;
}

export interface Finished {
  exitCode: number | null;
  /** Why Ralph ended it, if it did, as in "timed out after 10 min". */
  killed?: string;
  /** It was killed for the disk's sake, or would have been had it not ended first. */
  diskFault?: DiskFault;
  /** The end of stdout alone, and of both streams as they arrived. */
  stdout: string;
  output: string;
  ms: number;
}

type Ending = Pick<Finished, "exitCode" | "killed" | "diskFault">;

export const FOUND_DISK_FULL = "found the disk full";

const KEPT_CHARACTERS = { stdout: 2_000_000, output: 100_000 };
const WATCH_EVERY_MS = 200;

// Descriptor 3 is a pipe from the controller. If the controller is killed, it closes, and the
// watcher kills every marked process and the group. It is among them, so a new shell does that.
const WATCHER = `read -r _ <&3
  grep -ls "${MARKER}=$${MARKER}" /proc/[0-9]*/environ | cut -d/ -f3 |
    xargs sh -c 'kill -s KILL "$@" 0' sh
  kill -s KILL 0`;
const WITH_WATCHER = `( (${WATCHER}) >/dev/null 2>&1 & ); exec "$@" 3<&-`;

/** Runs a command within its time, and leaves none of its processes alive. */
export async function runProcess(command: Process): Promise<Finished> {
  const started = performance.now();
  const marker = randomUUID();
  const diskWatch = command.disk && (await DiskWatch.start(command.disk));
  const child = spawn("/bin/sh", ["-c", WITH_WATCHER, "sh", ...command.argv], {
    cwd: command.cwd,
    env: { ...command.env, [MARKER]: marker },
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    detached: true,
  });
  await once(child, "spawn");
  const [stdin, stdout, stderr] = child.stdio as unknown as [Writable, Readable, Readable];
  // A command is free not to read its input.
  stdin.on("error", () => {}).end(command.stdin);

  const kept = {
    stdout: new Tail(KEPT_CHARACTERS.stdout),
    output: new Tail(KEPT_CHARACTERS.output),
  };
  const drained = (["stdout", "stderr"] as const).map((name) => {
    const stream = name === "stdout" ? stdout : stderr;
    stream.setEncoding("utf8").on("data", (text: string) => {
      kept.output.add(text);
      if (command.onOutput) command.onOutput(name, text);
      else if (name === "stdout") kept.stdout.add(text);
    });
    return once(stream, "close");
  });

  const ending = await supervise(child, command, marker, diskWatch);
  // A process that got away may hold the pipes open for ever.
  await Promise.race([Promise.all(drained), sleep(2000, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();

  const ms = Math.round(performance.now() - started);
  const finished = { ...ending, stdout: kept.stdout.text(), output: kept.output.text(), ms };
  if (ending.killed) return finished;
  const fault = await diskWatch?.afterwards(ending.exitCode === 0 ? undefined : finished.output);
  return fault
    ? { ...finished, diskFault: fault, killed: wordsFor(fault, command.disk) }
    : finished;
}

function wordsFor(fault: DiskFault, limit: DiskLimit | undefined): string {
  if (fault === "full" || !limit) return FOUND_DISK_FULL;
  return `passed the disk limit of ${limit.bytes / 2 ** 20} MB`;
}

async function supervise(
  child: ChildProcess,
  { timeoutMs, limits, disk, leavesNoProcess, signal }: Process,
  marker: string,
  diskWatch: DiskWatch | undefined,
): Promise<Ending> {
  const pid = child.pid as number;
  let killed: string | undefined;
  let diskFault: DiskFault | undefined;
  const kill = (reason?: string): void => {
    killed ??= reason;
    killTree(pid, marker);
  };
  const interrupt = (): void => kill("was interrupted");
  const watch = ({ memory, processes }: NonNullable<Process["limits"]>): void => {
    const usage = usageOf(pid);
    if (usage.memory > memory) kill(`passed the memory limit of ${memory / 2 ** 20} MB`);
    if (usage.processes > processes) kill(`passed the limit of ${processes} processes`);
  };
  const watchDisk = async (): Promise<void> => {
    const fault = await diskWatch?.whileRunning(pid);
    // Once the command has ended, its id may be another's.
    if (!fault || killed || child.exitCode !== null || child.signalCode !== null) return;
    diskFault = fault;
    kill(wordsFor(fault, disk));
  };

  const timer = setTimeout(kill, timeoutMs, `timed out after ${duration(timeoutMs)}`);
  const watcher = limits && setInterval(watch, WATCH_EVERY_MS, limits);
  const diskWatcher = diskWatch && setInterval(watchDisk, WATCH_EVERY_MS);
  signal.addEventListener("abort", interrupt);
  if (signal.aborted) interrupt();

  const [exitCode] = (await once(child, "exit")) as [number | null];
  clearTimeout(timer);
  clearInterval(watcher);
  clearInterval(diskWatcher);
  signal.removeEventListener("abort", interrupt);
  if (leavesNoProcess && exitCode !== null) killGroup(pid);
  else kill();
  return { exitCode, killed, diskFault };
}

/** The end of a text that may be far too long to hold. */
class Tail {
  private readonly chunks: string[] = [];
  private readonly limit: number;
  private length = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  add(chunk: string): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
    while (this.length - (this.chunks[0]?.length ?? 0) >= this.limit) {
      this.length -= this.chunks.shift()?.length ?? 0;
    }
  }

  text(): string {
    return this.chunks.join("");
  }
}
