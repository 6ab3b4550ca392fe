// Writes statements of several steps as one command for `sh -c`, which stops at the first failure.
import { shellQuote } from "../../contract/shell.ts";
import type { Line } from "./lines.ts";
import type { Statement } from "./statements.ts";
import { asWord, runnerExportsFor } from "./variables.ts";

const BASH_ONLY =
  /\[\[|[<>]\(|<<<|&>|\|&|=\(|\$'| == |\$\{\w+[/^,[]|\{[^\s{}]*(?:,|\.\.)[^\s{}]*\}|(?:^|\s)(?:source|pushd|popd|shopt|declare|function) /;

/** Commands that run in one shell. */
interface Block {
  commands: string[];
  /** It changes its shell's folder or variables. */
  hasState: boolean;
}

/** `before` are commands that run first, from the root. Each can stand between two `&&`. */
export function scriptOf(lines: Line[], before: string[] = []): string {
  const statements = lines.flatMap((line) => [...line.context, line]);
  const blocks = groupsOf(lines).map(blockOf);
  const used = blocks.flatMap(({ commands }) => commands).join("\n");
  const first = [...before, ...runnerExportsFor(used)];

  // Within a list that `&&` joins, the shell ignores `set -e`.
  const isSimple = statements.every(({ isSimple }) => isSimple);
  const separator = isSimple ? " && " : "\n";
  const parts = blocks.map(({ commands, hasState }, i) => {
    const text = commands.join(separator);
    if (!hasState || i === blocks.length - 1) return text;
    return isSimple ? `(${text})` : `(\n${text}\n)`;
  });
  const script = isSimple
    ? [...first, ...parts].join(" && ")
    : ["set -e", ...first.map(stopping), ...parts].join("\n");

  // Without `pipefail`, `npm test | tee log` always passes.
  const hidesFailure = lines.some(({ hasPipe, purpose }) => hasPipe && purpose !== "install");
  if (hidesFailure) return `bash -o pipefail -c ${shellQuote(script)}`;
  return BASH_ONLY.test(used) ? `bash -c ${shellQuote(script)}` : script;
}

function stopping(command: string): string {
  return command.includes("&&") ? `${command} || exit` : command;
}

/** Steps that start alike, and change nothing in their shell, can share one. */
function groupsOf(lines: Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const last = groups.at(-1)?.at(-1);
    const isAlike = last?.context.length === 0 && startOf(last).join() === startOf(line).join();
    if (last?.step === line.step || isAlike) groups.at(-1)?.push(line);
    else groups.push([line]);
  }
  return groups;
}

function blockOf(lines: Line[]): Block {
  const start = lines.slice(0, 1).flatMap(startOf);
  const statements = new Set(lines.flatMap((line) => [...line.context, line]));
  return {
    commands: [...start, ...[...statements].map(textOf)],
    hasState: start.length > 0 || lines.some(({ context }) => context.length > 0),
  };
}

function startOf({ folder, exports }: Line): string[] {
  const path = folder.startsWith("-") ? `./${folder}` : folder;
  return [...exports, ...(path ? [`cd ${asWord(path)}`] : [])];
}

/** The second check finds the database filled already. */
function textOf({ text, purpose, isSimple }: Statement): string {
  return purpose === "seed" && isSimple ? `{ ${text} || true; }` : text;
}
