// A git command that stays running and answers one request after another. A run asks thousands of
// small questions, and starting a process takes many times longer than answering one.
import type { ChildProcessWithoutNullStreams as Child } from "node:child_process";
import { randomUUID } from "node:crypto";
import { on } from "node:events";
import type { Socket } from "node:net";
import pLimit from "p-limit";
import { tail } from "../contract/text.ts";

const IDLE_MS = 30_000;
const FILES_AT_ONCE = 64;

/** A request that the command answers with known words, which then mark the end of a reply. */
type Marker = (word: string) => { request: string; reply: string };

/** For work that reads each file. The reads then share their trips to git. */
export function forEachFile<File, Result>(
  files: File[],
  work: (file: File) => Promise<Result>,
): Promise<Result[]> {
  return pLimit(FILES_AT_ONCE).map(files, work);
}

export class Batch {
  private readonly start: () => Child;
  private readonly between: ReturnType<Marker>;
  private readonly end: ReturnType<Marker>;
  private readonly oneAtATime = pLimit(1);
  /** The requests that will go out together. */
  private waiting: { requests: string[]; replies: Promise<Buffer[]> } | undefined;
  private child: Child | undefined;
  /** The end of what git has written to stderr. */
  private said = "";
  private idle: NodeJS.Timeout | undefined;

  constructor(start: () => Child, marker: Marker) {
    this.start = start;
    // Random, so that no file's name or content can pass for one.
    this.between = marker(`next-${randomUUID()}`);
    this.end = marker(`last-${randomUUID()}`);
  }

  async ask(request: string): Promise<Buffer> {
    this.waiting ??= { requests: [], replies: this.oneAtATime(() => this.send()) };
    const { requests, replies } = this.waiting;
    const index = requests.push(request) - 1;
    return (await replies)[index] as Buffer;
  }

  private async send(): Promise<Buffer[]> {
    const requests = this.waiting?.requests ?? [];
    this.waiting = undefined;
    clearTimeout(this.idle);
    const child = this.child ?? this.launch();
    keepNodeAlive(child, true);
    try {
      child.stdin.write(requests.join(this.between.request) + this.end.request);
      const reply = await replyOf(child, Buffer.from(this.end.reply));
      if (reply) return split(reply, this.between.reply);
      this.retire(child);
      throw new Error(`git ended with no answer. ${this.said.trim()}`);
    } finally {
      keepNodeAlive(child, false);
      this.idle = setTimeout(() => this.retire(child), IDLE_MS).unref();
    }
  }

  private launch(): Child {
    const child = this.start();
    for (const event of ["error", "exit"]) child.on(event, () => this.retire(child));
    this.said = "";
    child.stderr.on("data", (chunk) => {
      this.said = tail(this.said + chunk, 2000);
    });
    // If it has died, its output ends, and `send` reports that.
    child.stdin.on("error", () => {});
    // That can come before "exit", and a request in between would wait for ever.
    child.stdout.on("close", () => this.retire(child));
    this.child = child;
    return child;
  }

  /** Git ends when its input does, and so too when Ralph is killed. */
  private retire(child: Child): void {
    if (this.child === child) this.child = undefined;
    // One that could not start may have no pipes.
    child.stdin?.end();
  }
}

async function replyOf(child: Child, end: Buffer): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let last = Buffer.alloc(0);
  for await (const [chunk] of on(child.stdout, "data", { close: ["close"] })) {
    chunks.push(chunk);
    last = Buffer.concat([last, chunk.subarray(-end.length)]).subarray(-end.length);
    if (last.equals(end)) return Buffer.concat(chunks).subarray(0, -end.length);
  }
  return undefined;
}

function split(bytes: Buffer, separator: string): Buffer[] {
  const parts: Buffer[] = [];
  let start = 0;
  for (let at = bytes.indexOf(separator); at >= 0; at = bytes.indexOf(separator, start)) {
    parts.push(bytes.subarray(start, at));
    start = at + separator.length;
  }
  return [...parts, bytes.subarray(start)];
}

function keepNodeAlive(child: Child, isNeeded: boolean): void {
  const pipes = [child.stdin, child.stdout, child.stderr] as Socket[];
  for (const handle of [child, ...pipes]) handle[isNeeded ? "ref" : "unref"]();
}
