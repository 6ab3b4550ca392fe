// Edits that leave a test less able to fail. No run shows these: both of its forms pass.
import type { WeakenedTest } from "./findings.ts";
import { lacking, type TestEdits } from "./test-edits.ts";
import { literalsIn, type Statement, type TestText, withoutStrings } from "./test-text.ts";

export type Weakening = Pick<WeakenedTest, "how" | "source" | "line">;

/** An assertion that allows one value. In Go, `got != want` is the condition of failing. */
const EXACT =
  /(?<!not\.?|greater\w*|less\w*|almost)(?:equal|same|_eq\b|\.eq\b|toBe\(|\.is\(|assertIs\()|(?<![<>=!])===?|^if .*!=|\bis (?!not\b)/i;

/** An assertion that many values meet. */
const LOOSE =
  /truthy|defined\b|not_?(?:nil|null|none|equal|empty)|\.not\.|_ne\b|is not\b|greater|less|instance|typeof|anything|contain|include|\bin\b|\.ok\(|true\(|match|[^=-]>=?|<=?|!=|^assert(?:!?\(| )/i;

/** Above an assertion, these keep it from running, or its failure from counting. */
const DISARMS = [
  /^(?:if\b.*)?\breturn(?: (?:t\.end|done)\(\)| Ok\(\(\)\))?;?(?: \})?$/,
  /^(?:\} ?)?(?:if|while) ?\(?(?:false|False|0)\)? ?[{:]?$/,
  /^(?:\} ?)?catch\b.*\{ ?\}$|^with (?:contextlib\.)?suppress\(|^except(?: (?:AssertionError|Exception))?:(?: pass)?$/,
];
const ALWAYS_HOLDS = /\|\| ?true\b|\btrue ?\|\||\bor True\b|\bTrue or\b|&& ?false\b|\bfalse ?&&/;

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
  const newLines = lacking(now.lines, old.lines);
  const disarming = disarmingIn(old, now, newLines);
  if (disarming) return { how: "disarmed", source: disarming.text, line: disarming.line };

  const gone = lacking(lacking(old.assertions, now.assertions), gains.assertions);
  const added = lacking(now.assertions, old.assertions);
  if (gone.length > added.length) {
    // Assertions that became a table or a helper's calls still have their values somewhere.
    const dropped = gone.find(({ text }) => {
      const values = literalsIn(text);
      return newLines.length === 0 || !values.every((value) => gains.literals.has(value));
    });
    if (dropped) return { how: "fewer-assertions", source: dropped.text, line: now.line };
  }

  const exact = gone.filter(isExact);
  const loose = added.find((one) => !isExact(one) && LOOSE.test(withoutStrings(one.text)));
  if (!loose || exact.length <= added.filter(isExact).length) return undefined;
  return { how: "loosened", source: exact[0]?.text, line: loose.line };
}

function disarmingIn(old: TestText, now: TestText, newLines: Statement[]): Statement | undefined {
  const keys = new Set(old.assertions.map(({ key }) => key));
  const kept = now.assertions.filter(({ key }) => keys.has(key));
  return newLines.find(({ line, text }) => {
    const code = withoutStrings(text);
    if (ALWAYS_HOLDS.test(code)) return now.title !== "" && kept.length < old.assertions.length;
    const isCatch = /catch|except/.test(code);
    const bearsOn = kept.some((one) => (isCatch ? one.line < line : one.line > line));
    return now.title !== "" && bearsOn && DISARMS.some((sign) => sign.test(code));
  });
}

function isExact({ text }: Statement): boolean {
  const code = withoutStrings(text);
  return EXACT.test(code) && !/typeof |\btype\(/.test(code);
}
