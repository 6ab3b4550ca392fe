// Which of the base's tests no longer run on the head, and which only go by another name.
import { isWholeFile, type TestResult, without } from "../../contract/test-result.ts";
import { isCaseOf } from "../removed-tests.ts";
import { isAlike, isResultOf, type TestEdits } from "./test-edits.ts";

export interface Fates {
  lost: TestResult[];
  skipped: TestResult[];
  renamed: { from: TestResult; to: TestResult }[];
}

/** `before` and `after` are what one check reported on the base and on the head. */
export function fatesOf(before: TestResult[], after: TestResult[], edits: TestEdits): Fates {
  const running = thatRan(after);
  // Dropping a test that fails is the easiest way to a green check, so such a test counts too.
  const former = thatRan(before);
  const gained = new Set(without(running, former));
  const fates: Fates = { lost: [], skipped: [], renamed: [] };

  for (const test of without(former, running)) {
    const own = gained.size > 0 ? edits.pairs.filter(({ old }) => isResultOf(old, test)) : [];
    const heir = [...gained].find((other) => isHeir(test, other, own));
    if (heir) {
      gained.delete(heir);
      fates.renamed.push({ from: test, to: heir });
    } else {
      const isSkipped = without([test], without(after, running)).length === 0;
      (isSkipped ? fates.skipped : fates.lost).push(test);
    }
  }
  return fates;
}

export function thatRan(tests: TestResult[]): TestResult[] {
  return tests.filter((test) => test.status !== "skipped" && !isWholeFile(test));
}

/** `own` are the texts that the old test may come from. */
function isHeir(old: TestResult, now: TestResult, own: TestEdits["pairs"]): boolean {
  if (isCaseOf(old, now)) return true;
  const isSameFile = old.file === now.file;
  // No text was found for it, so its name is all that there is to go by.
  if (own.length === 0) {
    return isSameFile ? titleOf(old.name) === titleOf(now.name) : old.name === now.name;
  }
  // Titles such as "works" repeat, so another test may have come to bear this one's.
  if (isSameFile && own.some((pair) => !pair.now || !isAlike(pair.old, pair.now))) return false;

  return own.some((pair) => {
    if (!pair.now || !isResultOf(pair.now, now)) return false;
    const caseOf = (name: string, title: string): string =>
      name.slice(name.lastIndexOf(title) + title.length);
    const oldCase = caseOf(old.name, pair.old.title);
    return oldCase === "" || oldCase === caseOf(now.name, pair.now.title);
  });
}

function titleOf(name: string): string | undefined {
  return name.split(/ > |::/).at(-1);
}
