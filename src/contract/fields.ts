// Schemas for values as people and models really write them.
import * as z from "zod";

/** YAML reads `true` and `7` as a boolean and a number, where a command or an id was meant. */
export const Text = z.preprocess(
  (value) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value),
  z.string().trim(),
);

export const FilledText = Text.refine((text) => text !== "", "must not be empty");

const CURLY_QUOTE = /^[“”„‘’]/;
const STRAIGHT_QUOTES = "must be in straight quotes, not curly ones";

/** A command, or nothing. */
export const Script = Text.refine((text) => !text.includes("\0"), "must not hold a NUL character")
  .refine((text) => !/^[\w./-]+\u00A0/.test(text), "has a no-break space; type its spaces again")
  .refine((text) => !CURLY_QUOTE.test(text), STRAIGHT_QUOTES);

export const ShellCommand = Script.refine((text) => text !== "", "must not be empty");

/** The title and the pattern go into the config's reference and JSON Schema. */
export function matching(title: string, pattern: RegExp, remedy: string): z.ZodType<string> {
  return Text.refine((text) => pattern.test(text), remedy).meta({ title, pattern: pattern.source });
}

export const Name = matching(
  "name",
  /^[A-Za-z0-9][\w.:-]{0,63}$/,
  "must be up to 64 letters, digits, dots, colons, dashes or underscores",
);

export function numeric(schema: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(
    (value) =>
      typeof value === "string" && /^(\d+(\.\d*)?|\.\d+)$/.test(value) ? Number(value) : value,
    schema,
  );
}

/** One item may stand for a list of one. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

export const Glob = FilledText.transform((glob) => glob.replace(/^(\.?\/)+|(?<!\/)\/+$/g, ""))
  .refine((glob) => glob !== "" && glob !== ".", 'names no file; write "**" for all of them')
  .refine((glob) => !glob.startsWith("!"), "cannot be negated; list the paths that are meant")
  .refine((glob) => !glob.split("/").includes(".."), "must stay inside the repository")
  .refine((glob) => !/\\[\w*]/.test(glob), "must separate folders with /")
  .refine((glob) => !/, |\n/.test(glob), 'must be one glob; write several as ["a/**", "b/**"]')
  .refine((glob) => !CURLY_QUOTE.test(glob), STRAIGHT_QUOTES)
  .meta({ title: "glob" });

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000 };

const DURATION = /^(\d+(?:\.\d+)?) ?([smhSMH])$/;

/** In milliseconds. */
export const DurationOrZero = Text.transform((text) => {
  const [, amount, unit = ""] = DURATION.exec(text.toLowerCase()) ?? [];
  return Number(amount) * (UNIT_MS[unit] ?? Number.NaN);
})
  .refine((ms) => ms <= 120 * 3_600_000, "must be like 90s, 20m or 2h, up to 120h")
  .meta({ title: "duration", pattern: DURATION.source });

export const Duration = DurationOrZero.refine((ms) => ms > 0, "must be more than 0s");

const UNIT_BYTES: Record<string, number> = { mb: 2 ** 20, gb: 2 ** 30 };

const SIZE = /^(\d+(?:\.\d+)?) ?([mgMG][bB])$/;

/** In bytes. */
export const Size = Text.transform((text) => {
  const [, amount, unit = ""] = SIZE.exec(text.toLowerCase()) ?? [];
  return Math.round(Number(amount) * (UNIT_BYTES[unit] ?? Number.NaN));
})
  .refine((bytes) => bytes > 0, "must be like 512mb or 8gb")
  .meta({ title: "size", pattern: SIZE.source });

const YES_OR_NO: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

export const Switch = z.preprocess((value) => YES_OR_NO[wordOf(value)] ?? value, z.boolean());

/** One of `names`, in any letter case. */
export function oneOf<const Names extends readonly [string, ...string[]]>(
  names: Names,
): z.ZodType<Names[number]> {
  return z.preprocess(wordOf, z.enum(names));
}

function wordOf(value: unknown): string {
  return typeof value === "string" ? value.trim().toLowerCase() : "";
}
