import { copyFile, lstat, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import {
  addOwnRepository,
  checkOut,
  type History,
  modifiedFiles,
  snapshot,
  untrackedPaths,
  type WorkTree,
} from "../../git/work-tree.ts";
import { copyInto, removeFifos, removeFolder } from "../../sandbox/folders.ts";
import { type Folders, foldersUnder } from "../../sandbox/sandbox.ts";

/** A checkout and a home as setup left them. Nothing ever runs in it. */
export interface Template {
  root: string;
  /** The untracked paths that setup wrote. */
  generated: string[];
}

/** The folders in which one command at a time runs. */
export class Slot {
  readonly root: string;
  readonly folders: Folders;
  private readonly at: WorkTree;
  private readonly repo: Repository;
  private generated: string[] = [];
  /** By the file system's own clock. */
  private loadedAt = 0;

  constructor(repo: Repository, root: string) {
    this.repo = repo;
    this.root = root;
    this.folders = foldersUnder(root);
    this.at = { workTree: this.folders.checkout, index: join(root, "index") };
  }

  /** Throws away all that was here, and lays out `tree` over a copy of the template. */
  async load(
    template: Template | undefined,
    tree: string,
    history: History,
    head: string,
  ): Promise<void> {
    await removeFolder(this.root);
    await Promise.all(
      Object.values(this.folders).map((folder) => mkdir(folder, { recursive: true })),
    );
    if (template) {
      const { checkout, home } = foldersUnder(template.root);
      await copyInto(this.root, [checkout, home]);
      await copyFile(join(template.root, "index"), this.at.index);
    }
    this.generated = template?.generated ?? [];
    // Files that differ are written now, so they are newer than anything that setup built.
    await checkOut(this.repo, this.at, tree);
    await addOwnRepository(this.repo, this.folders.checkout, history, head);
    this.loadedAt = await changedAt(join(this.folders.checkout, ".git/HEAD"));
  }

  /** Moves what is here to `root`, to be copied from then on. */
  async freeze(root: string): Promise<Template> {
    await removeFifos(this.folders.checkout);
    await rm(join(this.folders.checkout, ".git"), { recursive: true, force: true });
    const generated = await untrackedPaths(this.repo, this.at);
    await rename(this.root, root);
    return { root, generated };
  }

  async snapshot(): Promise<string> {
    await removeFifos(this.folders.checkout);
    return snapshot(this.repo, this.at, this.generated);
  }

  /** Tracked files that differ, and those of the `watched` that were written and then put back. */
  async modifiedFiles(watched: string[] = []): Promise<string[]> {
    const modified = await modifiedFiles(this.repo, this.at);
    const written = new Set<string>();
    for (const path of new Set(watched)) {
      if ((await changedAt(join(this.folders.checkout, path))) > this.loadedAt) written.add(path);
    }
    const tracked = written.size > 0 ? await this.repo.fields(["ls-files", "-z"], this.at) : [];
    return [...new Set([...modified, ...tracked.filter((path) => written.has(path))])];
  }
}

/** Unlike the time of modification, no program can set this back. */
async function changedAt(path: string): Promise<number> {
  return (await lstat(path).catch(() => undefined))?.ctimeMs ?? 0;
}
