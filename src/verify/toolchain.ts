// The versions of the programs that the checks run with.
import { gathered } from "../ecosystems/all.ts";
import type { Tool } from "../ecosystems/ecosystem.ts";
import type { Repository } from "../git/repository.ts";
import { SetupFailed, type Workspaces } from "./workspace/workspaces.ts";

const TIMEOUT_MS = 30_000;

const TOOLS = gathered(({ tools }) => tools);

/** By program. One that is missing, or does not answer, has no entry. */
export type Versions = Record<string, string>;

/** The tools that a repository with these files at its root, and these checks, uses. */
export function toolsFor(rootFiles: string[], commands: string[]): string[] {
  // The last part of each word, so that `./gradlew` counts and `test/go/run.sh` does not.
  const words = commands.flatMap((command) => command.split(/[\s;&|()`"']+/));
  const named = new Set(words.map((word) => word.split("/").at(-1)));
  const isUsed = ({ name, files, programs }: Tool): boolean =>
    files.some((file) => rootFiles.includes(file)) ||
    [name, ...programs].some((program) => named.has(program));
  return TOOLS.filter(isUsed).map(({ name }) => name);
}

export function isKnownTool(name: string): boolean {
  return TOOLS.some((tool) => tool.name === name);
}

/** Asks each tool at most once, in a checkout of the base, which holds no file of an agent's. */
export class Toolchain {
  private readonly repo: Repository;
  private readonly workspaces: Workspaces;
  private readonly base: string;
  private readonly answers = new Map<string, Promise<Versions>>();
  private rootFiles: Promise<string[]> | undefined;

  constructor(repo: Repository, workspaces: Workspaces, base: string) {
    this.repo = repo;
    this.workspaces = workspaces;
    this.base = base;
  }

  async usedBy(commands: string[]): Promise<Versions> {
    this.rootFiles ??= this.repo.fields(["ls-tree", "-z", "--name-only", this.base]);
    return this.versionsOf(toolsFor(await this.rootFiles, commands));
  }

  /** Names that are not in the table are never run. */
  async versionsOf(names: string[]): Promise<Versions> {
    const tools = TOOLS.filter(({ name }) => names.includes(name));
    const unasked = tools.filter(({ name }) => !this.answers.has(name));
    if (unasked.length > 0) {
      const asking = this.ask(unasked);
      for (const { name } of unasked) this.answers.set(name, asking);
    }

    const versions: Versions = {};
    for (const { name } of tools) {
      const version = (await this.answers.get(name))?.[name];
      if (version) versions[name] = version;
    }
    return versions;
  }

  private async ask(tools: Tool[]): Promise<Versions> {
    // A job that resumes may have run setup on the head, where an agent's script can plant a tool.
    const view = { tree: await this.repo.treeOf(this.base), parent: this.base, exact: true };
    const { stdout } = await this.workspaces.use(view, async (checkOut) => {
      // Setup may install tools of its own. If it fails, the machine's are all there is to ask.
      const { run, env } = await checkOut("check").catch((error) =>
        error instanceof SetupFailed ? checkOut("bare") : Promise.reject(error),
      );
      const argv = ["sh", "-c", scriptFor(tools)];
      return run({ argv, env, timeoutMs: TIMEOUT_MS, readable: [] });
    });
    const lines = stdout.matchAll(/^(\w+): [^\d\n]*(\d[\w.+-]{0,60})/gm);
    return Object.fromEntries([...lines].map(([, name, version]) => [name, version]));
  }
}

/**
 * Prints `NAME: ANSWER` on one line for each. They run at once, so one that hangs hides no other.
 */
function scriptFor(tools: Tool[]): string {
  const jobs = tools.map(
    ({ name, ask = `${name} --version` }) => `{ said=$(${ask}) && echo ${name}: $said; } &`,
  );
  return ["set -f", ...jobs, "wait"].join("\n");
}
