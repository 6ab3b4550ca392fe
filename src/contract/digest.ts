import { createHash } from "node:crypto";

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** A short, stable name for plain data. */
export function fingerprint(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16);
}
