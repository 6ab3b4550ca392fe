import MarkdownIt, { type Token } from "markdown-it";
import { pathsIn } from "../../contract/grant.ts";
import { withPlainLineEnds } from "../../contract/markdown.ts";
import { isMarked } from "../api/marker.ts";

export type SlashCommand =
  | { kind: "retry"; guidance?: string; usd?: number; allow?: string[] }
  | { kind: "reproduce"; guidance?: string; usd?: number }
  | { kind: "update"; usd?: number }
  | { kind: "answer"; text: string }
  | { kind: "stop" }
  | { kind: "brainstorm" }
  | { kind: "go" }
  | { kind: "prove" }
  | { kind: "status" }
  /** `mistake` says what was wrong with a command that could not be read. */
  | { kind: "help"; mistake?: string };

/** A command that is answered without the loop. */
export type Query = Extract<SlashCommand, { kind: "status" | "help" }>;

const PREFIX = /^[^\S\n]*\/ralph(?![\w/.-])/gim;

/** Marks off the offset of a `/ralph`. It is a private-use character, which Markdown ignores. */
const TAG = "\uE000";

// Anyone can write a comment, so only what can hide a command is parsed.
const UNUSED = ["emphasis", "entity", "link", "table"];
const parser = new MarkdownIt({ html: true }).disable(UNUSED);
const parserInHtml = new MarkdownIt({ html: true }).disable([...UNUSED, "html_block"]);

/** HTML's own comments, code and quotes. */
const NOT_PROSE = /<!--.*?(?:-->|$)|<(pre|code|blockquote|script|style)\b.*?(?:<\/\1>|$)/gis;

/** The first command at the start of a line, outside quotes, code and HTML comments. */
export function readCommand(comment: string): SlashCommand | undefined {
  if (isMarked(comment)) return undefined;
  const text = withPlainLineEnds(comment);
  const end = endOfFirstPrefix(text);
  return end === undefined ? undefined : interpret(text.slice(end));
}

/** The parser keeps no offsets, so each `/ralph` has its offset written after it before parsing. */
function endOfFirstPrefix(text: string): number | undefined {
  const tagged = text
    .replaceAll(TAG, "\uFFFD")
    .replace(PREFIX, (prefix, start: number) => prefix + TAG + (start + prefix.length) + TAG);
  if (!tagged.includes(TAG)) return undefined;
  return firstTagIn(parser.parse(tagged, {}));
}

function firstTagIn(tokens: Token[]): number | undefined {
  let quotes = 0;
  for (const token of tokens) {
    if (token.tag === "blockquote") quotes += token.nesting;
    const offset = quotes === 0 ? tagIn(token) : undefined;
    if (offset !== undefined) return offset;
  }
  return undefined;
}

function tagIn({ type, content, children }: Token): number | undefined {
  // A block of HTML runs to the next blank line, so it takes in the line after a pasted image.
  if (type === "html_block") {
    return firstTagIn(parserInHtml.parse(content.replace(NOT_PROSE, "<br>"), {}));
  }
  const prose = children?.find((child) => child.type === "text" && child.content.includes(TAG));
  return prose && Number(prose.content.split(TAG)[1]);
}

function interpret(afterPrefix: string): SlashCommand {
  const [, word = "", rest = ""] = /^(?:[^\S\n]|[:,])*(\S*)(.*)$/s.exec(afterPrefix) ?? [];
  const kind = word.toLowerCase().replace(/[.,:;!]$/, "");
  switch (kind) {
    case "retry":
    case "reproduce":
      return readTerms(kind, rest.trim());
    case "update":
      return readUpdate(rest);
    case "allow":
      return readAllow(rest);
    case "answer":
      return rest.trim() ? { kind, text: rest.trim() } : mistaken("The answer is empty.");
    case "stop":
    case "brainstorm":
    case "go":
    case "prove":
    case "status":
    case "help":
      return { kind };
    case "":
      return { kind: "help" };
    default:
      return mistaken(`Ralph has no command "${word.slice(0, 40)}".`);
  }
}

function readTerms(kind: "retry" | "reproduce" | "update", text: string): SlashCommand {
  const [, cap, guidance = text] = /^usd *= *(\S*)\s*(.*)$/is.exec(text) ?? [];
  const command = { kind, ...(guidance && { guidance }) };
  if (cap === undefined) return command;

  const usd = Number(/^\$?(\d*\.?\d+)[.,;]?$/.exec(cap)?.[1]);
  if (usd > 0 && Number.isFinite(usd)) return { ...command, usd };
  return mistaken("The cap must be a number of dollars above 0, as in usd=20.");
}

/** "/ralph update the docs" asks for a change, and must not be answered with a merge. */
function readUpdate(text: string): SlashCommand {
  const [line = ""] = text.split("\n");
  const command = readTerms("update", line.trim());
  if (!("guidance" in command)) return command;
  return mistaken("An update only merges the base. For a change, use /ralph retry with guidance.");
}

/** The paths end with their line, so that a word of thanks under them is not taken for one. */
function readAllow(text: string): SlashCommand {
  const [line = ""] = text.split("\n");
  const allow = pathsIn(line);
  if (allow.length > 0) return { kind: "retry", allow };
  return mistaken("Name the files to allow, as in /ralph allow tsconfig.json.");
}

function mistaken(mistake: string): SlashCommand {
  return { kind: "help", mistake };
}
