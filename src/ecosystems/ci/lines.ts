// A leg's steps as one list of the statements that Ralph may run, with their folders and variables.
import { posix } from "node:path";
import type { Folder } from "../folder.ts";
import { asScript, checkoutPathOf } from "./actions.ts";
import { adapted } from "./adapt.ts";
import { holdsSecret, isKnown, isPlain, TEMP, WORKSPACE } from "./expressions.ts";
import { purposeOfName } from "./purpose.ts";
import { type Statement, statementsOf } from "./statements.ts";
import type { Step } from "./steps.ts";
import { buildsWithin, lookedInto, startsOwnCode } from "./tasks.ts";
import { exportsOf, type Variables, valuesReadBy } from "./variables.ts";

export interface Line extends Statement {
  step: Step;
  /** Where its step starts, from the repository's root. */
  folder: string;
  /** Where it runs, as far as the `cd`s before it tell. */
  place: string;
  /** Commands that give its step the variables which not every command gets. */
  exports: string[];
  /** The statements of its step that set its folder and variables. */
  context: Statement[];
}

const SHELL = /^(?:$|(?:\S*\/)?(?:ba)?sh\b)|\bbash \{0\}/;
const WRITES = /^echo ("[^"]*"|'[^']*'|[^\s"']+) *>> *"?\$\{?GITHUB_(ENV|PATH)\}?"?$/;

/** Every command gets the `given` variables. */
export async function linesOf(steps: Step[], given: Variables, root: Folder): Promise<Line[]> {
  const checkout = checkoutPathOf(steps);
  if (checkout === undefined) return [];

  const lines: Line[] = [];
  const written: string[] = [];
  for (const step of steps.map(asScript)) {
    const folder = folderOf(step, checkout);
    const all = statementsOf(step.run, adapted);
    const isTaken = folder !== undefined && isUsable(step);
    const statements = all.filter((one) => isTaken && isKnowable(one, step));
    // Without a build, later tests could pass on an old one that was committed.
    const losesBuild = all.some((one) => one.purpose === "build" && !statements.includes(one));
    if (losesBuild || step.action === "actions/download-artifact") break;
    if (!isTaken) continue;

    const exports = [...written, ...exportsOf(step.variables, given)];
    lines.push(...(await linesOfStep(statements, { step, folder, exports }, root)));
    written.push(...statements.flatMap(exportWrittenBy));
  }
  return lines;
}

function isUsable({ run, shell, env, variables, mayFail }: Step): boolean {
  const used = [run, ...Object.values(env), ...valuesReadBy(run, variables)];
  return SHELL.test(shell) && !mayFail && !used.some(holdsSecret);
}

function isKnowable({ text }: Statement, { variables }: Step): boolean {
  return [text, ...valuesReadBy(text, variables)].every(isKnown);
}

/** Undefined for a folder that is neither the repository's nor a temporary one. */
function folderOf({ folder }: Step, checkout: string): string | undefined {
  if (folder.startsWith(TEMP) && isKnown(folder)) return folder;
  const [from, to] = [checkout, folder].map((path) => path.replace(WORKSPACE, "."));
  if (![from, to].every((path = "") => isPlain(path) && !posix.isAbsolute(path))) return undefined;
  const path = posix.relative(`/workspace/${from}`, `/workspace/${to}`);
  return path.startsWith("..") ? undefined : path;
}

/** What a statement gives later steps through the runner's files, plain values aside. */
function exportWrittenBy({ text }: Statement): string[] {
  const [, word = "", file] = WRITES.exec(text) ?? [];
  if (file === "PATH") return [`export PATH=${word}:"$PATH"`];
  return file && /^"?\w+=.*[$`]/.test(word) ? [`export ${word}`] : [];
}

async function linesOfStep(
  statements: Statement[],
  start: Pick<Line, "step" | "folder" | "exports">,
  root: Folder,
): Promise<Line[]> {
  const lines: Line[] = [];
  let context: Statement[] = [];
  let place = start.folder;
  for (const statement of statements) {
    if (statement.purpose === "context") {
      context = [...context, statement];
      const [program, target] = statement.commands[0] ?? [];
      if (program === "cd" && target) place = posix.join(place, target);
      continue;
    }
    const folder = place === "" ? root : root.open(place);
    const own = asNamed(await lookedInto(statement, folder), start.step, folder);
    const builds = own.purpose === "install" ? await buildsWithin(own, folder) : [];
    lines.push(...[own, ...builds].map((one) => ({ ...one, ...start, place, context })));
  }

  const has = (...purposes: string[]): boolean =>
    lines.some(({ purpose }) => purposes.includes(purpose));
  // What else such a step does is part of the publishing.
  if (has("publish")) return lines.slice(0, lines.findLastIndex(isTest) + 1).filter(isRun);
  const isDownload = has("install") && !has("test", "build", "unknown");
  // What such a step downloads is for a command that needs root.
  const isForRoot = (line: Line): boolean => has("unusable") && /^(?:curl|wget) /.test(line.text);
  return lines
    .filter((line) => isRun(line) && !isForRoot(line))
    .map((line) =>
      isDownload && line.purpose === "files" ? { ...line, purpose: "install" } : line,
    );
}

/** Where nothing else says what a script does, its step's name may. */
function asNamed(statement: Statement, { name }: Step, folder: Folder): Statement {
  if (statement.purpose !== "unknown" || !startsOwnCode(statement, folder)) return statement;
  const purpose = purposeOfName(name);
  return purpose === "lint" || purpose === "publish" ? { ...statement, purpose } : statement;
}

export function isTest({ purpose }: Line): boolean {
  return purpose === "test";
}

function isRun({ purpose }: Line): boolean {
  return purpose !== "publish" && purpose !== "unusable" && purpose !== "nothing";
}
