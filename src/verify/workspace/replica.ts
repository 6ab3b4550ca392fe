// A copy of a template. To reset it, only the paths that were written since are copied again.
import { readdir, rm, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { copyInto, copyPaths, findIn } from "../../sandbox/folders.ts";

/** ext4, XFS and Btrfs. On others, such as tmpfs, a write through `mmap` may not change ctime. */
const TRACEABLE_FILE_SYSTEMS = [0xef53, 0x58465342, 0x9123683e];

/** Past this, a whole new copy is as quick, and the paths might not fit on a command line. */
const MOST_PATHS = 2000;

export const CHECKOUT = "checkout";
const FOLDERS = [CHECKOUT, "home"];

// Files whose change times mark when the copy last matched the template, and when it was last
// handed to a command.
export const RESTORED = "restored";
export const HANDED_OVER = "handed-over";

export interface Write {
  path: string;
  /** Its inode and mode. */
  identity: string;
  isByCommand: boolean;
}

export function isFifo({ identity }: Write): boolean {
  return /^\d+p/.test(identity);
}

export class Replica {
  private readonly source: string;
  private readonly root: string;
  /** Each folder's inode and mode. If they differ later, a command has replaced the folder. */
  private readonly identities = new Map<string, string>();
  private isTraceable = false;

  private constructor(source: string, root: string) {
    this.source = source;
    this.root = root;
  }

  static async create(source: string, root: string): Promise<Replica> {
    const replica = new Replica(source, root);
    await copyInto(
      root,
      FOLDERS.map((folder) => join(source, folder)),
    );
    replica.isTraceable =
      TRACEABLE_FILE_SYSTEMS.includes((await statfs(root)).type) &&
      (await replica.recordFolders(FOLDERS));
    return replica;
  }

  /** All that was written since the copy matched the template. Undefined when that is unknown. */
  async findWrites(): Promise<Write[] | undefined> {
    if (!this.isTraceable) return undefined;
    const isLate = ["(", "-cnewer", HANDED_OVER, "-printf", "+", "-o", "-printf", "-", ")"];
    const found = await findIn(this.root, [...FOLDERS, "-cnewer", RESTORED, ...isLate, ...PRINT]);
    return found?.map((line) => ({ ...parse(line.slice(1)), isByCommand: line.startsWith("+") }));
  }

  /** Undoes these writes. After `false`, the caller must discard the copy and make a new one. */
  async undo(writes: Write[]): Promise<boolean> {
    const isKept = ({ path, identity }: Write): boolean => this.identities.get(path) === identity;
    const replaced = new Set(writes.filter((write) => !isKept(write)).map(({ path }) => path));
    const isOutermost = (path: string): boolean => !ancestorsOf(path).some((p) => replaced.has(p));
    const removals = [...replaced].filter(isOutermost);
    if (removals.length > MOST_PATHS || FOLDERS.some((folder) => replaced.has(folder))) {
      return false;
    }

    try {
      await Promise.all(removals.map((path) => rm(join(this.root, path), { recursive: true })));
      const opened = writes.filter(isKept).map(({ path }) => path);
      const folders = new Set([...opened.filter(isOutermost), ...removals.map(dirname)]);
      return await this.refill([...folders]);
    } catch {
      return false; // A read-only folder, say.
    }
  }

  /** Copies back whatever the template has in these folders and they lack. */
  private async refill(folders: string[]): Promise<boolean> {
    const lacking = (await Promise.all(folders.map((folder) => this.lackingIn(folder)))).flat();
    if (lacking.length === 0) return true;
    if (lacking.length > MOST_PATHS || lacking.some((path) => path.includes("\uFFFD"))) {
      return false;
    }
    await copyPaths(this.source, lacking, this.root);
    const lostFolders = lacking.filter((path) => this.identities.has(path));
    return lostFolders.length === 0 || this.recordFolders(lostFolders);
  }

  private async lackingIn(folder: string): Promise<string[]> {
    const present = new Set(await readdir(join(this.root, folder)));
    const names = await readdir(join(this.source, folder));
    return names.filter((name) => !present.has(name)).map((name) => join(folder, name));
  }

  private async recordFolders(paths: string[]): Promise<boolean> {
    const found = await findIn(this.root, [...paths, "-type", "d", ...PRINT]);
    for (const { path, identity } of found?.map(parse) ?? []) this.identities.set(path, identity);
    return found !== undefined;
  }
}

const PRINT = ["-printf", "%i%M %p\\0"];

function parse(line: string): Omit<Write, "isByCommand"> {
  const space = line.indexOf(" ");
  return { identity: line.slice(0, space), path: line.slice(space + 1) };
}

function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === "." ? [] : [parent, ...ancestorsOf(parent)];
}
