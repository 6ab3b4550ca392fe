// Times as GitHub writes them, such as `2026-01-31T12:00:00Z`.

/**
 * In whole seconds, like GitHub's times, or a later event in the same second would seem earlier.
 */
export function now(): string {
  return new Date().toISOString().replace(/\.\d+/, "");
}

/** False when there is no other time. */
export function precedes(time: string, other = ""): boolean {
  return Date.parse(time) < Date.parse(other);
}
