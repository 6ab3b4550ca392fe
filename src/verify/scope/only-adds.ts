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

export async function onlyAddsTests(repo: Repository, { before, after }: Change): Promise<boolean> {
  if (!before || !after || before.mode !== after.mode) return false;
  const diff = await repo.runCached(["diff", "--unified=0", "--no-ext-diff", before.id, after.id]);
  const hunks = String(diff)
    .split(/^@@.*\n/m)
    .slice(1);
  return hunks.length > 0 && hunks.every(isHarmless);
}

function isHarmless(hunk: string): boolean {
  const linesOf = (sign: string): string[] =>
    hunk
      .split("\n")
      .filter((line) => line.startsWith(sign))
      .map((line) => line.slice(1).trimEnd());
  const [removed, added] = [linesOf("-"), linesOf("+")];

  // A line comes back as it was when the file had no last line end. An import may gain a name.
  const words = new Set(added.filter((line) => IMPORT.test(line)).flatMap(wordsOf));
  const isKept = (line: string): boolean =>
    line === "" ||
    line === added[0] ||
    (IMPORT.test(line) && wordsOf(line).every((word) => words.has(word)));
  if (!removed.every(isKept)) return false;

  const code = added.filter((line) => !COMMENT.test(line) && !removed.includes(line));
  // This ends an old test early, and leaves its rest to whatever comes next.
  if (/^\s*[)}\]]/.test(code[0] ?? "")) return false;
  const firstTest = code.findIndex(declaresTest);
  const opening = firstTest < 0 ? code : code.slice(0, firstTest);
  if (opening.some((line) => DISARMS.test(line))) return false;
  const isTableRow = code.at(-1)?.endsWith(",") ?? false;
  return (
    firstTest >= 0 || isTableRow || code.every((line) => IMPORT.test(line) || ASSERTION.test(line))
  );
}

function wordsOf(line: string): string[] {
  return line.match(/[\w./-]+/g) ?? [];
}
