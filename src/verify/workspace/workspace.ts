import { copyFile, mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { DiskFull, isDiskFull } from "../../contract/errors.ts";
import type { History } from "../../git/history.ts";
import { type CheckedOut, storedDifferently, storedTree } from "../../git/read-back.ts";
import type { Repository } from "../../git/repository.ts";
import {
  checkOut,
  hasChangedBy,
  modifiedFiles,
  refreshIndex,
  type Snapshot,
  snapshot,
  switchTrees,
  untrackedPaths,
  type WorkTree,
} from "../../git/work-tree.ts";
import {
  makeReadable,
  makeWritable,
  removeFifos,
  removeFolder,
  removeSmallFolder,
} from "../../sandbox/folders.ts";
import type { Finished } from "../../sandbox/process.ts";
import { type Folders, foldersUnder } from "../../sandbox/sandbox.ts";
import { changedAt, markTime } from "./change-time.ts";
import { CHECKOUT, HANDED_OVER, isFifo, RESTORED, Replica, type Write } from "./replica.ts";

/** A checkout and a home as setup left them. Nothing ever runs in it. */
export interface Template {
  root: string;
  tree: string;
  /** The untracked paths that setup wrote. */
  generated: string[];
}

/** `tree` over a copy of the template, in a repository of its own that is at `head`. */
export interface CheckoutSpec {
  template: Template | undefined;
  tree: string;
  head: string;
}

const UNKNOWN = Promise.resolve(undefined);

/** After a command has filled the disk, changes larger than this are taken for what filled it. */
const MOST_RESCUED_BYTES = 2 * 2 ** 20;

const IF_ENDLESS = `If a command writes without end, set "limits.disk" below the free space.`;

/** The folders in which one command at a time runs. `load` removes all that the last one wrote. */
export class Workspace {
  readonly root: string;
  readonly folders: Folders;
  private readonly repo: Repository;
  private readonly history: History;
  private readonly at: WorkTree;
  private readonly templateIndex: string;
  private loaded: (CheckoutSpec & { replica: Replica | undefined }) | undefined;
  private writes: Promise<Write[] | undefined> | undefined;
  /** By the file system's own clock. */
  private loadedAt = 0n;
  private hasFilledDisk = false;

  constructor(repo: Repository, history: History, root: string) {
    this.repo = repo;
    this.history = history;
    this.root = root;
    this.folders = foldersUnder(root);
    this.at = { workTree: this.folders.checkout, index: join(root, "index") };
    this.templateIndex = join(root, "template-index");
  }

  async load(spec: CheckoutSpec): Promise<void> {
    const last = this.loaded;
    const reusable = last?.template === spec.template ? last?.replica : undefined;
    const writes = reusable && (await this.findWrites());
    const isInPlace =
      last?.tree === spec.tree && last.head === spec.head && isCheckoutUntouched(writes);
    // Should this fail halfway, the next load starts from nothing.
    this.loaded = undefined;

    const unwanted = writes?.filter(
      ({ path, isByCommand }) => isByCommand || (!isInPlace && isInCheckout(path)),
    );
    const isUndone = unwanted !== undefined && (await reusable?.undo(unwanted));
    const replica = isUndone ? reusable : await this.startAfresh(spec.template);
    await Promise.all([
      !(isUndone && isInPlace) && this.writeTree(spec, replica),
      ...[this.folders.tmp, this.folders.exchange].map(emptyFolder),
    ]);

    this.loadedAt = await markTime(join(this.root, HANDED_OVER));
    this.writes = undefined;
    this.hasFilledDisk = false;
    this.loaded = { ...spec, replica };
  }

  /** Runs a command here, and then starts to look for what it wrote, in the background. */
  async run(command: () => Promise<Finished>): Promise<Finished> {
    this.writes = UNKNOWN;
    const finished = await command();
    if (finished.diskFault) this.hasFilledDisk = true;
    if (finished.diskFault === "full") throw new DiskFull(IF_ENDLESS);
    // The processes of a command that was killed may write for a moment longer.
    if (!finished.killed && finished.exitCode !== null) {
      this.writes = this.loaded?.replica?.findWrites();
    }
    return finished;
  }

  /** What filled the disk must not wait for the next `load`: saving the run needs room too. */
  async release(error?: unknown): Promise<void> {
    if (!this.hasFilledDisk && !isDiskFull(error)) return;
    this.loaded = undefined;
    await removeFolder(this.root).catch(() => {});
  }

  /** Moves the folders to `root`, where they become a template for later checkouts. */
  async saveAsTemplate(root: string): Promise<Template> {
    const tree = this.loaded?.tree as string;
    this.loaded = undefined;
    await Promise.all([makeWritable(this.folders.checkout), makeReadable(this.folders.home)]);
    await removeFifos(this.folders.checkout);
    await removeSmallFolder(join(this.folders.checkout, ".git"));
    const generated = await untrackedPaths(this.repo, this.at);
    // Undo any change that setup made to tracked files, or checks would run on another tree.
    await checkOut(this.repo, this.at, await this.onDisk(tree));
    await rename(this.root, root);
    return { root, tree, generated };
  }

  async snapshot(): Promise<Snapshot> {
    // Each of the steps below would walk the whole checkout.
    const writes = await this.findWrites();
    if (isCheckoutUntouched(writes)) return { tree: this.checkedOut().tree, ignored: [] };
    if (!writes || writes.some(isFifo)) await removeFifos(this.folders.checkout);

    const generated = this.loaded?.template?.generated ?? [];
    const most = { generated, bytes: MOST_RESCUED_BYTES };
    if (this.hasFilledDisk && (await hasChangedBy(this.repo, this.at, most))) {
      return { tree: this.checkedOut().tree, ignored: [] };
    }
    const { tree, ignored } = await snapshot(this.repo, this.at, generated);
    return { tree: await storedTree(this.history.contents, this.checkedOut(), tree), ignored };
  }

  /** Tracked files that differ, and those of the `watched` that were written and then put back. */
  async modifiedFiles(watched: string[] = []): Promise<string[]> {
    if (isCheckoutUntouched(await this.findWrites())) return [];
    const rewritten = await modifiedFiles(this.repo, this.at);
    if (rewritten.length > 0) await removeFifos(this.folders.checkout);
    const modified = await storedDifferently(this.history.contents, this.checkedOut(), rewritten);
    const written = new Set<string>();
    for (const path of new Set(watched)) {
      if ((await changedAt(join(this.folders.checkout, path))) > this.loadedAt) written.add(path);
    }
    const tracked = written.size > 0 ? await this.repo.fields(["ls-files", "-z"], this.at) : [];
    return [...new Set([...modified, ...tracked.filter((path) => written.has(path))])];
  }

  private checkedOut(): CheckedOut {
    return { tree: this.loaded?.tree as string, workTree: this.folders.checkout };
  }

  private async onDisk(tree: string): Promise<string> {
    return (await this.history.contents.layoutOf(tree)).onDisk;
  }

  private async findWrites(): Promise<Write[] | undefined> {
    return this.writes ?? this.loaded?.replica?.findWrites();
  }

  private async startAfresh(template: Template | undefined): Promise<Replica | undefined> {
    await removeFolder(this.root);
    await mkdir(this.root, { recursive: true });
    if (!template) {
      await Promise.all([this.folders.checkout, this.folders.home].map((folder) => mkdir(folder)));
      return undefined;
    }
    const replica = await Replica.create(template.root, this.root);
    await copyFile(join(template.root, "index"), this.templateIndex);
    await refreshIndex(this.repo, { ...this.at, index: this.templateIndex });
    return replica;
  }

  /** Files that differ are written now, so they are newer than anything that setup built. */
  private async writeTree(
    { template, tree, head }: CheckoutSpec,
    replica?: Replica,
  ): Promise<void> {
    if (replica) await markTime(join(this.root, RESTORED));
    if (template) await copyFile(this.templateIndex, this.at.index);
    const from = template && (await this.onDisk(template.tree));
    await Promise.all([
      this.onDisk(tree).then((to) => switchTrees(this.repo, this.at, from, to)),
      this.history.initRepository(this.folders.checkout, head),
    ]);
    await this.history.initSubmodules(this.folders.checkout, head);
  }
}

function isInCheckout(path: string): boolean {
  return path.split("/")[0] === CHECKOUT;
}

function isCheckoutUntouched(writes: Write[] | undefined): boolean {
  return writes?.every(({ path, isByCommand }) => !isByCommand || !isInCheckout(path)) ?? false;
}

async function emptyFolder(folder: string): Promise<void> {
  await removeSmallFolder(folder);
  await mkdir(folder, { recursive: true });
}
