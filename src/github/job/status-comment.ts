import pLimit from "p-limit";
import { messageOf } from "../../contract/errors.ts";
import type { State } from "../../contract/state.ts";
import { ensureComment } from "../api/comments.ts";
import { statusCommentKey } from "../run-name.ts";
import type { JobContext } from "./context.ts";

const QUIET_MS = 60_000;
const EDITS_BEFORE_A_SLICE = 2;

/** A run's one comment. Edits go out in order, and progress never holds up the work. */
export class StatusComment {
  /** Each landed slice lets this many more milestones show at once. That bounds API requests. */
  editsPerSlice = 2;
  private readonly context: JobContext;
  private readonly inOrder = pLimit(1);
  private newest: string | undefined;
  private id: number | undefined;
  private edits = 0;
  private earlierSlices: number | undefined;
  private editedAt: number | undefined;
  /** Shows the newest line that had to wait. */
  private timer: NodeJS.Timeout | undefined;

  constructor(context: JobContext) {
    this.context = context;
  }

  show(state: State, activity?: string): Promise<void> {
    const markdown = this.context.renderer.status(state, activity);
    this.newest = markdown;
    this.editedAt = Date.now();
    clearTimeout(this.timer);
    this.earlierSlices ??= state.slices.length;
    return this.inOrder(async () => {
      if (markdown !== this.newest) return;
      const knownId = this.id ?? state.published.comment;
      this.id = await ensureComment(
        this.context.github,
        statusCommentKey(state.name),
        markdown,
        knownId,
      );
      state.published.comment = this.id;
    });
  }

  /** Any line but a milestone waits until the comment has not been edited for a minute. */
  progress(state: State, line: string, isMilestone: boolean): void {
    const slices = state.slices.length - (this.earlierSlices ?? 0);
    if (isMilestone && this.edits < EDITS_BEFORE_A_SLICE + slices * this.editsPerSlice) {
      this.edit(state, line);
      return;
    }
    // The comment does not exist until the run has begun.
    if (this.editedAt === undefined) return;
    clearTimeout(this.timer);
    const wait = Math.max(0, this.editedAt + QUIET_MS - Date.now());
    this.timer = setTimeout(() => this.edit(state, line), wait).unref();
  }

  private edit(state: State, line: string): void {
    if (state.ending) return;
    this.edits += 1;
    this.show(state, line).catch((error) => this.context.log.warn(messageOf(error)));
  }
}
