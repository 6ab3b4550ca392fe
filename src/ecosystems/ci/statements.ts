// Splits a step's script into statements, and says what each is for.
import { type Command, type Statement as Node, type PipelineNode, parse } from "unbash";
import { partsOf } from "../../contract/shell.ts";
import { PURPOSES, type Purpose, purposeOf } from "./purpose.ts";

export interface Statement {
  text: string;
  purpose: Purpose;
  /** The words of each command in it. */
  commands: string[][];
  /** It can stand between two `&&`, and fail as it would on a line of its own. */
  isSimple: boolean;
  hasPipe: boolean;
}

const MAX_STATEMENTS = 100;

const HERE_DOCUMENT = /(?<!<)<<-?\s*["']?[A-Za-z_]/;
const CONDITION = /^(?:!|\[|test |command -v |which |grep )/;
const WRITES_FILE = /(?<![\d&])>>? *(?![&>]| *["']?(?:\/dev\/|\$\{?GITHUB_))|\btee\b/;

/** Nothing for a script that cannot be parsed. `rewrite` is applied to each statement. */
export function statementsOf(script: string, rewrite = (text: string) => text): Statement[] {
  const { commands: nodes, errors = [] } = parse(script);
  if (errors.length > 0 || nodes.length > MAX_STATEMENTS) return [];
  // The text of a here document lies outside its statement.
  const texts = HERE_DOCUMENT.test(script)
    ? [script.trim()]
    : nodes.flatMap((node) => textsOf(node, script));
  return texts.map((text) => statementOf(rewrite(text)));
}

export function statementOf(text: string): Statement {
  const nodes = parse(text).commands;
  const inner = nodesIn(nodes);
  const commands = inner.filter(isCommand).map((command) => wordsOf(command, text));
  const purposes = commands.map((words) => (words.length > 0 ? purposeOf(words) : "context"));
  const [first, ...rest] = nodes;
  const purpose = PURPOSES.find((one) => purposes.includes(one)) ?? "nothing";
  return {
    text,
    purpose: inForm(purpose, text, rest.length === 0 ? first : undefined),
    commands,
    isSimple:
      first !== undefined && rest.length === 0 && isSimple(first) && !HERE_DOCUMENT.test(text),
    hasPipe: inner.some(({ type }) => type === "Pipeline"),
  };
}

/** How a statement is written can matter more than its commands. */
function inForm(purpose: Purpose, text: string, node: Node | undefined): Purpose {
  if (purpose === "publish" || purpose === "unusable") return purpose;
  // A test that must fail is no suite.
  if (purpose === "test" && text.startsWith("!")) return "unusable";
  if (node?.command.type === "Function") return "context";
  // It starts a server for the tests. Nothing waits for its exit code.
  if (node?.background) return "build";
  return purpose === "nothing" && WRITES_FILE.test(text) ? "unknown" : purpose;
}

/** `a && b` gives two, unless `a` is only a condition. */
function textsOf({ command, background }: Node, script: string): string[] {
  const textOf = ({ pos, end }: PipelineNode | Node["command"]): string => script.slice(pos, end);
  if (background) return [`${textOf(command)} &`];
  if (command.type !== "AndOr") return [textOf(command)];

  const texts = command.commands.map(textOf);
  if (texts.some((text) => CONDITION.test(text))) return [textOf(command)];
  const fallback = command.operators.indexOf("||");
  if (fallback < 0) return texts;
  // What runs after a failure, as in `npm test || true`, could hide it.
  const before = texts.slice(0, fallback + 1);
  const gates = before.some((text) => /^(?:test|build)$/.test(statementOf(text).purpose));
  return gates ? before : [textOf(command)];
}

function isSimple({ command, background }: Node): boolean {
  return !background && (command.type === "Command" || command.type === "Pipeline");
}

function wordsOf({ pos, end }: Command, text: string): string[] {
  return partsOf(text.slice(pos, end))[0]?.commands[0] ?? [];
}

interface AnyNode {
  type?: string;
}

function isCommand(node: AnyNode): node is Command {
  return node.type === "Command";
}

/** Every node at any depth, but none within a command's words. */
function nodesIn(value: unknown): AnyNode[] {
  if (typeof value !== "object" || value === null) return [];
  if (isCommand(value)) return [value];
  return [value, ...Object.values(value).flatMap(nodesIn)];
}
