import { spawn, spawnSync } from "node:child_process";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { WholeLines } from "../whole-lines.ts";

const MAX_LINE_LENGTH = 2 ** 20;
/** How long to wait for output once the program has exited: a daemon may hold the pipe open. */
const LINGER_MS = 2000;

/** Runs a program untouched, and gives its exit code. */
export function passThrough(program: string, args: string[]): number {
  const { status, signal } = spawnSync(program, args, { stdio: "inherit" });
  return exitCodeOf(status, signal);
}

/** Runs a program, hands over each line of one of its streams, and gives its exit code. */
export function relay(
  program: string,
  args: string[],
  onLine: (line: string) => void,
  stream: "stdout" | "stderr" = "stdout",
): Promise<number> {
  const outputs = ["stdout", "stderr"].map((name) => (name === stream ? "pipe" : "inherit"));
  const child = spawn(program, args, { stdio: ["inherit", ...outputs] });
  const [source, sink] = [child[stream] as Readable, process[stream]];
  const lines = new WholeLines(MAX_LINE_LENGTH);

  function read(block: string): void {
    for (const line of block.split("\n").slice(0, -1)) onLine(line);
  }

  // The reader may be `head`, which leaves early.
  sink.on("error", () => {});
  source.setEncoding("utf8").on("data", (chunk: string) => {
    read(lines.take(chunk));
    if (!sink.writableNeedDrain) return;
    source.pause();
    sink.once("drain", () => source.resume());
  });
  child.on("exit", () => {
    setTimeout(() => setImmediate(() => source.destroy()), LINGER_MS).unref();
  });

  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => {
      read(lines.rest());
      resolve(exitCodeOf(status, signal));
    });
  });
}

export function parseJsonLine<Message>(line: string): Message | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

function exitCodeOf(status: number | null, signal: NodeJS.Signals | null): number {
  return signal ? 128 + constants.signals[signal] : (status ?? 1);
}
