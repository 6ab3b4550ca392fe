// Syntax errors in YAML, whatever its schema.
import {
  type Alias,
  type Document,
  isScalar,
  Lexer,
  type LineCounter,
  Parser,
  parseDocument,
  visit,
  YAMLParseError,
} from "yaml";
import { oneLine } from "./text.ts";

/** Each use of an alias searches the document, and may copy a large value. */
export const MAX_ALIASES = 100;

/** The library recurses, and running out of stack there can abort the process. */
const MAX_DEPTH = 64;

interface Fault {
  offset: number;
  problem: string;
}

const PROBLEMS: Record<string, string> = {
  TAB_AS_INDENT: "tabs cannot indent YAML. Indent with spaces.",
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---".',
  RESOURCE_EXHAUSTION: `values are nested more than ${MAX_DEPTH} deep. Flatten them.`,
};

const REMEDY = "Check the indentation, and quote values that hold special characters.";

/** What copying from a page or another format leaves, and YAML would take for part of a key. */
const PASTE_FAULTS: [RegExp, string][] = [
  [/^```/m, "a Markdown fence is not YAML. Remove it."],
  [
    /^ *[\u00A0\u2000-\u200A\u3000][^\S\n]{0,80}(- |"?[\w-]+"?:)|^ *(-|(- )?[\w-]+:)\u00A0/m,
    "a no-break or wide space stands for a plain one. Type the spaces again.",
  ],
];

/** Never throws: the document lists its errors. */
export function parseYaml(text: string, lineCounter?: LineCounter): Document {
  const end = tooDeepAt(text);
  // The library's own search for repeated keys takes quadratic time.
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false };
  const document = parseDocument(text.slice(0, end), { ...options, logLevel: "error" });
  if (end) document.errors = [new YAMLParseError([end - 1, end], "RESOURCE_EXHAUSTION", "")];
  return document;
}

function tooDeepAt(text: string): number | undefined {
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_DEPTH) return parser.offset;
  }
  return undefined;
}

export function syntaxFault(text: string, document: Document): Fault | undefined {
  return (
    pasteFault(text) ??
    foreignComment(document) ??
    parserFault(document) ??
    cutValue(text, document) ??
    repeatedKey(document) ??
    aliasFault(document)
  );
}

export function aliasesIn(document: Document): Alias[] {
  const aliases: Alias[] = [];
  visit(document, { Alias: (_, node) => void aliases.push(node) });
  return aliases;
}

function pasteFault(text: string): Fault | undefined {
  const faults = PASTE_FAULTS.map(([sign, problem]) => ({ offset: text.search(sign), problem }));
  return faults.find(({ offset }) => offset >= 0);
}

/** In JSON, such a comment would swallow the key after it. */
function foreignComment(document: Document): Fault | undefined {
  let fault: Fault | undefined;
  visit(document, {
    Scalar(_, { type, source = "", range }) {
      if (type !== "PLAIN" || !/^\/(\/|\*+ )/.test(source)) return;
      fault ??= {
        offset: range?.[0] ?? 0,
        problem: 'a comment starts with "#" here. Remove this one.',
      };
    },
  });
  return fault;
}

function parserFault({ errors, warnings }: Document): Fault | undefined {
  const first = errors.find(({ code }) => code === "TAB_AS_INDENT") ?? errors[0] ?? warnings[0];
  if (!first) return undefined;
  const problem = PROBLEMS[first.code] ?? `${oneLine(first.message)}. ${REMEDY}`;
  return { offset: first.pos[0], problem };
}

/** YAML reads `Fix bug #12` as "Fix bug". A comment that is meant has a space after its mark. */
function cutValue(text: string, document: Document): Fault | undefined {
  let fault: Fault | undefined;
  visit(document, {
    Scalar(_, { type, range }) {
      const offset = range?.[1] ?? 0;
      if (type !== "PLAIN" || !/^[ \t]*#+[^\s#]/.test(text.slice(offset))) return;
      const problem =
        'YAML drops all from "#" on. Quote the value, or put a space after the "#" of a comment.';
      fault ??= { offset, problem };
    },
  });
  return fault;
}

function repeatedKey(document: Document): Fault | undefined {
  let fault: Fault | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const name = key.source ?? "";
        if (seen.has(name)) {
          const problem = `the key "${oneLine(name, 80)}" is given twice. Keep one.`;
          fault ??= { offset: key.range?.[0] ?? 0, problem };
        }
        seen.add(name);
      }
    },
  });
  return fault;
}

function aliasFault(document: Document): Fault | undefined {
  const aliases = aliasesIn(document);
  const at = (alias: Alias, problem: string): Fault => ({ offset: alias.range?.[0] ?? 0, problem });
  const extra = aliases[MAX_ALIASES];
  if (extra) return at(extra, `there are more than ${MAX_ALIASES} aliases. Write the values out.`);
  for (const alias of aliases) {
    const end = alias.resolve(document)?.range?.[1];
    if (!end) return at(alias, 'YAML takes "*" for an alias. Quote a value that starts with it.');
    if (end > (alias.range?.[0] ?? 0)) return at(alias, "this alias holds itself. Remove it.");
  }
  return undefined;
}
