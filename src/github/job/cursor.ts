import { type CommandEvent, isRalphLabel } from "../events/event.ts";

/** The moment at which a job was asked for. What people do after it is news to that job. */
export interface Cursor {
  at: string;
  /** GitHub tells time in seconds, so the id orders comments better. */
  comment?: number;
  /** The issue or pull request on which it was asked, as it stood. */
  topic?: { number: number; isLabelled: boolean };
}

export function cursorAt({ at, comment, topic }: CommandEvent): Cursor {
  const isLabelled = topic.labels?.some(isRalphLabel) ?? false;
  return { at, comment, topic: { number: topic.number, isLabelled } };
}
