// Which of the base's tests no longer run on the head, and which only go by another name.
import { passedIn, type TestResult, without } from "../../contract/test-result.ts";
import { isCaseOf } from "../removed-tests.ts";
import { isResultOf, type TestEdits } from "./test-edits.ts";

export interface Fates {
  lost: TestResult[];
  skipped: TestResult[];
  renamed: { from: TestResult; to: TestResult }[];
}

/** `before` and `after` are what one check reported on the base and on the head. */
export function fatesOf(before: TestResult[], after: TestResult[], edits: TestEdits): Fates {
  const running = after.filter(({ status }) => status !== "skipped");
  const gained = new Set(without(passedIn(after), passedIn(before)));
  const fates: Fates = { lost: [], skipped: [], renamed: [] };

  for (const test of without(passedIn(before), running)) {
    const heir = [...gained].find((other) => isHeir(test, other, edits));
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

function isHeir(old: TestResult, now: TestResult, { pairs }: TestEdits): boolean {
  if (isCaseOf(old, now)) return true;
  const own = pairs.filter((pair) => isResultOf(pair.old, old));
  // No text was found for it, so its title is all that there is to go by.
  if (own.length === 0) return titleOf(old.name) === titleOf(now.name);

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
