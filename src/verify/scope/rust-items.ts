// Cuts Rust source into its items, reading comments and literals as the compiler does.

export interface Token {
  text: string;
  start: number;
  end: number;
}

/** An item, a comment that stands alone, or the line that opens or closes a module. */
export interface Item {
  /** With the space, comments and attributes before it. Those of all items add up to the file. */
  text: string;
  /** The modules around it, like `a::b`. */
  module: string;
  /** For a module or a function. */
  name?: string;
  /**
   * `test`: a test function, or a module that only a test build has.
   * `helper`: any other item that only a test build has.
   * `end`: the end of its module, or of the file.
   */
  kind: "code" | "test" | "helper" | "end";
}

const LITERALS = [
  /[bc]?r(#*)"[\s\S]*?"\1/,
  /[bc]?"[^"\\]*(?:\\[\s\S][^"\\]*)*"/,
  /b?'(?:\\(?:u\{\w*\}|x\w\w|.)|[^\\'])'/,
];
const LITERAL = `(?:${LITERALS.map(({ source }) => source).join("|")})\\p{XIDC}*`;
const TOKEN = new RegExp(`//[^\\n]*|/\\*|${LITERAL}|'?\\p{XIDC}+|\\S`, "gu");

const ONLY_IN_TESTS = /^#\[cfg\((test|all\((test,.*|[^()]*,test)\))\)\]$/;
// Any other attribute named `test` might leave its function in the real build.
const TEST_ATTRIBUTE = /^#\[(test|tokio::test(\(.*\))?)\]$/;
const HEADER = /^(?:pub (?:\( [^)]*\) )?)?(?:async )?(mod|fn) (\S+) (\S)/;

export function isComment({ text }: Token): boolean {
  return /^\/[/*]/.test(text);
}

export function tokensIn(source: string): Token[] {
  const tokens: Token[] = [];
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    if (match[0] === "/*") pattern.lastIndex = endOfComment(source, match.index);
    const [start, end] = [match.index, pattern.lastIndex];
    tokens.push({ text: source.slice(start, end), start, end });
  }
  return tokens;
}

/** Block comments nest. */
function endOfComment(source: string, start: number): number {
  let depth = 0;
  for (const { 0: mark, index } of source.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark === "/*" ? 1 : -1;
    if (depth === 0) return start + index + mark.length;
  }
  return source.length;
}

/** It looks inside modules, and not inside functions or macros. */
export function itemsIn(source: string): Item[] {
  const tokens = tokensIn(source);
  const items: Item[] = [];
  const modules: string[] = [];
  let offset = 0;

  for (let i = 0; i < tokens.length; ) {
    const { next, opens, ...item } = readItem(source, tokens, i);
    const end = tokens[next - 1]?.end ?? source.length;
    items.push({ ...item, text: source.slice(offset, end), module: modules.join("::") });
    if (opens) modules.push(opens);
    if (item.kind === "end") modules.pop();
    [i, offset] = [next, end];
  }
  return [...items, { kind: "end", text: source.slice(offset), module: "" }];
}

type Reading = Pick<Item, "kind" | "name"> & { next: number; opens?: string };

function readItem(source: string, tokens: Token[], start: number): Reading {
  const textAt = (i: number): string => tokens[i]?.text ?? "";
  const afterComments = endOfLoneComments(source, tokens, start);
  if (afterComments > start) return { kind: "code", next: afterComments };
  if (textAt(start) === "}") return { kind: "end", next: start + 1 };

  const attributes: string[] = [];
  let at = start;
  for (let token = tokens[at]; token; token = tokens[at]) {
    if (token.text !== "#" && !isComment(token)) break;
    const next = isComment(token) ? at + 1 : endOf(tokens, at, "]");
    if (token.text === "#" && textAt(at + 1) === "!") return { kind: "code", next };
    attributes.push(joined(tokens.slice(at, next), ""));
    at = next;
  }

  const [header = "", keyword, name, mark] = HEADER.exec(joined(tokens.slice(at, at + 16))) ?? [];
  const isTestOnly = attributes.some((attribute) => ONLY_IN_TESTS.test(attribute));
  if (keyword === "mod" && mark === "{" && !isTestOnly) {
    return { kind: "code", name, opens: name, next: at + header.split(" ").length };
  }

  const next = endOf(tokens, at, "}", ";");
  const isTestFunction = keyword === "fn" && attributes.some((one) => TEST_ATTRIBUTE.test(one));
  if (isTestFunction || (keyword === "mod" && isTestOnly)) return { kind: "test", name, next };
  return { kind: isTestOnly ? "helper" : "code", name, next };
}

/** Comments belong to the next item, unless they end a line of code or are set apart from it. */
function endOfLoneComments(source: string, tokens: Token[], start: number): number {
  let end = start;
  for (let i = start; i < tokens.length; i++) {
    const [before, token, after] = [tokens[i - 1], tokens[i] as Token, tokens[i + 1]];
    if (!isComment(token)) break;
    const endsLine = before && !source.slice(before.end, token.start).includes("\n");
    const isLast = !after || after.text === "}";
    const isApart = isLast || /\n\s*\n/.test(source.slice(token.end, after.start));
    if (endsLine || isApart || token.text[2] === "!") end = i + 1;
  }
  return end;
}

/** Just past the first of these `marks` that leaves no bracket open. */
function endOf(tokens: Token[], start: number, ...marks: string[]): number {
  let depth = 0;
  for (let i = start; i < tokens.length; i++) {
    const { text } = tokens[i] as Token;
    if (["(", "[", "{"].includes(text)) depth += 1;
    if ([")", "]", "}"].includes(text)) depth -= 1;
    if (depth <= 0 && marks.includes(text)) return i + 1;
  }
  return tokens.length;
}

function joined(tokens: Token[], separator = " "): string {
  return tokens.map(({ text }) => text).join(separator);
}
