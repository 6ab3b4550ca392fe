// Reading the conflict markers that `mergeCommits` leaves in a file.
import type { Repository } from "./repository.ts";
import { type Blob, isFile } from "./trees.ts";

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

/** The file with both sides' lines, the base's first, if each side only added some at one place. */
export async function withBothSides(repo: Repository, blob: Blob): Promise<Blob | undefined> {
  const text = await bytesOf(repo, blob);
  const conflicts = [...text.matchAll(CONFLICT)];
  if (conflicts.length === 0 || conflicts.some(([, , original]) => original !== "")) return;

  const input = Buffer.from(text.replace(CONFLICT, "$3$1"), "latin1");
  return { mode: blob.mode, id: await repo.git(["hash-object", "-w", "--stdin"], { input }) };
}

/** One character a byte, so that any encoding comes back as it was. */
async function bytesOf(repo: Repository, blob: Blob | undefined): Promise<string> {
  if (!blob || !isFile(blob)) return "";
  return (await repo.runCached(["cat-file", "blob", blob.id])).toString("latin1");
}
