// A folder of a git tree, as detection reads it. Nothing is checked out, and nothing runs.
import { posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import type { Repository } from "../git/repository.ts";

export interface TreeReader {
  paths: string[];
  read(path: string): Promise<string | undefined>;
  /** Whether a file under one of the `paths` matches this extended regular expression. */
  mentions(pattern: string, paths: string[]): Promise<boolean>;
}

/** Every path that it takes or gives is relative to it. */
export class Folder implements TreeReader {
  /** From the repository's root, where it is empty. */
  readonly path: string;
  /** Every file in it, at any depth. */
  readonly paths: string[];
  /** The files and folders directly in it. */
  readonly names: string[];
  private readonly tree: TreeReader;

  constructor(tree: TreeReader, path = "") {
    const prefix = path && `${path}/`;
    this.tree = tree;
    this.path = path;
    this.paths = tree.paths
      .filter((file) => file.startsWith(prefix))
      .map((file) => file.slice(prefix.length));
    this.names = [...new Set(this.paths.map((file) => file.replace(/\/.*/s, "")))];
  }

  /** Whether it has any of these files or folders. */
  has(...wanted: string[]): boolean {
    const holds = (path: string): boolean => {
      const prefix = `${path}/`;
      return this.paths.some((file) => file === path || file.startsWith(prefix));
    };
    return wanted.some((path) => (path.includes("/") ? holds(path) : this.names.includes(path)));
  }

  async read(path: string): Promise<string | undefined> {
    return this.has(path) ? this.tree.read(this.fromRoot(path)) : undefined;
  }

  /** Undefined for a file that is missing or is not TOML. */
  async readToml(path: string): Promise<unknown> {
    const text = await this.read(path);
    return text === undefined ? undefined : readToml(text);
  }

  mentions(pattern: string, paths: string[]): Promise<boolean> {
    const fromRoot = paths.map((path) => this.fromRoot(path));
    return this.tree.mentions(pattern, fromRoot);
  }

  /** `path` may start with `..`. */
  open(path: string): Folder {
    const joined = this.fromRoot(path);
    return new Folder(this.tree, joined === "." ? "" : joined);
  }

  fromRoot(path: string): string {
    return posix.join(this.path, path);
  }
}

export async function rootOf(repo: Repository, tree: string): Promise<Folder> {
  return new Folder({
    paths: await repo.fields(["ls-tree", "-r", "-z", "--name-only", tree]),
    read: (path) => repo.readText(tree, path),
    async mentions(pattern, paths) {
      const search = ["grep", "--quiet", "-E", "-e", pattern, tree, "--", ...paths];
      return (await repo.run(search, { answers: [1] })).code === 0;
    },
  });
}

export function readToml(text: string): unknown {
  try {
    return parseToml(text);
  } catch {
    return undefined;
  }
}
