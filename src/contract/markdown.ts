import type { Code, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** Every node outside block quotes, in reading order. A quote is someone else's words. */
export function unquotedNodes(markdown: string): Nodes[] {
  return [...walk(fromMarkdown(markdown), (node) => node.type !== "blockquote")];
}

export function allNodes(markdown: string): Nodes[] {
  return [...walk(fromMarkdown(markdown), () => true)];
}

export function fencedBlocks(markdown: string, language: string): Code[] {
  return unquotedNodes(markdown)
    .filter((node) => node.type === "code")
    .filter((node) => node.lang?.toLowerCase() === language);
}

/** Where a node starts and ends in the text that it was parsed from. */
export function spanOf(node: Nodes): { start: number; end: number } {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

function* walk(root: Nodes, enter: (node: Nodes) => boolean): Generator<Nodes> {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (!enter(node)) continue;
    yield node;
    if ("children" in node) stack.push(...node.children.toReversed());
  }
}
