// Reads a shell command as its parts: the commands that `&&`, `;` and new lines join.
import { basename, join } from "node:path/posix";
import { type PipelineNode, parse, type Statement } from "unbash";

export interface Part {
  text: string;
  /** Where it starts in the command. */
  offset: number;
  /** Where it runs, from the repository's root, as far as the `cd`s before it tell. */
  folder: string;
  /** The words of each command in it, from its program on. A pipeline or a loop has several. */
  commands: string[][];
  /** It is a loop or a condition, so only some of its commands may run. */
  isCompound: boolean;
}

/** Programs that only start the command in their arguments. */
const LAUNCHERS = /^(?:c8|command|cross-env|env|exec|npx|nyc|time|timeout|xvfb-run)$/;
const LAUNCHER_ARGUMENT = /^(?:-|\w+=|\d+[smh]?$)/;

const SHELLS = /^(?:\.|source|(?:ba|da|k|z)?sh)$/;
const INTERPRETERS = /^(?:node|tsx|ts-node|python[\d.]*)$/;
const TAKES_VALUE = /^(?:-[a-z]*o|-r|--require|--import|--loader)$/;
/** With these, the next word is no script to run. */
const NO_SCRIPT = /^(?:-[a-z]*[cmnp]|--check|--eval|--test)$/;

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function isShell(program: string): boolean {
  return SHELLS.test(basename(program));
}

/** Leaves out what runs only after a failure (`|| b`) or in the background. */
export function partsOf(command: string, folder = "."): Part[] {
  const parts: Part[] = [];

  function visitAll(statements: readonly Statement[]): void {
    for (const { command: node } of statements.filter(({ background }) => !background)) {
      if (node.type !== "AndOr") visit(node);
      else node.commands.filter((_, i) => node.operators[i - 1] !== "||").forEach(visit);
    }
  }

  function visit(node: PipelineNode): void {
    if (node.type === "Subshell" || node.type === "BraceGroup") {
      const outer = folder;
      visitAll(node.body.commands);
      if (node.type === "Subshell") folder = outer;
      return;
    }
    const commands = commandsIn(node);
    const isCompound = node.type !== "Command" && node.type !== "Pipeline";
    const text = command.slice(node.pos, node.end);
    parts.push({ text, offset: node.pos, folder, commands, isCompound });

    const [program, target] = commands[0] ?? [];
    if (program === "cd" && target) folder = join(folder, target);
  }

  visitAll(parse(command).commands);
  return parts;
}

function commandsIn(node: Statement["command"]): string[][] {
  switch (node.type) {
    case "Command": {
      const words = [node.name ?? [], node.args].flat();
      return [
        withoutLaunchers(words.map((word) => (word.type === "Word" ? word.value : word.text))),
      ];
    }
    case "AndOr":
    case "Pipeline":
      return node.commands.flatMap(commandsIn);
    case "For": {
      const body = node.body.commands.flatMap(({ command }) => commandsIn(command));
      const isVariable = (word: string): boolean =>
        word.replace(/[{}]/g, "") === `$${node.name.value}`;
      return (node.wordlist ?? []).flatMap(({ value }) =>
        body.map((words) => words.map((word) => (isVariable(word) ? value : word))),
      );
    }
    default:
      return [];
  }
}

function withoutLaunchers(words: string[]): string[] {
  if (!LAUNCHERS.test(words[0] ?? "")) return words;
  const start = words.findIndex((word, i) => i > 0 && !LAUNCHER_ARGUMENT.test(word));
  return start < 0 ? words : withoutLaunchers(words.slice(start));
}

/**
 * The file that a command runs as a program: `a.sh` in `sh -e a.sh b.txt`, and in `./a.sh b.txt`.
 */
export function scriptFileOf([program = "", ...args]: string[]): string | undefined {
  if (!isShell(program) && !INTERPRETERS.test(basename(program))) {
    return program.includes("/") ? program : undefined;
  }
  const words = args.filter((_, i) => !TAKES_VALUE.test(args[i - 1] ?? ""));
  const first = words.find((word) => !word.startsWith("-") || NO_SCRIPT.test(word));
  return first?.startsWith("-") ? undefined : first;
}
