// Whoever approves an issue reads it rendered. What they cannot see must not reach an agent.
import { withPlainLineEnds } from "../markdown.ts";
import { type Block, blocksOf } from "./blocks.ts";

/** A line of the original text; nothing where the whole of it was taken out. */
export type Line = string | undefined;

/** Marks where text was taken out. Markdown allows no NUL, so it cannot be the author's. */
const CUT = "\0";

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gu");
}

/** A terminal's colour code goes as a whole. */
const INVISIBLE =
  /(?![\n\t\0])(?:\p{Cc}\[[\d;]*m|[\p{Default_Ignorable_Code_Point}\p{Cc}\uFFF9-\uFFFB])/u;

/** Copied from a web page, these hold no-break spaces, and would mark no heading or list. */
const LINE_MARKS = /^[-*+#\d. \u00A0]+(?:\[.\]\u00A0)?/gm;

/** Invisible characters that change how their neighbours look. A run of them could hold a text. */
const SHAPING = anyOf(
  /\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?\u200D(?=\p{Extended_Pictographic})/u,
  /\p{Extended_Pictographic}(?:\uFE0E|\uFE0F)|[\d#*]\uFE0F\u20E3/u,
  // The flags of England, Scotland and Wales.
  /\u{1F3F4}\u{E0067}\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}/u,
  /\p{sc=Han}\p{Variation_Selector}|\p{sc=Mongolian}[\u180B-\u180F]/u,
  // Joiners in Persian, the Indic scripts and others that connect their letters.
  /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{DI}])[\p{L}\p{M}](?:\u200C|\u200D)/u,
);

/** A backtick opens a code span unless it is escaped or stands in a tag's attribute. */
const CODE_SPAN = /(?<!`)(?<ticks>`+)(?!`).*?(?<!`)\k<ticks>(?!`)/su;
const ESCAPE = /\\[\\`<]/u;
const TAG = /<[a-zA-Z][\w-]*(?:\s+[\w:-]+(?:="[^"<]*"|='[^'<]*')?)+\s*\/?>/u;
const COMMENT = /<!(?=--).*?(?:-->|$)/su;
const LINK_AS_COMMENT = /^ {0,3}\[[^\]\n]+\]: *(?:#|<>)(?: .*)?$/gm;

const INLINE = new RegExp(anyOf(ESCAPE, CODE_SPAN, TAG, COMMENT), "gsu");
const CHARACTERS = anyOf(SHAPING, new RegExp(`(${INVISIBLE.source})`, "u"));
const SPANS_AND_TEXT = new RegExp(anyOf(ESCAPE, CODE_SPAN, /[^`\\]+/u), "gsu");

export function withoutInvisible(text: string): string {
  return text.replace(CHARACTERS, (match, invisible) => (invisible ? "" : match));
}

/** Without comments and invisible characters. Code stays as it is. */
export function visibleLines(markdown: string): Line[] {
  const text = withPlainLineEnds(markdown).replaceAll(CUT, "\uFFFD");
  const parts: string[] = [];
  let inComment = false;
  for (const { kind, source } of partsOf(text)) {
    if (kind === "html") {
      // A comment left open in HTML hides everything until later HTML closes it.
      const html: string = inComment ? `<!--${source}` : source;
      inComment = commentsIn(html).some((comment) => !comment.endsWith("-->"));
      parts.push(withoutInvisible(html.replace(new RegExp(COMMENT, "gsu"), cut)));
    } else if (inComment) parts.push(cut(source));
    else if (kind === "code") parts.push(source);
    else parts.push(visibleProse(kind ? source : source.replace(LINK_AS_COMMENT, cut)));
  }
  return parts.join("\n").split("\n").map(remainder);
}

/** Closes the gaps that removed lines leave. */
export function joinLines(lines: Line[]): string {
  const kept: string[] = [];
  let afterGap = false;
  for (const line of lines) {
    const isSpareBlank: boolean = afterGap && line?.trim() === "" && !kept.at(-1)?.trim();
    afterGap = line === undefined || isSpareBlank;
    if (!afterGap) kept.push(line ?? "");
  }
  return kept.join("\n").trimEnd();
}

/** The whole text in order: its blocks, and the lines between them, which have no kind. */
function* partsOf(text: string): Generator<{ kind?: Block["kind"]; source: string }> {
  const lines = text.split("\n");
  let next = 0;
  for (const { kind, start, end } of blocksOf(text)) {
    if (next < start) yield { source: lines.slice(next, start).join("\n") };
    yield { kind, source: lines.slice(start, end).join("\n") };
    next = end;
  }
  if (next < lines.length) yield { source: lines.slice(next).join("\n") };
}

function commentsIn(html: string): string[] {
  return html.match(new RegExp(COMMENT, "gsu")) ?? [];
}

/** In a paragraph, a comment that is never closed is ordinary text. */
function visibleProse(source: string): string {
  const isComment = (text: string): boolean => text.startsWith("<!--") && text.endsWith("-->");
  return source
    .replace(LINE_MARKS, (marks) => marks.replaceAll("\u00A0", " "))
    .replace(INLINE, (match) => (isComment(match) ? cut(match) : match))
    .replace(SPANS_AND_TEXT, (match, ticks) => (ticks ? match : withoutInvisible(match)));
}

function cut(text: string): string {
  return text.replace(/[^\n]+/g, "").replace(/^/gm, CUT);
}

function remainder(line: string): Line {
  if (!line.includes(CUT)) return line;
  return line.replaceAll(CUT, "").trimEnd() || undefined;
}
