// Rewrites the commands that would go wrong in Ralph's sandbox as a workflow writes them.
import { parse } from "unbash";
import { ARCHIVE, isOwnPackage } from "./purpose.ts";

const PIP_INSTALL = /\bpip[\d.]* install\b/;

const REWRITES: [RegExp, string][] = [
  // `sh` knows only the short name.
  [/^source /, ". "],
  // Only the home folder can be written, and Python's packages go to the environment there.
  [/^(npm (?:install|i)(?: \S+)*?) (?:-g|--global)(?= |$)/, '$1 --global --prefix "$$HOME/.local"'],
  [/(\buv pip \w+.*?) --system\b/, '$1 --python "$$HOME/.venv"'],
  [/(\bpip[\d.]* install.*?) --user\b/, "$1"],
  [/(\buv (?:sync|run).*?) --no-editable\b/, "$1"],
  // It would install system packages.
  [/(\bplaywright install.*?) --with-deps\b/, "$1"],
];

export function adapted(statement: string): string {
  const text = REWRITES.reduce((text, [from, to]) => text.replace(from, to), statement);
  if (PIP_INSTALL.test(text)) return editable(text);
  return /\btox\b/.test(text) ? forAnyPython(text) : text;
}

/** Tox's `py312` needs the Python of one leg, and the machine may have that of another. */
export function forAnyPython(environments: string): string {
  return environments.replace(/\bpy3\.?\d+\b/g, "py");
}

/** After `pip install .` the tests would load a copy, which no change of a worker's reaches. */
function editable(text: string): string {
  const command = parse(text).commands[0]?.command;
  if (command?.type !== "Command") return text;
  const all = [command.name ?? [], command.args].flat();
  const words = all.map((word) => (word.type === "Word" ? word.value : word.text));
  const folders = all.filter(({ text }, i) => isOwnPackage(words, i) && !ARCHIVE.test(text));
  return folders.reduceRight((text, { pos }) => `${text.slice(0, pos)}-e ${text.slice(pos)}`, text);
}
