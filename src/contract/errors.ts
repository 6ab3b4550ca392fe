/** An error that a person must fix. The message says what failed and what to do about it. */
export class RalphError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
