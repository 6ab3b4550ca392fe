// How much room a disk has left, and whether a failure came of too little.
import { randomBytes, randomUUID } from "node:crypto";
import { statfs, unlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDiskFull } from "../contract/errors.ts";

/** Even an empty file takes an inode, and a disk can run out of those too. */
export const LEAST_FILE_BYTES = 4096;

const RESERVE = { least: 2 ** 20, most: 2 ** 30 };

export interface Free {
  bytes: number;
  /** The free inodes, each as `LEAST_FILE_BYTES`. */
  inodeBytes: number;
}

/** What a file system does not count, as Btrfs does not count inodes, is endless. */
export async function freeAt(folder: string): Promise<Free> {
  const disk = await statfs(folder).catch(() => undefined);
  return {
    bytes: disk?.blocks ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY,
    inodeBytes: disk?.files ? disk.ffree * LEAST_FILE_BYTES : Number.POSITIVE_INFINITY,
  };
}

/**
 * Whether too little is left for Ralph to save the run, and for the runner to write its log.
 * On a disk that is tight from the start, a command may still use half of what it found.
 */
export function isNearlyFull(atStart: Free, now: Free): boolean {
  const reserveOf = (free: number): number =>
    Math.max(RESERVE.least, Math.min(RESERVE.most, free / 2));
  return now.bytes < reserveOf(atStart.bytes) || now.inodeBytes < reserveOf(atStart.inodeBytes);
}

/** For after a write has failed. The program may have removed what it wrote, so some room is left. */
export async function isLowOnSpace(folder: string): Promise<boolean> {
  const { bytes, inodeBytes } = await freeAt(folder);
  return Math.min(bytes, inodeBytes) < RESERVE.most || refusesToWrite(folder);
}

/** A user's quota does not show in the free space. */
async function refusesToWrite(folder: string): Promise<boolean> {
  const file = join(folder, randomUUID());
  const isRefused = await writeFile(file, randomBytes(RESERVE.least)).then(() => false, isDiskFull);
  await unlink(file).catch(() => {});
  return isRefused;
}
