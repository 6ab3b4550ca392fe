// Watches the disk while one command runs.
import { saysDiskFull } from "../contract/errors.ts";
import { bytesChangedSince, bytesHeldOpen } from "./disk-usage.ts";
import { type Free, freeAt, isLowOnSpace, isNearlyFull } from "./free-space.ts";
import { processesOf } from "./process-tree.ts";

/** The pause after a walk. `times` is a multiple of the time that it took. */
const REST = { leastMs: 1000, times: 4 };

/** What another program frees between two samples hides as much of what the command writes. */
const UNSEEN_BYTES = 2 ** 30;

export interface DiskLimit {
  /** Holds all that the command can write. */
  folder: string;
  bytes: number;
}

/** `limit` is the command's own doing. `full` may be any program's. */
export type DiskFault = "limit" | "full";

/**
 * Reading the free space costs nothing, but does not tell who took it. So that only decides when to
 * walk the command's folders: once the disk has lost enough for the command to be near its limit.
 */
export class DiskWatch {
  private readonly limit: DiskLimit;
  private readonly startedAt = Date.now();
  private readonly atStart: Free;
  private latest: Free;
  /** What the last walk found, and all that the disk has lost since. */
  private atMost = 0;
  private nextWalkAt = 0;
  private walking: Promise<boolean> | undefined;

  private constructor(limit: DiskLimit, free: Free) {
    this.limit = limit;
    this.atStart = free;
    this.latest = free;
  }

  static async start(limit: DiskLimit): Promise<DiskWatch> {
    return new DiskWatch(limit, await freeAt(limit.folder));
  }

  /** The free space is read even while an earlier call still walks. */
  async whileRunning(pid: number): Promise<DiskFault | undefined> {
    if (await this.sample()) return "full";
    const mayWalk = !this.walking && performance.now() >= this.nextWalkAt;
    return mayWalk && (await this.isPastLimit(pid)) ? "limit" : undefined;
  }

  /** A short command can end between two samples. `failure` is its output, if it failed. */
  async afterwards(failure: string | undefined): Promise<DiskFault | undefined> {
    const wasPastLimit = await this.walking;
    const isFull = await this.sample();
    if (wasPastLimit || (await this.isPastLimit())) return "limit";
    // Even after exit code 0, since the results of its tests may have been cut off.
    if (isFull) return "full";
    if (!failure || !saysDiskFull(failure)) return undefined;
    // Those words alone could be a test's, or an agent's.
    return (await isLowOnSpace(this.limit.folder)) ? "full" : undefined;
  }

  private async sample(): Promise<boolean> {
    const now = await freeAt(this.limit.folder);
    // Space that is freed does not count, since it may be another program's.
    for (const kind of ["bytes", "inodeBytes"] as const) {
      if (now[kind] < this.latest[kind]) this.atMost += this.latest[kind] - now[kind];
    }
    this.latest = now;
    return isNearlyFull(this.atStart, now);
  }

  private async isPastLimit(pid?: number): Promise<boolean> {
    if (this.atMost + UNSEEN_BYTES <= this.limit.bytes) return false;
    this.walking = this.walk(pid ? processesOf(pid) : []).catch(() => false);
    const isPast = await this.walking;
    this.walking = undefined;
    return isPast;
  }

  private async walk(pids: number[]): Promise<boolean> {
    const { folder, bytes } = this.limit;
    const [began, lostBefore] = [performance.now(), this.atMost];
    // In this order, a file that is deleted meanwhile is not counted twice.
    const held = await bytesHeldOpen(folder, pids);
    const used = held + (await bytesChangedSince(folder, this.startedAt));
    this.atMost += used - lostBefore;
    const ended = performance.now();
    this.nextWalkAt = ended + Math.max(REST.leastMs, REST.times * (ended - began));
    return used > bytes;
  }
}
