import { stripVTControlCharacters } from "node:util";

/** Drops colour codes, control characters and the marks that reorder text on screen. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "");
}

export function oneLine(text: string, limit = 300): string {
  return head(printable(text).replace(/\s+/g, " ").trim(), limit);
}

export function head(text: string, limit: number): string {
  return text.length <= limit ? text : `${whole(text.slice(0, limit - 1))}…`;
}

export function tail(text: string, limit: number): string {
  return text.length <= limit ? text : `…${whole(text.slice(text.length + 1 - limit))}`;
}

/** A cut can leave half of a surrogate pair. */
function whole(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "");
}

/** The source of a pattern that matches exactly this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 120) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${(minutes / 60).toFixed(1)} h`;
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
}

/**
 * Rewords what GitHub would act on in a commit message: closing an issue and skipping CI.
 * Titles and reports need it too, code spans included, since a squash merge commits them.
 */
export function defuse(text: string): string {
  return text
    .replace(
      /\b(close[sd]?|fix(?:e[sd])?|resolve[sd]?)([:\s]+)(?=(?:[\w.-]+\/[\w.-]+)?#\d|GH-\d|https?:\S{1,300}\/(?:issues|pull)\/\d)/gi,
      "$1$2issue ",
    )
    .replace(/\[((?:skip|no)\s+(?:ci|actions)|(?:ci|actions)\s+skip)\]/gi, "($1)")
    .replace(/skip-checks:/gi, "skip-checks -");
}

/** One line that is safe as a commit subject, a trailer's value or a title. */
export function headline(text: string, limit: number): string {
  const line = defuse(oneLine(text, 2000)).replace(/(?<![\w`])@[\w/-]+/g, "`$&`");
  // A cut inside the backticks would free the mention again.
  return head(line, limit).replace(/`@[\w/-]*…$/, "…");
}

/** Models fill an empty list with "None", or with praise. */
export function saysSomething(remark: string): boolean {
  const empty =
    /^(|-+|none|n\/?a|nothing( \w+){0,3}|no( \w+)? (caveats|concerns|issues|notes|problems)( \w+){0,2}|ok(ay)?|lgtm|pass(ed|es)?|approved|fine|(all |(it |the \w+ )?looks? )?(good|correct|fine|right)( to me)?)$/i;
  return remark.split(/[.!,;]/).some((clause) => !empty.test(clause.trim()));
}

export function short(commit: string): string {
  return commit.slice(0, 7);
}
