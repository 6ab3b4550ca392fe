// The mutants that nobody should be asked to test: they change no behaviour, or none that counts.
import type { SyntaxNode } from "@lezer/common";
import {
  type Binary,
  conditionsOf,
  isIf,
  isParenthesized,
  isTernary,
  partsOf,
  type Source,
  statementsOf,
  textOf,
} from "./syntax.ts";

/** Text, types, and what only the compiler reads. A Rust macro's arguments are not parsed. */
const NOT_BEHAVIOUR =
  /String|Comment|Heredoc|TextBlock|RegExp|Type$|^Type(Annotation|Alias|Arg|Param)|Annotation$|^(Attribute|Decorator|Macro|Import|Enum|Interface|Ambient|Template(Argument|Parameter)|PreprocDirective|AssertStatement|DeclareStatement)/;

const THROWS = /^(Throw|Raise)/;
const CALL = /^(Call|New|MethodInvocation|ObjectCreation)/;
const MAKES_AN_ERROR = /(Error|Exception|Errorf|errors\.(New|Wrapf?)|\bpanic)$/;

const LOGGING_WORDS =
  /\b(console|s?log|logger|logging|debug|trace|tracing|warn(ings?)?|[ef]?print(f|ln)?|stderr|cerr|clog|assert)\b/;
const TUNING_WORDS =
  /\b(timeout|delay|sleep|interval|backoff|capacity|reserve|make|buf(fer)?|chunk|maxsize|version|sort(ed)?|uid)\b/;

/** Whether nothing in this node is worth a mutant, the node itself included. */
export function isNoise(source: Source, node: SyntaxNode): boolean {
  return NOT_BEHAVIOUR.test(node.name) || isLogging(source, node) || onlyLogs(source, node);
}

/** Whether its parts only word an error. That the error is raised still matters. */
export function wordsAnError(source: Source, node: SyntaxNode): boolean {
  return (
    THROWS.test(node.name) || (CALL.test(node.name) && MAKES_AN_ERROR.test(calleeOf(source, node)))
  );
}

/** Whether this line's constants set a size, a wait or an order, where one more does no harm. */
export function isTuning(line: string): boolean {
  return TUNING_WORDS.test(wordsOf(line));
}

/** As in `if (a > b) a = b` or `a < b ? a : b`, where both branches give the same at the boundary. */
export function picksAnOperand(source: Source, comparison: SyntaxNode, binary: Binary): boolean {
  let condition = comparison;
  while (condition.parent && isParenthesized(condition.parent)) condition = condition.parent;
  const choice = condition.parent;
  if (!choice || !(isIf(choice) || isTernary(choice))) return false;

  const [a, b] = [binary.left, binary.right].map((operand) => resultOf(source, operand));
  const branches = partsOf(choice).filter(
    (part) => part.from !== condition.from && !/^(if|else|LogicOp)$/.test(part.name),
  );
  const values = branches.flatMap(statementsOf).map((one) => resultOf(source, one));
  if (values.length === 1 && [`${a}=${b}`, `${b}=${a}`].includes(values[0] ?? "")) return true;

  // With no `else`, the other value is the one that the block ends with.
  const statement = choice.name === "IfExpression" ? choice.parent : choice;
  const last = statement?.parent && partsOf(statement.parent).at(-1);
  if (values.length === 1 && last) values.push(resultOf(source, last));
  const alike = b === "0" ? [a, b, `-${a}`] : [a, b];
  return values.length === 2 && values.every((value) => alike.includes(value));
}

function resultOf(source: Source, node: SyntaxNode): string {
  return textOf(source, node).replace(/^return\b|[\s;]/g, "");
}

function isLogging(source: Source, node: SyntaxNode): boolean {
  if (!/^Expr(ession)?Statement$|^MacroInvocation$/.test(node.name)) return false;
  const callee = calleeOf(source, node);
  // Rust wraps an `if` or a loop as a statement too.
  return /^(await )?[\w$.:>?!-]+$/.test(callee) && LOGGING_WORDS.test(wordsOf(callee));
}

function onlyLogs(source: Source, node: SyntaxNode): boolean {
  if (!isIf(node)) return false;
  const [first, ...others] = conditionsOf(source, node);
  if (!first || others.length > 0) return false;
  const statements = partsOf(node)
    .filter(({ from, name }) => from > first.from && name !== "else")
    .flatMap(statementsOf)
    .filter(({ name }) => name !== "EmptyStatement");
  return statements.every((statement) => isLogging(source, statement));
}

function calleeOf(source: Source, node: SyntaxNode): string {
  return /^[^(<]*/.exec(textOf(source, node))?.[0].trim() ?? "";
}

/** Splits names at capitals and underscores. */
function wordsOf(code: string): string {
  return code.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
}
