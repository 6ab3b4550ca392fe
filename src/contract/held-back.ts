// A second set of tests, which no worker sees before it lands, and the words that would give it away.
import * as z from "zod";
import { escapeRegExp } from "./text.ts";

export const HeldBack = z.object({
  files: z.array(z.string()),
  check: z.string(),
  /** Text that only these files hold. It is taken out of what other agents tell a worker. */
  phrases: z.array(z.string()),
});
export type HeldBack = z.infer<typeof HeldBack>;

const MOST_PHRASES = 500;
const LONGEST_PHRASE = 500;
const SHORTEST_LINE = 12;

const LITERAL = /(["'`])((?:\\.|(?!\1)[^\\])*)\1/g;
/** A long number, or a name that is no ordinary word. */
const RARE_WORD = /\b(\d{3,}|(?=\w*(\d|_|[a-z][A-Z]|[A-Z]{4}))\w{6,})\b/g;

/** The lines, inputs and names among `lines` that `known` does not hold, longest first. */
export function phrasesIn(lines: string[], known: string): string[] {
  const candidates = lines
    .map((line) => line.trim().slice(0, LONGEST_PHRASE))
    .flatMap((line) => [
      ...(line.length >= SHORTEST_LINE ? [line] : []),
      ...Array.from(line.matchAll(LITERAL), ([, , text = ""]) => text).filter(isTelling),
      ...(line.match(RARE_WORD) ?? []),
    ]);
  const phrases = [...new Set(candidates)].filter((phrase) => !known.includes(phrase));
  return phrases.slice(0, MOST_PHRASES).sort((a, b) => b.length - a.length);
}

function isTelling(text: string): boolean {
  return text.length >= 3 && /[\p{L}\p{N}]/u.test(text);
}

/** The same value, with each phrase taken out of every string in it. */
export function conceal<Value>(phrases: string[], value: Value): Value {
  if (phrases.length === 0 || value === undefined) return value;
  const any = phrases.map(escapeRegExp).join("|");
  // Not inside a longer word: the input "cat" says nothing about "concatenate".
  const pattern = new RegExp(`(?!(?<=\\w)\\w)(${any})(?!(?<=\\w)\\w)`, "g");
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === "string" ? part.replace(pattern, "[held back]") : part,
  );
}
