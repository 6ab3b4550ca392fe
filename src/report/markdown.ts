// Words from users, agents and tests enter Markdown only through this file.
import { defuse, head, oneLine, printable } from "../contract/text.ts";

/** A word or a simple code span, apart from the punctuation around it. */
const WORD = /([("']*)(`[^`]+`|\S+?)([.,:;!?)"']*)(?= |$)/g;

// GitHub finds these in the rendered text, where a backslash is long gone. Only code is left alone.
const LIVE_WORDS = [
  /@/, // a mention or an address
  /#\d|GH-\d/i, // an issue
  /\b(?=[a-f]*\d)[\da-f]{7,40}\b/i, // a commit
  /:\/\/|www\./i, // a link
  /:[\w+-]+:/, // an emoji, some of which are images
  /\$(?!\d)/, // mathematics
  /`/, // a stray backtick, which could pair with one of ours
];

/** One line of prose that reads as it was written, code spans included, and does nothing. */
export function text(words: string, limit = 300): string {
  return plainLine(words, limit)
    .replace(WORD, (word: string, before: string, core: string, after: string) => {
      const spanned = /^`([^`]+)`$/.exec(core)?.[1]?.trim();
      if (spanned) return before + span(spanned) + after;
      return LIVE_WORDS.some((live) => live.test(word))
        ? before + span(core) + after
        : escaped(word);
    })
    .replace(/^[-+=#>:/]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** A name, path or command. */
export function code(words: string, limit = 200): string {
  const line = plainLine(words, limit);
  return line && span(line);
}

/** Its fence is longer than any run of backticks in it, so nothing in it can close the block. */
export function codeBlock(language: string, content: string): string {
  const lines = defuse(printable(content)).trimEnd();
  const longest = Math.max(2, ...(lines.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${lines}\n${fence}`;
}

/** Someone's longer words, with their lines kept. */
export function quote(words: string, limit = 2000): string {
  return head(printable(words).trim(), limit)
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph) => paragraph.split("\n").map((line) => `> ${text(line, limit)}`))
    .map((lines) => lines.join("  \n"))
    .join("\n>\n");
}

/** A reason or an error: the first line is the point, and the rest is quoted under it. */
export function message(words: string, limit = 2000): string {
  const [first = "", ...rest] = printable(words).trim().split("\n");
  return paragraphs(text(first, limit), quote(rest.join("\n"), limit));
}

export function bold(markdown: string): string {
  return markdown && `**${markdown}**`;
}

export function link(label: string, url: string | undefined): string {
  return url ? `[${label}](${url})` : label;
}

/** `encodeURIComponent` throws on half a surrogate pair, and keeps the brackets that end a link. */
export function urlEncoded(segment: string): string {
  return encodeURIComponent(segment.replace(/\p{Surrogate}/gu, "\uFFFD"))
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
}

export function row(...cells: string[]): string {
  return `| ${cells.map(cell).join(" | ")} |`;
}

export function tableHead(...titles: string[]): string {
  return `${row(...titles)}\n|${":-|".repeat(titles.length)}`;
}

/** Never a bare dash, which would make a heading of the line above it. */
export function bullet(markdown: string): string {
  return `- ${markdown || "(empty)"}`;
}

/** The first few, and how many are left out. */
export function few(items: string[], most = 10): string {
  const more = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + more;
}

/** The same for names, paths or commands, each of them as code. */
export function fewNames(names: string[], most?: number): string {
  const spans = names.map((name) => code(name));
  return few(spans, most);
}

/** What a condition such as `isShown && markdown` leaves. */
export type Maybe = string | false | undefined;

export function present(parts: Maybe[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

export function paragraphs(...blocks: Maybe[]): string {
  return present(blocks).join("\n\n");
}

function plainLine(words: string, limit: number): string {
  // GitHub's parser takes no more than 80 backticks as a fence, and ours must outrun any inside.
  return defuse(oneLine(words, limit)).replace(/`{20,}/g, "```…");
}

function escaped(word: string): string {
  return word
    .replace(/[\\*~[\]<]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&")
    .replaceAll("|", "&vert;");
}

function span(line: string): string {
  const longestRun = Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  const padding = longestRun > 0 ? " " : "";
  return fence + padding + line + padding + fence;
}

/** A pipe ends a cell even in code. A word joiner keeps a backslash from undoing its escape. */
function cell(markdown: string): string {
  return markdown.replaceAll("\\|", "\\\u2060|").replaceAll("|", "\\|");
}
