// The block structure of an issue. Anyone can write an issue, and mdast's parser takes quadratic
// time on long lists and runs of emphasis, so this uses markdown-it with inline parsing off.
import MarkdownIt from "markdown-it";

export interface Block {
  kind: "code" | "html" | "heading" | "paragraph";
  /** Its lines, from 0. `end` is the first line after it. */
  start: number;
  end: number;
  /** Without fences, heading marks and the indentation of lists and quotes. */
  content: string;
  /** Of a fence, in lower case. Indented code has none. */
  language?: string;
  /** A quote is someone else's words. */
  quoted: boolean;
  opensListItem: boolean;
  /** How many list items it stands in. */
  depth: number;
  /** Of a heading, from 1 to 6. */
  level?: number;
}

const parser = new MarkdownIt({ html: true }).disable(["inline", "table"]);

const KINDS: Record<string, Block["kind"]> = {
  fence: "code",
  code_block: "code",
  html_block: "html",
  heading_open: "heading",
  paragraph_open: "paragraph",
};

export function blocksOf(markdown: string): Block[] {
  const tokens = parser.parse(markdown, {});
  const blocks: Block[] = [];
  let quotes = 0;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.tag === "blockquote") quotes += token.nesting;
    if (token.tag === "li") depth += token.nesting;
    const kind = KINDS[token.type];
    if (!kind || !token.map) continue;
    blocks.push({
      kind,
      start: token.map[0],
      end: token.map[1],
      content: (token.nesting === 1 ? tokens[index + 1] : token)?.content ?? "",
      language: token.type === "fence" ? firstWord(token.info) : undefined,
      quoted: quotes > 0,
      opensListItem: tokens[index - 1]?.type === "list_item_open",
      depth,
      level: kind === "heading" ? Number(token.tag.slice(1)) : undefined,
    });
  }
  return blocks;
}

function firstWord(text: string): string {
  return text.toLowerCase().match(/\S+/)?.[0] ?? "";
}
