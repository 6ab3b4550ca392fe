// The separate edits between two versions of a text file.
import type { Repository } from "../../git/repository.ts";
import { type Blob, emptyTree, withChanges } from "../../git/trees.ts";

/** The new file's lines from `from` up to `to`, counted from 0, stand where `removed` stood. */
export interface Edit {
  from: number;
  to: number;
  removed: string[];
}

/** Where a hunk lies in each version, as a start and an end. */
export interface Lines {
  old: [number, number];
  now: [number, number];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** Each line keeps its end, so that joining them gives the text back. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function undone(lines: string[], { from, to, removed }: Edit): string {
  return [...lines.slice(0, from), ...removed, ...lines.slice(to)].join("");
}

/** Git's hunks for each pair of blobs, with no context to join neighbours. One diff gives them all. */
export async function hunksOf(repo: Repository, pairs: [Blob, Blob][]): Promise<Lines[][]> {
  const hunks = pairs.map((): Lines[] => []);
  if (pairs.length === 0) return hunks;

  // Each file is named by its index, so that no path has to be read back.
  const nothing = await emptyTree(repo);
  const treeOf = (side: 0 | 1): Promise<string> =>
    withChanges(
      repo,
      nothing,
      pairs.map((pair, i) => ({ path: String(i), after: { mode: "100644", id: pair[side].id } })),
    );
  const trees = [await treeOf(0), await treeOf(1)];
  const diff = await repo.git(["diff-tree", "-p", "--unified=0", "--text", ...trees]);

  let file: Lines[] | undefined;
  for (const line of diff.split("\n")) {
    const [, index] = /^diff --git a\/(\d+) /.exec(line) ?? [];
    if (index) file = hunks[Number(index)];
    const header = HUNK_HEADER.exec(line);
    if (header) {
      file?.push({ old: rangeOf(header[1], header[2]), now: rangeOf(header[3], header[4]) });
    }
  }
  return hunks;
}

/** `old` holds the lines of the file as it was. */
export function editOf({ old: removed, now: [from, to] }: Lines, old: string[]): Edit {
  return { from, to, removed: old.slice(...removed) };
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
