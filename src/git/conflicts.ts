// Reading the conflict markers that `mergeCommits` leaves in a file.
import type { Repository } from "./repository.ts";
import { type Blob, isFile, latin1Of, writeBlob } from "./trees.ts";

// Git labels the sides of Ralph's merges with commit ids.
const CONFLICT =
  /^<{7} [0-9a-f]{40}.*\r?\n([\s\S]*?)^\|{7} .*\r?\n([\s\S]*?)^={7}\r?\n([\s\S]*?)^>{7} [0-9a-f]{40}.*\r?\n/gm;

export function addsMarker(diff: string): boolean {
  return /^\+(<{7}|>{7}) [0-9a-f]{40}/m.test(diff);
}

/** A binary file, a link or a submodule conflicts with no markers. */
export async function hasMarkers(repo: Repository, blob: Blob | undefined): Promise<boolean> {
  return (await bytesOf(repo, blob)).search(CONFLICT) >= 0;
}

/** The text before, between and after the conflicts. */
export function outsideMarkers(text: string): string[] {
  // `split` also gives the three parts of each conflict.
  return text.split(CONFLICT).filter((_, i) => i % 4 === 0);
}

/** Whether each side only added lines, wherever the two conflict. */
export async function onlyAddsLines(repo: Repository, blob: Blob): Promise<boolean> {
  const conflicts = [...(await bytesOf(repo, blob)).matchAll(CONFLICT)];
  return conflicts.length > 0 && conflicts.every(([, , original]) => original === "");
}

const KEPT = { branch: "$1", base: "$3", both: "$3$1" };

/** The file with each conflict replaced by the lines of one side, or of both. */
export async function keeping(
  repo: Repository,
  blob: Blob,
  side: keyof typeof KEPT,
): Promise<Blob> {
  const input = Buffer.from((await bytesOf(repo, blob)).replace(CONFLICT, KEPT[side]), "latin1");
  return { mode: blob.mode, id: await writeBlob(repo, input) };
}

async function bytesOf(repo: Repository, blob: Blob | undefined): Promise<string> {
  return blob && isFile(blob) ? latin1Of(repo, blob) : "";
}
