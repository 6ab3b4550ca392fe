// Looks into the repository's own scripts and tasks, where their names do not say what they do.
import { posix } from "node:path";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { scriptFileOf } from "../../contract/shell.ts";
import type { Folder } from "../folder.ts";
import { type Purpose, programOf, tasksOf, withoutLaunchers } from "./purpose.ts";
import { type Statement, statementOf, statementsOf } from "./statements.ts";

const MAX_LENGTH = 20_000;

/** A script has the first of these that any of its statements has. */
const TELLING: Purpose[] = ["publish", "test", "build", "unknown", "lint", "unusable", "install"];

const NODE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
const INTERPRETER = /^(?:ruby|php|perl|lua|pwsh)$/;

const Manifest = z.object({ scripts: z.record(z.string(), z.string()) });

/** Whether it starts a script or a task of the repository's. */
export function startsOwnCode({ commands }: Statement, folder: Folder): boolean {
  const isFile = (word: string): boolean => folder.paths.includes(posix.normalize(word));
  return commands.map(withoutLaunchers).some((words) => {
    const script = scriptFileOf(words) ?? (INTERPRETER.test(programOf(words)) ? words[1] : "");
    return tasksOf(words) !== undefined || isFile(script ?? "");
  });
}

/** The builds that `npm ci` or the like would start unasked. A check must repeat them. */
export async function buildsWithin({ commands }: Statement, folder: Folder): Promise<Statement[]> {
  const [words = []] = commands;
  if (!NODE_MANAGER.test(programOf(words)) || words.includes("--ignore-scripts")) return [];
  const scripts = await scriptsIn(folder);
  return ["postinstall", "prepare"]
    .filter((name) => statementsOf(scripts[name] ?? "").some(({ purpose }) => purpose === "build"))
    .map((name) => ({ ...statementOf(`${programOf(words)} run ${name}`), purpose: "build" }));
}

/** A statement of unknown purpose takes that of the script that it starts. */
export async function lookedInto(statement: Statement, folder: Folder): Promise<Statement> {
  const [words, ...more] = statement.commands;
  const isOpen = statement.purpose === "unknown" || statement.text === "make";
  if (!isOpen || !words || more.length > 0) return statement;
  const script = await scriptOf(withoutLaunchers(words), folder);
  if (!script || script.length > MAX_LENGTH) return statement;

  const purposes = statementsOf(withPlainPrograms(script)).map(({ purpose }) => purpose);
  const purpose = TELLING.find((one) => purposes.includes(one)) ?? "unknown";
  return purpose === "unknown" ? statement : { ...statement, purpose };
}

/** As in `${PREFIX}pytest` and `$(PIP) install`. */
function withPlainPrograms(script: string): string {
  return script
    .replace(/^(\s*)\$\{\w+\}(?=[a-z])/gm, "$1")
    .replace(
      /^(\s*)"?\$[({]?([A-Z]+)[)}]?"?(?= )/gm,
      (_, indent, name) => indent + name.toLowerCase(),
    );
}

async function scriptOf(words: string[], folder: Folder): Promise<string | undefined> {
  const file = scriptFileOf(words);
  if (file) {
    const text = await folder.read(posix.normalize(file));
    return file.endsWith(".sh") || /^#!.*sh\b/.test(text ?? "") ? text : undefined;
  }

  const [task, ...others] = tasksOf(words)?.filter((name) => name !== "run") ?? [];
  if (others.length > 0) return undefined;
  if (programOf(words) === "make") return recipeOf(task, (await folder.read("Makefile")) ?? "");
  const scripts = NODE_MANAGER.test(programOf(words)) ? await scriptsIn(folder) : {};
  return task && Object.hasOwn(scripts, task) ? scripts[task] : undefined;
}

async function scriptsIn(folder: Folder): Promise<Record<string, string>> {
  return readJson(await folder.read("package.json"), Manifest)?.scripts ?? {};
}

/** With a command for each target that it depends on. By default, that of the first target. */
function recipeOf(target: string | undefined, makefile: string): string | undefined {
  const rules = makefile.matchAll(/^([\w-]+):([^=#\n]*)(?:#.*)?((?:\n\t.*)*)/gm);
  const [, , needed, recipe] = [...rules].find(([, name]) => name === (target ?? name)) ?? [];
  if (recipe === undefined) return undefined;
  const calls = (needed?.match(/\S+/g) ?? []).map((name) => `make ${name}`);
  return [...calls, recipe.replace(/^\t[@-]*/gm, "")].join("\n");
}
