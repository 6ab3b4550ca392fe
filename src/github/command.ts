import { spanOf, unquotedNodes, withPlainLineEnds } from "../contract/markdown.ts";
import { isMarked } from "./marker.ts";

export type Command =
  | { kind: "retry"; guidance?: string; usd?: number }
  | { kind: "answer"; text: string }
  | { kind: "stop" }
  | { kind: "brainstorm" }
  | { kind: "go" }
  | { kind: "status" }
  /** `mistake` says what was wrong with a command that could not be read. */
  | { kind: "help"; mistake?: string };

const CALL = /^[^\S\n]*\/ralph(?![\w/.-])/gim;

/** The first command at the start of a line, outside quotes, code and HTML comments. */
export function readCommand(comment: string): Command | undefined {
  if (isMarked(comment)) return undefined;
  const text = withPlainLineEnds(comment);
  const calls = [...text.matchAll(CALL)];
  if (calls.length === 0) return undefined;

  const isProse = proseTest(text);
  const end = calls.map((call) => call.index + call[0].length).find(isProse);
  return end === undefined ? undefined : interpret(text.slice(end));
}

function proseTest(text: string): (offset: number) => boolean {
  const spans = unquotedNodes(text)
    .filter((node) => node.type === "text")
    .map(spanOf);
  return (offset) => spans.some(({ start, end }) => start < offset && offset <= end);
}

function interpret(afterCall: string): Command {
  const [, word = "", rest = ""] = /^(?:[^\S\n]|[:,])*(\S*)(.*)$/s.exec(afterCall) ?? [];
  const kind = word.toLowerCase().replace(/[.,:;!]$/, "");
  switch (kind) {
    case "retry":
      return readRetry(rest.trim());
    case "answer":
      return rest.trim() ? { kind, text: rest.trim() } : mistaken("The answer is empty.");
    case "stop":
    case "brainstorm":
    case "go":
    case "status":
    case "help":
      return { kind };
    case "":
      return { kind: "help" };
    default:
      return mistaken(`Ralph has no command "${word.slice(0, 40)}".`);
  }
}

function readRetry(text: string): Command {
  const [, cap, guidance = text] = /^usd *= *(\S*)\s*(.*)$/is.exec(text) ?? [];
  const retry: Command = { kind: "retry", ...(guidance && { guidance }) };
  if (cap === undefined) return retry;

  const usd = Number(/^\$?(\d*\.?\d+)[.,;]?$/.exec(cap)?.[1]);
  if (usd > 0 && Number.isFinite(usd)) return { ...retry, usd };
  return mistaken("The cap must be a number of dollars above 0, as in usd=20.");
}

function mistaken(mistake: string): Command {
  return { kind: "help", mistake };
}
