// The mutations of some lines of a source file. A parser finds them, so none is in a string or comment.
import type { SyntaxNode, Tree } from "@lezer/common";
import type { Survivor } from "../../contract/mutants.ts";
import { oneLine } from "../../contract/text.ts";
import { linesOf } from "../proof/edits.ts";
import { inlineTestsIn } from "../scope/inline-tests.ts";
import { isNoise, isTuning, wordsAnError } from "./noise.ts";
import { type Replacement, replacementsIn } from "./operators.ts";
import { partsOf, type Source } from "./syntax.ts";

/** Of a long line, so much is shown before the fault, and so much in all. */
const SHOWN = { before: 80, most: 200 };

export interface Mutation extends Survivor {
  /** The whole file with this fault in it. */
  apply(): string;
}

/** Counted from 1, with both ends. */
interface Lines {
  start: number;
  end: number;
}

type Span = Pick<Replacement, "from" | "to">;

/** Parses the file once. A file in a language with no grammar has no mutations. */
export async function mutationsOf(
  path: string,
  text: string,
): Promise<(lines: Lines) => Mutation[]> {
  const { grammarOf } = await import("./grammars.ts");
  const grammar = grammarOf(path);
  if (!grammar) return () => [];

  const source = { language: grammar.language, text };
  const tree = grammar.parser.parse(text);
  const closed = [...misread(tree, text), ...inlineTests(path, text)];
  const lines = linesOf(text);
  const offsetOf = (line: number): number => lines.slice(0, line - 1).join("").length;

  return ({ start, end }) => {
    const span = { from: offsetOf(start), to: offsetOf(end + 1) };
    return replacementsUnder(source, tree.topNode, span)
      .filter(({ from, to }) => from >= span.from && to <= lineAt(text, from).to && to <= span.to)
      .filter((one) => !closed.some((other) => overlap(one, other)))
      .sort((a, b) => a.from - b.from)
      .map((one) => mutationOf(text, one))
      .filter(({ kind, before }) => kind !== "constant" || !isTuning(before));
  };
}

function replacementsUnder(source: Source, node: SyntaxNode, span: Span): Replacement[] {
  if (!overlap(node, span) || isNoise(source, node)) return [];
  const parts = wordsAnError(source, node) ? [] : partsOf(node);
  const inParts = parts.flatMap((part) => replacementsUnder(source, part, span));
  return [...replacementsIn(source, node), ...inParts];
}

/** Where the grammar, which may be older than the code, could only guess. */
function misread(tree: Tree, text: string): Span[] {
  const spans: Span[] = [];
  tree.iterate({
    enter({ type, from, to }): void {
      if (!type.isError) return;
      const lines = { from: lineAt(text, from).from, to: lineAt(text, to).to };
      // After a literal of an unknown form, the parser may take any text for code.
      const mayOpenText = /["`]|'''|<<<|\/\*/.test(text.slice(lines.from, lines.to));
      spans.push(mayOpenText ? { ...lines, to: text.length } : lines);
    },
  });
  return spans;
}

function inlineTests(path: string, text: string): Span[] {
  return inlineTestsIn(path, text).map((test) => {
    const from = text.indexOf(test);
    return { from, to: from + test.length };
  });
}

function mutationOf(text: string, { kind, from, to, text: replacement }: Replacement): Mutation {
  const line = lineAt(text, from);
  const lead = text.slice(line.from, from).trimStart();
  const shownLead = lead.length > SHOWN.before ? `…${lead.slice(-SHOWN.before)}` : lead;
  const shown = (middle: string): string =>
    oneLine(shownLead + middle + text.slice(to, line.to), SHOWN.most);
  return {
    kind,
    line: text.slice(0, from).split("\n").length,
    before: shown(text.slice(from, to)),
    after: shown(replacement),
    apply: () => text.slice(0, from) + replacement + text.slice(to),
  };
}

/** Without its line end. */
function lineAt(text: string, offset: number): Span {
  const end = text.indexOf("\n", offset);
  const from = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  return { from, to: end < 0 ? text.length : end };
}

function overlap(one: Span, other: Span): boolean {
  return one.from < other.to && other.from < one.to;
}
