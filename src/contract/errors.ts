/** An error that a person must fix. The message says what failed and what to do about it. */
export class RalphError extends Error {}

export const DISK_FULL_REMEDY = "Free some space, or use a larger machine.";

/** No edit can fix this, so it is never held against an agent's work. */
export class DiskFull extends RalphError {
  constructor(detail?: string) {
    super(["The disk is full.", DISK_FULL_REMEDY, detail].filter(Boolean).join(" "));
  }
}

const DISK_FULL = [
  /no space left on device|dis[kc] quota exceeded/i,
  // Git's own words, and npm's.
  /Out of diskspace|\bcode (ENOSPC|EDQUOT)\b/,
  // Node 20 has no name for EDQUOT.
  /Unknown system error -122\b/,
];

/** Git puts "remote:" before what a server says, and that is about the server's disk. */
export function saysDiskFull(text: string): boolean {
  const own = text.replace(/^remote: .*/gm, "");
  return DISK_FULL.some((words) => words.test(own));
}

/** Any other `RalphError` has its remedy already, and may quote a command's output. */
export function isDiskFull(error: unknown): boolean {
  if (error instanceof RalphError) return error instanceof DiskFull;
  if (!(error instanceof Error)) return false;
  return ("code" in error && error.code === "EDQUOT") || saysDiskFull(error.message);
}

/** Whether `messageOf` gives the cause and the remedy. Any other error is a fault in Ralph. */
export function isExpected(error: unknown): boolean {
  return error instanceof RalphError || isDiskFull(error);
}

export function messageOf(error: unknown): string {
  if (error instanceof RalphError) return error.message;
  if (isDiskFull(error)) return new DiskFull().message;
  return error instanceof Error ? error.message : String(error);
}
