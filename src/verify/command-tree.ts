// A check's command as a tree: its parts, and under each the parts of the npm scripts that it
// starts.
import { basename, dirname, join } from "node:path/posix";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { type Part, partsOf } from "../contract/shell.ts";
import type { Repository } from "../git/repository.ts";

export interface Step extends Part {
  /** The script that holds it. Absent for a part of the check's own command. */
  script?: Script;
  /** Empty unless it starts a script of a `package.json` in the tree. */
  children: Step[];
}

export interface Script {
  /** The path of its `package.json`. */
  manifest: string;
  name: string;
  text: string;
}

const Manifest = z.object({ scripts: z.record(z.string(), z.string()).default({}) });

const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn"];
const FOLDER_FLAGS = ["--prefix", "--dir", "--cwd", "-C"];
const WORKSPACE_FLAG = /^(?:-w|-ws|--workspaces?|-r|--recursive|-F|--filter)(?:=|$)/;

export function isPackageManager(program: string): boolean {
  return PACKAGE_MANAGERS.includes(basename(program));
}

export function stepsOf(repo: Repository, tree: string, command: string): Promise<Step[]> {
  /** `callers` are the scripts that lead here, of which none may be entered again. */
  async function expand(parts: Part[], callers: Script[]): Promise<Step[]> {
    const steps: Step[] = [];
    for (const part of parts) {
      const children: Step[] = [];
      for (const script of await scriptsStartedBy(repo, tree, part)) {
        const { manifest, name, text } = script;
        if (callers.some((caller) => caller.manifest === manifest && caller.name === name)) {
          continue;
        }
        children.push(...(await expand(partsOf(text, dirname(manifest)), [...callers, script])));
      }
      steps.push({ ...part, script: callers.at(-1), children });
    }
    return steps;
  }
  return expand(partsOf(command), []);
}

/** In the order in which they start. */
export function flatten(steps: Step[]): Step[] {
  return steps.flatMap((step) => [step, ...flatten(step.children)]);
}

/** The script that a part names, with its `pre` and `post` scripts. */
async function scriptsStartedBy(repo: Repository, tree: string, part: Part): Promise<Script[]> {
  const call = scriptCallIn(part);
  if (!call) return [];
  const manifest = join(call.folder, "package.json");
  if (manifest.startsWith("..")) return [];
  const { scripts = {} } = readJson(await repo.readText(tree, manifest), Manifest) ?? {};
  if (!Object.hasOwn(scripts, call.name)) return [];

  // Yarn 2 and later, which this file marks, runs no `pre` or `post` script.
  const skipsHooks =
    call.words.includes("--ignore-scripts") ||
    (call.words[0] === "yarn" && (await repo.readFile(tree, ".yarnrc.yml")) !== undefined);
  const names = skipsHooks ? [call.name] : [`pre${call.name}`, call.name, `post${call.name}`];
  return names.flatMap((name) => {
    const text = scripts[name];
    return text ? [{ manifest, name, text }] : [];
  });
}

interface ScriptCall {
  words: string[];
  folder: string;
  name: string;
}

function scriptCallIn({ commands, folder, isCompound }: Part): ScriptCall | undefined {
  const [all = []] = commands;
  const words = all.includes("--") ? all.slice(0, all.indexOf("--")) : all;
  if (isCompound || !isPackageManager(words[0] ?? "")) return undefined;
  if (words.some((word) => WORKSPACE_FLAG.test(word))) return undefined;

  const args = words.slice(1).flatMap((word) => word.split(/(?<=^--(?:prefix|dir|cwd))=/));
  const isFolder = (_: string, i: number): boolean => FOLDER_FLAGS.includes(args[i - 1] ?? "");
  const [first, second] = args.filter((word, i) => !word.startsWith("-") && !isFolder(word, i));
  const name = first === "run" || first === "run-script" ? second : first?.replace(/^t$/, "test");
  return name ? { words, name, folder: join(folder, args.find(isFolder) ?? ".") } : undefined;
}
