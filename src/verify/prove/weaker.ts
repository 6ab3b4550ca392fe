// Edits that leave a test less able to fail. No run shows these: both of its forms pass.
import type { WeakenedTest } from "../../contract/findings.ts";
import { lacking, type TestEdits } from "./test-edits.ts";
import { literalsIn, type Statement, type TestText, withoutStrings } from "./test-text.ts";

export type Weakening = Pick<WeakenedTest, "how" | "source" | "line">;

/** An assertion that allows one value. In Go, `got != want` is the condition of failing. */
const EXACT =
  /(?<!not\.?|greater\w*|less\w*|almost)(?:equal|same|_eq\b|\.eq\b|toBe\(|\.is\(|assertIs\()|(?<![<>=!])===?|^if .*!=|\bis (?!not\b)/i;

/** An assertion that many values meet. */
const LOOSE =
  /closeTo|approx|almost|truthy|defined\b|not_?(?:nil|null|none|equal|empty)|\.not\.|_ne\b|is not\b|greater|less|instance|typeof|anything|contain|include|\bin\b|\.ok\(|true\(|match|[^=-]>=?|<=?|!=|^assert(?:!?\(| )/i;

/** Above an assertion, these keep it from running. */
const SKIPS = [
  /^(?:if\b.*)?\breturn(?: (?:t\.end|done)\(\)| Ok\(\(\)\))?;?(?: \})?$/,
  /^(?:\} ?)?(?:if|while) ?\(?(?:false|False|0)\)? ?[{:]?$/,
  /^with (?:contextlib\.)?suppress\(/,
];

/** After an assertion, these keep its failure from counting. */
const SWALLOWS = /\bcatch\b[^{]*\{ ?\}$|^except(?: (?:AssertionError|Exception))?:(?: pass)?$/;
const CATCHES = /^(?:\} ?)?catch\b.*\{$|^except\b.*:$/;
const FAILS_AGAIN = /\b(?:throw|raise|fail|reject|done)\b/i;

const CONDITION = /^if\b.*[{:]$/;
const EXPECTS_ERROR = /throw|reject|raises/i;

/** In the place of an assertion, these hold whatever the code does. */
const ALWAYS_HOLDS = [
  /\|\| ?true\b|\btrue ?\|\||\bor True\b|\bTrue or\b|&& ?false\b|\bfalse ?&&/,
  /(?:equal|_eq!)\w*\(([^,"]+), \1\)|\bexpect\(([^"]+)\)\.to(?:Be|Equal)\(\2\)/i,
  /\b(?:assert|ok|assertTrue)!?[( ]true\)?;?$/i,
  /^expect\((?!.*\)\.).*\);$/,
];

const PRINTS = /\b(?:console\.\w+|Logf?|print\w*!?)\(/i;
const TABLE_ROW = /^[[({].*[\])}],$/;

/** What the edited files have gained. An assertion that is among it has only moved. */
export interface Gains {
  assertions: Statement[];
  literals: Set<string>;
}

export function gainsOf({ pairs, now }: TestEdits): Gains {
  const formerly = new Map(pairs.map((pair) => [pair.now, pair.old]));
  const gained = (part: "lines" | "assertions"): Statement[] =>
    now.flatMap((test) => lacking(test[part], formerly.get(test)?.[part] ?? []));
  const literals = gained("lines").flatMap(({ text }) => literalsIn(text));
  return { assertions: gained("assertions"), literals: new Set(literals) };
}

export function weakeningOf(old: TestText, now: TestText, gains: Gains): Weakening | undefined {
  const edit = {
    gone: lacking(lacking(old.assertions, now.assertions), gains.assertions),
    added: lacking(now.assertions, old.assertions),
    oldLines: lacking(old.lines, now.lines),
    newLines: lacking(now.lines, old.lines),
  };
  const disarming = now.title === "" ? undefined : disarmingIn(old, now, edit);
  if (disarming) return { how: "disarmed", source: disarming.text, line: disarming.line };

  const dropped = droppedAssertion(edit, gains) ?? droppedRow(edit, gains);
  if (dropped) return { how: "fewer-assertions", source: dropped.text, line: now.line };

  const vaguer = edit.added.find((one) => edit.gone.some((gone) => takesAnyError(gone, one)));
  if (vaguer) return { how: "loosened", source: edit.gone[0]?.text, line: vaguer.line };

  const exact = edit.gone.filter(isExact);
  const loose = edit.added.find((one) => !isExact(one) && LOOSE.test(withoutStrings(one.text)));
  if (!loose || exact.length <= edit.added.filter(isExact).length) return undefined;
  return { how: "loosened", source: exact[0]?.text, line: loose.line };
}

/** The assertions that a test has lost and gained, and its lines likewise. */
type Edit = Record<"gone" | "added" | "oldLines" | "newLines", Statement[]>;

function disarmingIn(old: TestText, now: TestText, edit: Edit): Statement | undefined {
  const keys = new Set(old.assertions.map(({ key }) => key));
  const kept = now.assertions.filter(({ key }) => keys.has(key));
  return edit.newLines.find(({ line, text }) => {
    const code = withoutStrings(text);
    const isReplacement = edit.gone.length > 0 && edit.added.some((one) => one.text.includes(text));
    if (isReplacement && [SWALLOWS, ...ALWAYS_HOLDS].some((sign) => sign.test(code))) return true;
    if (SWALLOWS.test(code) || (CATCHES.test(code) && !failsAgain(line, edit))) {
      return kept.some((one) => one.line < line && isInTry(one, edit));
    }
    const isNewCondition =
      CONDITION.test(code) && !edit.oldLines.some((one) => CONDITION.test(one.text));
    if (isNewCondition && kept.some((one) => one.line === line + 1)) return true;
    return SKIPS.some((sign) => sign.test(code)) && kept.some((one) => one.line > line);
  });
}

function failsAgain(from: number, { newLines }: Edit): boolean {
  return newLines.some(({ line, text }) => line > from && FAILS_AGAIN.test(withoutStrings(text)));
}

/** It still expects an error, but no longer says which. */
function takesAnyError(old: Statement, now: Statement): boolean {
  if (!EXPECTS_ERROR.test(withoutStrings(old.text))) return false;
  const start = now.key.replace(/(?:(?:Base)?Exception)?\)+:?$/, "");
  const rest = old.key.startsWith(start) ? old.key.slice(start.length) : "";
  return rest.length > 0 && /[\w"]/.test(rest) && old.key !== now.key;
}

function isInTry({ line }: Statement, { newLines }: Edit): boolean {
  return newLines.some((one) => one.line < line && /^try\b/.test(one.text));
}

/** Assertions that became a table or a helper's calls still have their values somewhere. */
function droppedAssertion({ gone, added, newLines }: Edit, gains: Gains): Statement | undefined {
  if (gone.length <= added.length) return undefined;
  return gone.find(({ text, key }) => {
    const mayCheck = newLines.some((line) => !PRINTS.test(line.text) && !key.includes(line.key));
    const values = literalsIn(text);
    const hasHeir = mayCheck && (values.length > 0 || gains.assertions.length > 0);
    return !hasHeir || !values.every((value) => gains.literals.has(value));
  });
}

/** The cases of a table often have no names, so no run shows that one is gone. */
function droppedRow({ oldLines, newLines }: Edit, gains: Gains): Statement | undefined {
  const isRow = ({ text }: Statement): boolean => TABLE_ROW.test(text);
  const rows = oldLines.filter(isRow);
  if (rows.length <= newLines.filter(isRow).length) return undefined;
  return rows.find(({ text }) => literalsIn(text).some((value) => !gains.literals.has(value)));
}

function isExact({ text }: Statement): boolean {
  const code = withoutStrings(text);
  return EXACT.test(code) && !/typeof |\btype\(|approx/.test(code);
}
