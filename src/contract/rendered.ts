// What a reader of rendered Markdown is shown besides code: prose, links and images.
import MarkdownIt, { type Token } from "markdown-it";

export interface Piece {
  /** The value of a link or an image is its address. */
  kind: "prose" | "link" | "image";
  value: string;
}

const parser = new MarkdownIt({ html: true });

const HTML_COMMENT = /<!--.*?(?:-->|$)/gs;
const HTML_TAG = /(<\/?[a-z][^<>]*>)/i;
const CODE_TAGS = ["pre", "code", "script", "style"];
const ADDRESS = /\s(?:src|href)=(?:"([^"]*)"|'([^']*)'|([^\s>]+))/i;

/** In the order of the text. */
export function piecesOf(markdown: string): Piece[] {
  const tokens = parser.parse(markdown, {}).flatMap((token) => token.children ?? token);
  const pieces: Piece[] = [];
  const isIn = { code: false, link: false };
  for (const part of tokens.flatMap((token, i) => partsOf(token, tokens[i + 1]))) {
    if ("edge" in part) isIn[part.edge] = part.opens;
    // A link's words are no prose: in `[#57](elsewhere)`, only the address says what is meant.
    else if (!isIn.code && !(isIn.link && part.kind === "prose")) pieces.push(part);
  }
  return pieces;
}

export function imagesIn(markdown: string): string[] {
  return piecesOf(markdown).flatMap(({ kind, value }) => (kind === "image" ? value : []));
}

/** A link, and HTML's code, can open in one token and close in another. */
type Part = Piece | { edge: "code" | "link"; opens: boolean };

function partsOf(token: Token, next: Token | undefined): Part[] {
  switch (token.type) {
    case "text":
      return [{ kind: "prose", value: token.content }];
    case "image":
      return [{ kind: "image", value: token.attrGet("src") ?? "" }];
    case "link_open":
      // A link with no text cannot be seen.
      if (next?.type === "link_close") return [];
      return linkTo(token.attrGet("href") ?? "");
    case "link_close":
      return [{ edge: "link", opens: false }];
    case "html_block":
    case "html_inline":
      return token.content.replace(HTML_COMMENT, "").split(HTML_TAG).flatMap(partsOfHtml);
    default:
      return [];
  }
}

/** `html` is one tag, or the text between two. */
function partsOfHtml(html: string): Part[] {
  if (!HTML_TAG.test(html)) return [{ kind: "prose", value: html }];
  const [, slash, name = ""] = /^<(\/?)([\w-]+)/.exec(html.toLowerCase()) ?? [];
  if (CODE_TAGS.includes(name)) return [{ edge: "code", opens: !slash }];
  if (name === "a") return slash ? [{ edge: "link", opens: false }] : linkTo(addressIn(html));
  return name === "img" ? [{ kind: "image", value: addressIn(html) }] : [];
}

function linkTo(address: string): Part[] {
  return [
    { kind: "link", value: address },
    { edge: "link", opens: true },
  ];
}

function addressIn(tag: string): string {
  return parser.utils.unescapeAll(ADDRESS.exec(tag)?.slice(1).find(Boolean) ?? "");
}
