/** A fault that a person must mend. The message says what failed and what to do about it. */
export class RalphError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
