// Which of a job's variables Ralph takes, and how a command gets them.
import { shellQuote } from "../../contract/shell.ts";
import { forAnyPython } from "./adapt.ts";
import { isKnown, isPlain, TEMP, WORKSPACE } from "./expressions.ts";

export type Variables = Record<string, string>;

const NAME = /^[A-Za-z_]\w*$/;
/** The sandbox, the runner or Ralph sets these. */
const RESERVED = /^(?:CI|HOME|PATH|TMPDIR|(?:ACTIONS|GITHUB|INPUT|RALPH|RUNNER)_\w*)$/;

/** What the runner would set. What a step writes for later steps is read beforehand. */
const RUNNER: Variables = {
  GITHUB_WORKSPACE: '"$PWD"',
  // Nothing else outside the checkout lasts from setup to a check.
  RUNNER_TEMP: '"$HOME"',
  RUNNER_OS: "Linux",
  GITHUB_ENV: "/dev/null",
  GITHUB_PATH: "/dev/null",
  GITHUB_OUTPUT: "/dev/null",
  GITHUB_STEP_SUMMARY: "/dev/null",
};

export function plainOnes(variables: Variables): Variables {
  return Object.fromEntries(takenFrom(variables).filter(([, value]) => isPlain(value)));
}

/** A command for each variable that is not among the `given` ones. */
export function exportsOf(variables: Variables, given: Variables): string[] {
  return takenFrom(variables)
    .filter(([name, value]) => given[name] !== value)
    .map(([name, value]) => `export ${name}=${asWord(value)}`);
}

/** A command for each of the runner's variables that `script` reads. They run from the root. */
export function runnerExportsFor(script: string): string[] {
  return Object.entries(RUNNER)
    .filter(([name]) => namesIn(script).includes(name))
    .map(([name, word]) => `export ${name}=${word}`);
}

/** The values of the variables that `script` reads. */
export function valuesReadBy(script: string, variables: Variables): string[] {
  return namesIn(script).flatMap(
    (name) => (Object.hasOwn(variables, name) && variables[name]) || [],
  );
}

/** Text as one word of a command, in which only the runner's folders are filled in. */
export function asWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  const folder = [WORKSPACE, TEMP].find((folder) => text.includes(folder));
  if (!folder) return shellQuote(text);
  const pieces = text.split(folder).map((piece) => piece && asWord(piece));
  return pieces.join(`"${folder}"`);
}

function takenFrom(variables: Variables): [string, string][] {
  return Object.entries(variables)
    .filter(([name, value]) => NAME.test(name) && !RESERVED.test(name) && isKnown(value))
    .map(([name, value]) => [name, /^TOX_?ENV$/.test(name) ? forAnyPython(value) : value]);
}

function namesIn(script: string): string[] {
  return script.match(/(?<=\$\{?)\w+/g) ?? [];
}
