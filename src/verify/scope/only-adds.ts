// Whether an edit of a test file leaves its old tests as they were.
import type { Repository } from "../../git/repository.ts";
import type { Change } from "../../git/trees.ts";
import { declaresTest } from "../tester-expectation.ts";

const IMPORT =
  /^\s*(import\b|from \S+ import\b|use |using |#include\b|require\b|(const|let|var) [^=]+= require\(|"[\w./-]+"$)/;
const COMMENT = /^\s*(\/\/|#(?![[!])|$)/;
const ASSERTION = /^\s*(await )?(self\.|t\.)?(assert|expect)/i;

/** Above a new test, these could keep an old one from running, or from failing. */
const DISARMS =
  /^\s*(return|continue|break|try)\b|\b(skip\w*|xfail|exit|ignore|Disabled)\b|^\s*\/\*(?!.*\*\/)/i;

interface Hunk {
  removed: string[];
  added: string[];
}

export async function onlyAddsTests(repo: Repository, change: Change): Promise<boolean> {
  const hunks = await hunksOf(repo, change);
  return hunks.length > 0 && hunks.every(isHarmless);
}

/** Whether every old test also keeps its name. A new row may renumber those of its table. */
export async function keepsTestNames(repo: Repository, changes: Change[]): Promise<boolean> {
  for (const change of changes.filter(({ before }) => before)) {
    const hunks = await hunksOf(repo, change);
    if (hunks.length === 0 || !hunks.every((hunk) => isHarmless(hunk) && !addsRow(hunk))) {
      return false;
    }
  }
  return true;
}

/** None unless the file is there on both sides, with the same mode. */
async function hunksOf(repo: Repository, { before, after }: Change): Promise<Hunk[]> {
  if (!before || !after || before.mode !== after.mode) return [];
  const diff = await repo.runCached(["diff", "--unified=0", "--no-ext-diff", before.id, after.id]);
  const linesOf = (hunk: string, sign: string): string[] =>
    hunk
      .split("\n")
      .filter((line) => line.startsWith(sign))
      .map((line) => line.slice(1).trimEnd());
  return String(diff)
    .split(/^@@.*\n/m)
    .slice(1)
    .map((hunk) => ({ removed: linesOf(hunk, "-"), added: linesOf(hunk, "+") }));
}

function isHarmless(hunk: Hunk): boolean {
  const { removed, added } = hunk;
  // A line comes back as it was when the file had no last line end. An import may gain a name.
  const words = new Set(added.filter((line) => IMPORT.test(line)).flatMap(wordsOf));
  const isKept = (line: string): boolean =>
    line === "" ||
    line === added[0] ||
    (IMPORT.test(line) && wordsOf(line).every((word) => words.has(word)));
  if (!removed.every(isKept)) return false;

  const code = newCodeIn(hunk);
  // This ends an old test early, and leaves its rest to whatever comes next.
  if (/^\s*[)}\]]/.test(code[0] ?? "")) return false;
  const firstTest = code.findIndex(declaresTest);
  const opening = firstTest < 0 ? code : code.slice(0, firstTest);
  if (opening.some((line) => DISARMS.test(line))) return false;
  return (
    firstTest >= 0 ||
    addsRow(hunk) ||
    code.every((line) => IMPORT.test(line) || ASSERTION.test(line))
  );
}

function newCodeIn({ removed, added }: Hunk): string[] {
  return added.filter((line) => !COMMENT.test(line) && !removed.includes(line));
}

function addsRow(hunk: Hunk): boolean {
  return newCodeIn(hunk).at(-1)?.endsWith(",") ?? false;
}

function wordsOf(line: string): string[] {
  return line.match(/[\w./-]+/g) ?? [];
}
