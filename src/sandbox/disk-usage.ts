// How much of the disk one command has filled. This walks its folders, so it is slow.
import { spawn } from "node:child_process";
import { readdir, stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { LEAST_FILE_BYTES } from "./free-space.ts";

/** The unit of `st_blocks`, whatever the size of the disk's own blocks. */
const BLOCK_BYTES = 512;

/** Goes by change time, since a program can set a modification time back, as tar does. */
export async function bytesChangedSince(folder: string, ms: number): Promise<number> {
  const args = [folder, "-newerct", `@${ms / 1000}`, "-printf", "%y %b %n\\n"];
  // It fails on a file that has just gone, and lists the rest.
  const find = spawn("find", args, { stdio: ["ignore", "pipe", "ignore"] }).on("error", () => {});
  let bytes = 0;
  for await (const line of createInterface(find.stdout)) {
    const [type, blocks, links] = line.split(" ");
    // A file is listed once for each of its hard links.
    bytes += bytesOf(Number(blocks)) / (type === "d" ? 1 : Math.max(1, Number(links)));
  }
  return bytes;
}

/** A deleted file keeps its space on the disk of `folder` while one of the `pids` has it open. */
export async function bytesHeldOpen(folder: string, pids: number[]): Promise<number> {
  const { dev } = await stat(folder);
  const byInode = new Map<number, number>();
  for (const pid of pids) {
    for (const descriptor of await readdir(`/proc/${pid}/fd`).catch(() => [])) {
      const file = await stat(`/proc/${pid}/fd/${descriptor}`).catch(() => undefined);
      if (file?.nlink === 0 && file.dev === dev) byInode.set(file.ino, bytesOf(file.blocks));
    }
  }
  return [...byInode.values()].reduce((sum, bytes) => sum + bytes, 0);
}

function bytesOf(blocks: number): number {
  return Math.max(blocks * BLOCK_BYTES, LEAST_FILE_BYTES);
}
