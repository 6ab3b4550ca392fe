import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { messageOf, RalphError } from "./errors.ts";
import { withPlainLineEnds } from "./markdown.ts";

export interface YamlSource {
  /** What a person calls this text, such as its path. */
  name: string;
  text: string;
  /** How many lines come before the text in what the person sees. */
  linesBefore?: number;
}

/** Reads YAML or JSON against a schema. Every error names its line. */
export function readYaml<Value>(source: YamlSource, schema: z.ZodType<Value>): Value {
  const lineCounter = new LineCounter();
  const document = parseDocument(withPlainLineEnds(source.text), {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const fail = (offset: number, problem: string): never => {
    const line = lineCounter.linePos(offset).line + (source.linesBefore ?? 0);
    throw new RalphError(`${source.name}, line ${line}: ${problem}`);
  };

  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) return fail(syntax.pos[0], `${syntax.message}. ${syntaxRemedy(syntax.code)}`);

  let data: unknown;
  try {
    data = asTyped(document).toJS() ?? {};
  } catch (error) {
    return fail(firstAlias(document), `${messageOf(error)}. Quote a value that starts with "*".`);
  }

  const result = schema.safeParse(data, { error: explain });
  if (result.success) return result.data;

  // A mistyped key also shows up as a missing one, and the typo is the cause.
  const { issues } = result.error;
  const typo = issues.find((issue) => issue.code === "unrecognized_keys");
  if (typo) return fail(locate(document, [...typo.path, ...typo.keys.slice(0, 1)]), typo.message);
  const { path = [], message } = issues[0] ?? {};
  return fail(locate(document, path), `${z.core.toDotPath(path) || "the text"} ${message}.`);
}

/** Keeps `1.10` from turning into 1.1, and treats a key with no value as absent. */
function asTyped(document: Document): Document {
  visit(document, {
    Pair: (_, { value }) => (isScalar(value) && value.value === null ? visit.REMOVE : undefined),
    Scalar(_, node) {
      if (typeof node.value === "number" && String(node.value) !== node.source) {
        node.value = node.source;
      }
    },
  });
  return document;
}

function syntaxRemedy(code: string): string {
  return code === "TAB_AS_INDENT"
    ? "Indent with spaces."
    : "Check the indentation, and quote values that hold special characters.";
}

function firstAlias(document: Document): number {
  const offsets: number[] = [];
  visit(document, { Alias: (_, node) => void offsets.push(node.range?.[0] ?? 0) });
  return offsets[0] ?? 0;
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  int: "a whole number",
  object: "a mapping of keys to values",
  record: "a mapping of names to values",
  array: "a list",
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `unknown key "${key}". Did you mean "${closest(key.toLowerCase(), known)}"?`;
    }
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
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
