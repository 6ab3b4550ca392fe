// Reading a syntax tree in any of the grammars, which name the same things much alike.
import type { SyntaxNode } from "@lezer/common";
import type { Grammar } from "./grammars.ts";

export interface Source {
  language: Grammar["language"];
  text: string;
}

export interface Binary {
  left: SyntaxNode;
  operator: SyntaxNode;
  right: SyntaxNode;
}

const PUNCTUATION = /^[(){};:,]$/;
const BRANCHING = /^(if|elif|elseif|while)$/;

export function textOf({ text }: Source, node: SyntaxNode | undefined): string {
  return node ? text.slice(node.from, node.to).trimEnd() : "";
}

/** Its children, without comments and punctuation. */
export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith("Comment") && !PUNCTUATION.test(child.name)) parts.push(child);
  }
  return parts;
}

export function asBinary(node: SyntaxNode | null): Binary | undefined {
  if (!node?.name.startsWith("BinaryExp")) return undefined;
  const [left, operator, right, more] = partsOf(node);
  return left && operator && right && !more ? { left, operator, right } : undefined;
}

export function isParenthesized({ name }: SyntaxNode): boolean {
  return /^(ParenthesizedExpr|ConditionClause)/.test(name);
}

export function isBlock({ name }: SyntaxNode): boolean {
  return /(Block|Body|CompoundStatement)$/.test(name);
}

export function isIf(node: SyntaxNode | null | undefined): boolean {
  return node?.name === "IfStatement" || node?.name === "IfExpression";
}

export function isTernary({ name }: SyntaxNode): boolean {
  return name === "ConditionalExpression" || name === "TernaryExpression";
}

/** The statements of a branch, which may have no braces. */
export function statementsOf(branch: SyntaxNode): SyntaxNode[] {
  return isBlock(branch) ? partsOf(branch) : [branch];
}

/** The expressions by which this node chooses a branch, or goes on with a loop. */
export function conditionsOf({ language }: Source, node: SyntaxNode): SyntaxNode[] {
  const parts = partsOf(node);
  if (isTernary(node) && language !== "python") return parts.slice(0, 1);

  // Go allows a statement between the keyword and the condition.
  const found =
    language === "go" && /^(If|For)Statement$/.test(node.name)
      ? parts.filter((_, i) => parts[i + 1]?.name === "Block")
      : parts.filter((_, i) => language !== "go" && BRANCHING.test(parts[i - 1]?.name ?? ""));
  return found.filter(
    ({ name }) => !/^(for|else)$|^Let|Declaration$|^(For|Range)Clause/.test(name),
  );
}
