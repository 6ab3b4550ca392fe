import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { DiskFull, saysDiskFull } from "../contract/errors.ts";
import { isLowOnSpace } from "../sandbox/free-space.ts";
import { Batch } from "./batch.ts";

export interface GitOptions {
  input?: string | Buffer;
  /** An index file and a work tree to use, both the controller's choice. */
  index?: string;
  workTree?: string;
  /** Obeys .gitattributes, which every other command ignores. */
  converts?: boolean;
  /** Exit codes besides 0 that are results and not errors, such as 1 for "no match". */
  answers?: number[];
}

export const AUTHOR = { name: "Ralph", email: "ralph@noreply.invalid" };

// Outranks every .gitattributes, so none that an agent writes can hide a change.
const ATTRIBUTES = "* -text -filter -ident !eol !working-tree-encoding !diff !merge\n";

/** A second git directory for the same objects, without those attributes or any config. */
const CONVERTING = "converting";

const CACHE_BYTES = 4_000_000;

const CONFIG = { "gc.auto": "0", "maintenance.auto": "false", "core.fsync": "none" };
const CONFIG_FLAGS = Object.entries(CONFIG).flatMap((entry) => ["-c", entry.join("=")]);

/**
 * The controller's own bare repository. No agent can write to it, and it reads no outside config.
 *
 * Local plumbing is spawned directly: simple-git sleeps 50 ms after each command that prints
 * nothing, and decodes output that must stay bytes.
 */
export class Repository {
  readonly dir: string;
  /** The git directory of a partial clone whose objects it reads. Old ones may be missing. */
  borrowsFrom: string | undefined;
  private readonly answers = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (answer, key) => answer.length + key.length,
  });

  private readonly objects = new Batch(
    () => this.start(["cat-file", "--batch-command", "-z"]),
    (word) => ({ request: `info ${word}\0`, reply: `${word} missing\n` }),
  );
  // It prints back each line that names no object.
  private readonly differences = new Batch(
    () => this.start(["diff-tree", "--stdin", "-r", "-z", "--no-renames"]),
    (word) => ({ request: `${word}\n`, reply: `${word}\n` }),
  );

  private constructor(dir: string) {
    this.dir = dir;
  }

  static async create(dir: string): Promise<Repository> {
    await mkdir(join(dir, "info"), { recursive: true });
    await writeFile(join(dir, "info/attributes"), ATTRIBUTES);
    await mkdir(join(dir, CONVERTING, "refs"), { recursive: true });
    await writeFile(join(dir, CONVERTING, "HEAD"), "ref: refs/heads/none\n");
    const repository = new Repository(dir);
    await repository.git(["init", "--quiet", "--bare", "--template="]);
    return repository;
  }

  run(args: string[], options: GitOptions = {}): Promise<{ code: number; stdout: Buffer }> {
    const env = this.environment(options);
    const cwd = options.workTree ?? this.dir;
    return new Promise((resolve, reject) => {
      const child = execFile(
        "git",
        [...CONFIG_FLAGS, ...args],
        { cwd, env, encoding: "buffer", maxBuffer: Number.POSITIVE_INFINITY },
        async (error, stdout, stderr) => {
          const code = Number(error ? (error.code ?? Number.NaN) : 0);
          const isAnswer = code === 0 || Boolean(options.answers?.includes(code));
          // Even with a code that is an answer: `add --ignore-errors` would drop an agent's file.
          const isSuspect = code !== 0 && mayLackSpace(String(stderr), isAnswer);
          if (isSuspect && (await isLowOnSpace(this.dir))) reject(new DiskFull());
          else if (isAnswer) resolve({ code, stdout });
          else reject(new Error(`git ${args[0]} failed: ${String(stderr).trim() || error}`));
        },
      );
      // Git may exit before it has read its input. The exit code reports that failure.
      child.stdin?.on("error", () => {}).end(options.input);
    });
  }

  /** The output as text, without its last line end. */
  async git(args: string[], options?: GitOptions): Promise<string> {
    return String((await this.run(args, options)).stdout).replace(/\n$/, "");
  }

  /** The fields of output that was asked for with `-z`. */
  async fields(args: string[], options?: GitOptions): Promise<string[]> {
    return String((await this.run(args, options)).stdout)
      .split("\0")
      .slice(0, -1);
  }

  /** Only for a command that names objects by id, since its output can then never change. */
  async runCached(args: string[]): Promise<Buffer> {
    const key = args.join(" ");
    const answer = this.answers.get(key) ?? (await this.run(args)).stdout;
    this.answers.set(key, answer);
    return answer;
  }

  async treeOf(treeish: string): Promise<string> {
    return (await this.describe(`${treeish}^{tree}`)).id;
  }

  /** In bytes. */
  async sizeOf(blob: string): Promise<number> {
    return (await this.describe(blob)).size;
  }

  async readBlob(id: string): Promise<Buffer> {
    const content = await this.contentOf(id);
    if (!content) throw new Error(`git has no blob ${id}`);
    return content;
  }

  async readFile(treeish: string, path: string): Promise<Buffer | undefined> {
    // Git would take these for a path in a work tree, and for the end of the request.
    return /^\.\.?\/|\0/.test(path) ? undefined : this.contentOf(`${treeish}:${path}`);
  }

  /** What `diff-tree -r -z` prints. */
  async rawDiff(from: string, to: string): Promise<string> {
    const request = `${await this.treeOf(from)} ${await this.treeOf(to)}\n`;
    const reply = String(await this.differences.ask(request));
    if (!reply.startsWith(request)) throw new Error(`git cannot compare ${from} with ${to}`);
    return reply.slice(request.length);
  }

  async readText(treeish: string, path: string): Promise<string | undefined> {
    const content = await this.readFile(treeish, path);
    return content && new TextDecoder().decode(content);
  }

  /** Gives a blob of each file's exact bytes. */
  async storeFiles(paths: string[]): Promise<string[]> {
    if (paths.length === 0) return [];
    const args = ["-c", "core.compression=0", "hash-object", "-w", "--no-filters", "--stdin-paths"];
    return (await this.git(args, { input: `${paths.join("\n")}\n` })).split("\n");
  }

  /** Copies what the `revisions` lead to into another folder of objects. */
  async pack(revisions: string[], objects: string): Promise<void> {
    const args = ["pack-objects", "--quiet", "--window=0", join(objects, "pack/pack")];
    const input = `${revisions.join("\n")}\n`;
    if (!this.borrowsFrom) {
      await this.git([...args, "--revs"], { input });
      return;
    }
    const list = ["rev-list", "--objects", "--missing=allow-any", "--stdin"];
    await this.git(args, { input: (await this.run(list, { input })).stdout });
  }

  commit(tree: string, parents: string[], message: string): Promise<string> {
    const parentArgs = parents.flatMap((parent) => ["-p", parent]);
    return this.git(["commit-tree", tree, ...parentArgs], { input: message });
  }

  /** False, too, when `ancestor` is a commit that this repository has never seen. */
  async isAncestor(ancestor: string, commit: string): Promise<boolean> {
    const args = ["merge-base", "--is-ancestor", ancestor, commit];
    return (await this.run(args, { answers: [1, 128] })).code === 0;
  }

  /** The commits that `to` has and `from` lacks, oldest first, along first parents. */
  async commitsBetween(from: string, to: string): Promise<string[]> {
    const output = await this.git(["rev-list", "--first-parent", "--reverse", to, `^${from}`]);
    return output.split("\n").filter(Boolean);
  }

  private async describe(name: string): Promise<{ id: string; size: number }> {
    const reply = String(await this.objects.ask(`info ${name}\0`));
    const [, id, size] = /^([0-9a-f]+) \w+ (\d+)\n$/.exec(reply) ?? [];
    if (!id) throw new Error(`git has no object ${name}`);
    return { id, size: Number(size) };
  }

  /** Nothing, unless it is a blob. */
  private async contentOf(name: string): Promise<Buffer | undefined> {
    const reply = await this.objects.ask(`contents ${name}\0`);
    const start = reply.indexOf("\n") + 1;
    const isBlob = /^[0-9a-f]+ blob \d+\n$/.test(reply.toString("latin1", 0, start));
    return isBlob ? reply.subarray(start, -1) : undefined;
  }

  /** In a process group of its own, since a run that gets Ctrl-C still needs it to save its work. */
  private start(args: string[]): ChildProcessWithoutNullStreams {
    const options = { cwd: this.dir, env: this.environment({}), detached: true };
    return spawn("git", [...CONFIG_FLAGS, ...args], options);
  }

  private environment(options: GitOptions): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      GIT_DIR: options.converts ? join(this.dir, CONVERTING) : this.dir,
      GIT_OBJECT_DIRECTORY: options.converts ? join(this.dir, "objects") : undefined,
      GIT_ATTR_NOSYSTEM: "1",
      GIT_INDEX_FILE: options.index,
      GIT_WORK_TREE: options.workTree,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_GLOBAL: devNull,
      GIT_LITERAL_PATHSPECS: "1",
      GIT_AUTHOR_NAME: AUTHOR.name,
      GIT_AUTHOR_EMAIL: AUTHOR.email,
      GIT_COMMITTER_NAME: AUTHOR.name,
      GIT_COMMITTER_EMAIL: AUTHOR.email,
    };
  }
}

/** Git gives no reason for a file of the work tree or for the index, and with `-q` says nothing. */
function mayLackSpace(said: string, isAnswer: boolean): boolean {
  if (said === "") return !isAnswer;
  return saysDiskFull(said) || /unable to write (file|new.index)/i.test(said);
}
