// The separate edits between two versions of a text file.
import type { Repository } from "../../git/repository.ts";

/** The new file's lines from `from` up to `to`, counted from 0, stand where `removed` stood. */
export interface Edit {
  from: number;
  to: number;
  removed: string[];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** Each line keeps its end, so that joining them gives the text back. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function undone(lines: string[], { from, to, removed }: Edit): string {
  return [...lines.slice(0, from), ...removed, ...lines.slice(to)].join("");
}

/** Git's hunks, with no context to join neighbours. `old` holds the lines of the blob `before`. */
export async function editsBetween(
  repo: Repository,
  { before, after, old }: { before: string; after: string; old: string[] },
): Promise<Edit[]> {
  const diff = await repo.git(["diff", "--unified=0", "--text", before, after]);
  return diff.split("\n").flatMap((line) => {
    const header = HUNK_HEADER.exec(line);
    if (!header) return [];
    const removed = old.slice(...rangeOf(header[1], header[2]));
    const [from, to] = rangeOf(header[3], header[4]);
    return [{ from, to, removed }];
  });
}

/** An empty range is given by the line before it. */
function rangeOf(start = "", length = "1"): [number, number] {
  const from = Number(start) - (length === "0" ? 0 : 1);
  return [from, from + Number(length)];
}

/**
 * Gives each new top-level block an edit of its own. Otherwise an untested function would
 * borrow the proof of the fix that it follows, and a new file would be a single change.
 */
export function byBlock(lines: string[], edit: Edit): Edit[] {
  const { from, to, removed } = edit;
  // There is no telling which of the new blocks replaces an old one.
  if (removed.some(opensBlock)) return [edit];

  const cuts: number[] = [];
  for (let i = from; i < to - 1; i++) {
    if (lines[i]?.trim() === "" && opensBlock(lines[i + 1] ?? "")) cuts.push(i);
  }
  const [first] = cuts;
  if (first === undefined) return [edit];

  const slide = sharedEnding(lines, edit, first);
  const blocks = cuts.map((cut, i) => ({ from: cut, to: cuts[i + 1] ?? to + slide, removed: [] }));
  return [{ from, to: first - slide, removed }, ...blocks].filter(
    (part) => part.to > part.from || part.removed.length > 0,
  );
}

function opensBlock(line: string): boolean {
  return /^(?![\s)\]}]|end\b)./.test(line);
}

/** Git may credit the old block's closing lines to the last new block, which ends alike. */
function sharedEnding(lines: string[], { from, to }: Edit, cut: number): number {
  for (let length = Math.min(cut - from, lines.length - to); length > 0; length--) {
    const ending = lines.slice(cut - length, cut);
    if (ending.every((line, i) => line === lines[to + i])) return length;
  }
  return 0;
}
