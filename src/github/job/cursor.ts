import { type CommandEvent, isRalphLabel } from "../events/event.ts";

/** When this job was asked for. The job polls for commands that came after this point. */
export interface Cursor {
  at: string;
  /** The comment that asked. GitHub's times are whole seconds, so ids order comments better. */
  comment?: number;
  /** The issue or pull request on which it was asked, as it stood. */
  topic?: { number: number; isLabelled: boolean };
}

export function cursorAt({ at, comment, topic }: CommandEvent): Cursor {
  const isLabelled = topic.labels?.some(isRalphLabel) ?? false;
  return { at, comment, topic: { number: topic.number, isLabelled } };
}
