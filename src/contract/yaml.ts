import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, LineCounter, stringify, visit } from "yaml";
import * as z from "zod";
import { messageOf, RalphError } from "./errors.ts";
import { withPlainLineEnds } from "./markdown.ts";
import { type RawSettings, SETTING_NAMES, SETTING_VARIABLES } from "./settings.ts";
import { oneLine } from "./text.ts";
import { aliasesIn, MAX_ALIASES, parseYaml, syntaxFault } from "./yaml-syntax.ts";

export interface YamlSource {
  /** What a person calls this text, such as its path. */
  name: string;
  text: string;
  /** How many lines come before the text in what the person sees. */
  linesBefore?: number;
  /** A key with no value counts as absent, except in this section, where keys are names. */
  namedSection?: string;
}

export function unknownKey(key: string, known: string[]): string {
  const shown = oneLine(key, 80);
  return `unknown key "${shown}". Did you mean "${closest(shown.toLowerCase(), known)}"?`;
}

/** Reads YAML or JSON against a schema. Every error names its line. */
export function readYaml<Value>(source: YamlSource, schema: z.ZodType<Value>): Value {
  const lineCounter = new LineCounter();
  const text = withPlainLineEnds(source.text);
  const document = parseYaml(text, lineCounter);
  const fail = (offset: number, problem: string): never => {
    const line = lineCounter.linePos(offset).line + (source.linesBefore ?? 0);
    throw new RalphError(`${source.name}, line ${line}: ${problem}`);
  };

  const nul = text.indexOf("\0");
  if (nul >= 0) return fail(nul, "this is not UTF-8 text. Save it as UTF-8.");
  const fault = syntaxFault(text, document);
  if (fault) return fail(fault.offset, fault.problem);

  let data: unknown;
  try {
    data = asTyped(document, source.namedSection).toJS({ maxAliasCount: MAX_ALIASES }) ?? {};
  } catch (error) {
    return fail(
      aliasesIn(document)[0]?.range?.[0] ?? 0,
      `${messageOf(error)}. Write the values out.`,
    );
  }

  const result = schema.safeParse(data, { error: explain });
  if (result.success) return result.data;

  // A mistyped key also shows up as a missing one, and the typo is the cause.
  const { issues } = result.error;
  const typo = issues.find((issue) => issue.code === "unrecognized_keys");
  if (typo) return fail(locate(document, [...typo.path, ...typo.keys.slice(0, 1)]), typo.message);
  const { path = [], message } = issues[0] ?? {};
  return fail(
    locate(document, path),
    `${oneLine(z.core.toDotPath(path)) || "the text"} ${message}.`,
  );
}

/** Keeps `1.10` from turning into 1.1, and treats a key with no value as absent. */
function asTyped(document: Document, namedSection?: string): Document {
  const names = namedSection && document.get(namedSection);
  visit(document, {
    Map(_, map) {
      if (map === names) return;
      map.items = map.items.filter(({ value }) => !(isScalar(value) && value.value === null));
    },
    Scalar(_, node) {
      if (typeof node.value === "number" && String(node.value) !== node.source) {
        node.value = node.source;
      }
    },
  });
  return document;
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  int: "a whole number",
  record: 'a mapping of names to values, like "test: npm test"',
  array: "a list",
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      if (!issue.path?.length && SETTING_NAMES.some((name) => name === key)) return misplaced(key);
      return unknownKey(key, keysOf(issue));
    }
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      if (issue.expected === "object") {
        return `must be a mapping, with keys such as ${keysOf(issue).slice(0, 3).join(", ")}`;
      }
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "invalid_key":
      return issue.issues[0]?.message;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}`;
    default:
      return undefined;
  }
}

function keysOf({ inst }: z.core.$ZodRawIssue): string[] {
  return inst instanceof z.ZodObject ? Object.keys(inst.shape) : [];
}

function misplaced(setting: string): string {
  const locally = SETTING_VARIABLES[setting as keyof RawSettings] ?? `--${setting}`;
  return `"${setting}" does not belong here. It is an input in the workflow, or ${locally} on the command line.`;
}

/** The offset of the deepest part of `path` that the document has. */
function locate(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parentPath = path.slice(0, -1);
  const parent = document.getIn(parentPath, true);
  const node = isMap(parent)
    ? parent.items.find((pair) => String(pair.key) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : locate(document, parentPath);
}

/** A value for a file that Ralph writes: on one line, and quoted only if it has to be. */
export function yamlScalar(value: string): string {
  return value.includes("\n")
    ? JSON.stringify(value)
    : stringify(value, { lineWidth: 0 }).trimEnd();
}
