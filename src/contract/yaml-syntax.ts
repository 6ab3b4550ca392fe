// Faults in how YAML is written, whatever it is meant to hold.
import { type Alias, type Document, isScalar, visit } from "yaml";
import { oneLine } from "./text.ts";

/** Each use of an alias searches the document, and may copy a large value. */
export const MAX_ALIASES = 100;

interface Fault {
  offset: number;
  problem: string;
}

const PROBLEMS: Record<string, string> = {
  TAB_AS_INDENT: "tabs cannot indent YAML. Indent with spaces.",
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---".',
  RESOURCE_EXHAUSTION: "the values are nested too deeply. Flatten them.",
};

const REMEDY = "Check the indentation, and quote values that hold special characters.";

export function syntaxFault(text: string, document: Document): Fault | undefined {
  return oddIndent(text) ?? parserFault(document) ?? repeatedKey(document) ?? aliasFault(document);
}

export function aliasesIn(document: Document): Alias[] {
  const aliases: Alias[] = [];
  visit(document, { Alias: (_, node) => void aliases.push(node) });
  return aliases;
}

/** Text copied from a web page has these. YAML would read them as part of the key. */
function oddIndent(text: string): Fault | undefined {
  const offset = text.search(/^ *[\u00A0\u2000-\u200A\u3000][^\S\n]{0,80}(- |"?[\w-]+"?:)/m);
  if (offset < 0) return undefined;
  return {
    offset,
    problem: "a no-break or wide space indents this line. Indent with plain spaces.",
  };
}

function parserFault({ errors, warnings }: Document): Fault | undefined {
  const first = errors.find(({ code }) => code === "TAB_AS_INDENT") ?? errors[0] ?? warnings[0];
  if (!first) return undefined;
  const problem = PROBLEMS[first.code] ?? `${oneLine(first.message)}. ${REMEDY}`;
  return { offset: first.pos[0], problem };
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
  const unknown = aliases.find((alias) => !alias.resolve(document));
  return unknown && at(unknown, 'YAML takes "*" for an alias. Quote a value that starts with it.');
}
