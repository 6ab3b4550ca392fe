// The faults that can be planted in one node of a syntax tree.
import type { SyntaxNode } from "@lezer/common";
import type { MutantKind } from "../../contract/mutants.ts";
import { picksAnOperand } from "./noise.ts";
import {
  asBinary,
  conditionsOf,
  isBlock,
  isIf,
  isParenthesized,
  partsOf,
  type Source,
  textOf,
} from "./syntax.ts";

/** Puts `text` in place of the characters from `from` up to `to`. */
export interface Replacement {
  kind: MutantKind;
  from: number;
  to: number;
  text: string;
}

const BOUNDARIES = new Map(Object.entries({ "<": "<=", "<=": "<", ">": ">=", ">=": ">" }));
const EQUALITIES = new Map(Object.entries({ "==": "!=", "!=": "==", "===": "!==", "!==": "===" }));
const BOOLEANS = new Map(
  Object.entries({ true: "false", false: "true", True: "False", False: "True" }),
);
const LOGICAL = ["&&", "||", "and", "or"];

const NAME_OR_CALL = /^[\w$.]+(\([^()]*\))?$/;
const NUMBER = /^(Number|Integer|IntegerLiteral)$/;
const BOOLEAN = /^(Bool|Boolean|BooleanLiteral|True|False)$/;
/** In decimal, and with any suffix for its type. */
const WHOLE_NUMBER = /^(0|[1-9][\d_]{0,14})([nlL]|[iu](?:\d+|size))?$/;

const HAS_AN_EFFECT =
  /^(Expr|Expression|IncDec|Update|Assign|Throw|Raise|Continue)Statement$|^Assignment$/;

export function replacementsIn(source: Source, node: SyntaxNode): Replacement[] {
  return [
    ...ofComparison(source, node),
    ...conditionsOf(source, node).flatMap((condition) => negations(source, condition)),
    ...ofConstant(source, node),
    ...ofStatement(source, node),
  ];
}

function ofComparison(source: Source, node: SyntaxNode): Replacement[] {
  const binary = asBinary(node);
  if (!binary) return [];
  const operator = textOf(source, binary.operator);
  const [opposite, moved] = [EQUALITIES.get(operator), BOUNDARIES.get(operator)];
  if (opposite) return [replacing(source, binary.operator, "condition", opposite)];
  if (!moved || picksAnOperand(source, node, binary)) return [];
  return [replacing(source, binary.operator, "boundary", moved)];
}

/** Each part of a condition is negated alone, so that a long one gives mutants of one line. */
function negations(source: Source, node: SyntaxNode): Replacement[] {
  if (isParenthesized(node)) return partsOf(node).flatMap((part) => negations(source, part));
  const binary = asBinary(node);
  const operator = textOf(source, binary?.operator);
  if (binary && LOGICAL.includes(operator)) {
    return [binary.left, binary.right].flatMap((operand) => negations(source, operand));
  }
  // These have mutants of their own.
  if (EQUALITIES.has(operator) || BOOLEAN.test(node.name)) return [];

  const text = textOf(source, node);
  const bare = text.replace(/^(!|not\b)\s*/, "");
  // Go's grammar takes the `!` of `!f(x)` for a part of the call.
  const isNegated = bare !== text && (node.name.startsWith("Unary") || NAME_OR_CALL.test(bare));
  if (isNegated) return [replacing(source, node, "condition", bare), ...afterNot(source, node)];
  const not = source.language === "python" ? "not " : "!";
  const operand = NAME_OR_CALL.test(text) ? text : `(${text})`;
  return [replacing(source, node, "condition", not + operand)];
}

/** Python's grammar reads `not a or b` as `not (a or b)`, which would hide `b`. */
function afterNot(source: Source, negated: SyntaxNode): Replacement[] {
  const operand = negated.lastChild;
  if (!operand || !asBinary(operand)) return [];
  return negations(source, operand).filter(({ from }) => from > operand.from);
}

function ofConstant(source: Source, node: SyntaxNode): Replacement[] {
  if (BOOLEAN.test(node.name)) {
    const opposite = BOOLEANS.get(textOf(source, node));
    return opposite ? [replacing(source, node, "constant", opposite)] : [];
  }
  const whole = NUMBER.test(node.name) && WHOLE_NUMBER.exec(textOf(source, node));
  if (!whole) return [];
  const [, digits = "", suffix = ""] = whole;
  const value = Number(digits.replaceAll("_", "")) + stepFor(source, node);
  return [replacing(source, node, "constant", `${value}${suffix}`)];
}

/** `n >= 19` would only repeat the boundary's mutant of `n >= 18`, so that goes the other way. */
function stepFor(source: Source, number: SyntaxNode): number {
  const binary = asBinary(number.parent);
  const downward = binary?.right.from === number.from ? [">=", "<"] : ["<=", ">"];
  return downward.includes(textOf(source, binary?.operator)) ? -1 : 1;
}

function ofStatement(source: Source, node: SyntaxNode): Replacement[] {
  const { parent } = node;
  // What stands at the top of a file mostly declares and exports.
  if (!parent?.parent || !isDroppable(source, node)) return [];
  if (source.language === "python") return [replacing(source, node, "statement", "pass")];
  if (isBlock(parent)) return [replacing(source, node, "statement", "")];
  // In Go, a statement outside a block is part of the head of an `if` or a loop.
  return source.language === "go" ? [] : [replacing(source, node, "statement", "{}")];
}

function isDroppable(source: Source, node: SyntaxNode): boolean {
  const { name, parent, firstChild } = node;
  if (name === "ReturnStatement" || firstChild?.name === "ReturnExpression") {
    return isIf(parent) || isIf(parent?.parent);
  }
  if (!HAS_AN_EFFECT.test(name) || /String|Ellipsis/.test(firstChild?.name ?? "")) return false;
  // Without its semicolon, it is the value of its block.
  if (source.language === "rust") return textOf(source, node).endsWith(";");
  return !declaresVariable(source, node);
}

/** Python declares a variable by assigning to it. Without that, any test fails on the name. */
function declaresVariable(source: Source, node: SyntaxNode): boolean {
  const [target, next] = partsOf(node);
  if (node.name !== "AssignStatement" || target?.name !== "VariableName") return false;
  let scope = node;
  while (scope.parent && !scope.name.endsWith("Definition")) scope = scope.parent;
  const earlier = source.text.slice(scope.from, node.from).split(/\W+/);
  return next?.name === "TypeDef" || !earlier.includes(textOf(source, target));
}

function replacing(source: Source, node: SyntaxNode, kind: MutantKind, text: string): Replacement {
  return { kind, from: node.from, to: node.from + textOf(source, node).length, text };
}
