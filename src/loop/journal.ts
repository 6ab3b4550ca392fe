import { setMaxListeners } from "node:events";
import type { State } from "../contract/state.ts";
import { oneLine } from "../contract/text.ts";
import { LeaseLost, type RunStore, type Saving } from "../git/run-store.ts";
import type { Job } from "./host.ts";

/** A lease whose owner cannot be asked lasts as long as the longest job on GitHub's runners. */
export const LEASE_MS = 6 * 3_600_000;
const SOON_MS = 1000;
// GitHub advises at most six pushes a minute.
const BETWEEN_BACKGROUND_SAVES_MS = 10_000;

/** A run's state while this job holds the lease. Saves it, reports progress, and aborts the run. */
export class Journal {
  readonly state: State;
  readonly store: RunStore;
  readonly secrets: Job["secrets"];
  private readonly job: Job;
  private readonly aborter = new AbortController();
  readonly signal = this.aborter.signal;
  private tickedAt = Date.now();
  private nextBackgroundSave = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(job: Job, store: RunStore, state: State) {
    this.job = job;
    this.secrets = job.secrets;
    this.store = store;
    this.state = state;
    // Every running process adds a listener, and Node would warn above ten.
    setMaxListeners(0, this.signal);
  }

  async save(message: string, saving?: Saving): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.tick();
    const { lease } = this.state;
    if (lease) lease.deadline = leaseDeadline();
    try {
      await this.store.save(this.state, message, saving);
    } catch (error) {
      if (error instanceof LeaseLost) this.abort(error);
      throw error;
    }
  }

  /** Saves in the background, unless another save comes first. Errors are left to the next save. */
  saveSoon(message: string): void {
    const save = (): void => {
      this.nextBackgroundSave = Date.now() + BETWEEN_BACKGROUND_SAVES_MS;
      this.save(message).catch(() => {});
    };
    this.timer ??= setTimeout(save, Math.max(SOON_MS, this.nextBackgroundSave - Date.now()));
  }

  /** Brings the time spent up to date. */
  tick(): void {
    const ms = Date.now() - this.tickedAt;
    this.tickedAt += ms;
    this.state.spent.ms += ms;
    this.state.spent.msThisRound += ms;
  }

  say(text: string, { isMilestone = false } = {}): void {
    this.job.host.progress(this.state, this.line(text), isMilestone);
  }

  warn(text: string): void {
    const line = this.line(text);
    if (!this.state.warnings.includes(line)) this.state.warnings.push(line);
    this.say(`Warning: ${line}`);
  }

  /** Kills whatever is running. The first reason given becomes the ending. */
  abort(reason: unknown): void {
    this.aborter.abort(reason);
  }

  private line(text: string): string {
    return oneLine(this.secrets.redact(text), 500);
  }
}

export function leaseDeadline(): string {
  return new Date(Date.now() + LEASE_MS).toISOString();
}
