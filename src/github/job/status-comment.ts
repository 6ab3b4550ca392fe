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
  /** Each landed slice allows this many more progress edits, which bounds a run's API requests. */
  editsPerSlice = 2;
  private readonly context: JobContext;
  private readonly inOrder = pLimit(1);
  private newest: string | undefined;
  private id: number | undefined;
  private edits = 0;
  private earlierSlices: number | undefined;
  /** After a milestone, one ordinary progress line may be shown, from this time on. */
  private spareEditAt = Number.POSITIVE_INFINITY;

  constructor(context: JobContext) {
    this.context = context;
  }

  show(state: State, activity?: string): Promise<void> {
    const markdown = this.context.renderer.status(state, activity);
    this.newest = markdown;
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

  progress(state: State, line: string, isMilestone: boolean): void {
    if (state.ending || (!isMilestone && Date.now() < this.spareEditAt)) return;
    const slices = state.slices.length - (this.earlierSlices ?? 0);
    if (this.edits >= EDITS_BEFORE_A_SLICE + slices * this.editsPerSlice) return;

    this.edits += 1;
    this.spareEditAt = isMilestone ? Date.now() + QUIET_MS : Number.POSITIVE_INFINITY;
    this.show(state, line).catch((error) => this.context.log.warn(messageOf(error)));
  }
}
