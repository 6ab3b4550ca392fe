// The files that LFS pointers stand for, as blobs. No `git-lfs` is needed, and none is ever run.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { isDiskFull, messageOf } from "../contract/errors.ts";
import { matcher } from "../contract/globs.ts";
import { oneLine } from "../contract/text.ts";
import { download, offersFor, type Pointer } from "./lfs-server.ts";
import { type Origin, webAddress } from "./origin.ts";
import type { Repository } from "./repository.ts";
import { configIn, type Entry, smallTexts } from "./trees.ts";

export const LFS_CONFIG = ".lfsconfig";

const POINTER =
  /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
const POINTER_BYTES = 1024;
const BATCH = 100;
const AT_ONCE = 8;

/** Each checkout holds a copy, and a runner's disk is small. */
const MOST_GB = 2;

/** A blob of the file's content, or why there is none. */
export type LfsFile = { id: string } | { why: string };

export class LfsFiles {
  private readonly repo: Repository;
  private readonly origin: Origin;
  private readonly byOid = new Map<string, LfsFile>();
  private room = MOST_GB * 2 ** 30;

  constructor(repo: Repository, origin: Origin) {
    this.repo = repo;
    this.origin = origin;
  }

  /** By path. What is no pointer, or is excluded by .lfsconfig, is left out. One call at a time. */
  async behind(tree: string, files: Entry[]): Promise<Map<string, LfsFile>> {
    if (files.length === 0) return new Map();
    const config = await configIn(this.repo, tree, LFS_CONFIG);
    const isWanted = wantedBy(config);
    const wanted = files.filter(({ path }) => isWanted(path));
    const pointers = await pointersAmong(this.repo, wanted);

    const distinct = new Map([...pointers.values()].map((pointer) => [pointer.oid, pointer]));
    const unknown = [...distinct.values()].filter(({ oid }) => !this.byOid.has(oid));
    const fitting = this.makeRoomFor(unknown);
    const server = serverOf(this.origin, config);
    for (let i = 0; i < fitting.length; i += BATCH) {
      await this.obtain(fitting.slice(i, i + BATCH), server);
    }
    return new Map([...pointers].map(([path, { oid }]) => [path, this.byOid.get(oid) as LfsFile]));
  }

  /** The smallest go first. */
  private makeRoomFor(pointers: Pointer[]): Pointer[] {
    const why = `Ralph takes at most ${MOST_GB} GB of LFS files. Name those that no test needs under "lfs.fetchexclude" in ${LFS_CONFIG}.`;
    const fitting: Pointer[] = [];
    for (const pointer of pointers.toSorted((a, b) => a.size - b.size)) {
      if (pointer.size > this.room) {
        this.byOid.set(pointer.oid, { why });
        continue;
      }
      this.room -= pointer.size;
      fitting.push(pointer);
    }
    return fitting;
  }

  private async obtain(pointers: Pointer[], server: string | undefined): Promise<void> {
    const folder = join(this.repo.dir, `lfs-${randomUUID()}`);
    await mkdir(folder);
    const save = (pointer: Pointer, content: AsyncIterable<Uint8Array>): Promise<void> =>
      writeFile(join(folder, pointer.oid), verified(pointer, content));

    const lacking: Pointer[] = [];
    for (const pointer of pointers) {
      if (!(await this.copyFromClone(pointer, save))) lacking.push(pointer);
    }
    await this.download(lacking, server, save);

    const saved = pointers.map(({ oid }) => oid).filter((oid) => !this.byOid.has(oid));
    const ids = await this.repo.storeFiles(saved.map((oid) => join(folder, oid)));
    for (const [i, oid] of saved.entries()) this.byOid.set(oid, { id: ids[i] ?? "" });
    await rm(folder, { recursive: true });
  }

  private async copyFromClone(pointer: Pointer, save: Save): Promise<boolean> {
    const { oid } = pointer;
    for (const gitDir of this.origin.gitDirs ?? []) {
      try {
        await save(
          pointer,
          read(join(gitDir, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid)),
        );
        return true;
      } catch (error) {
        if (isDiskFull(error)) throw error;
        // It is not there, or is damaged.
      }
    }
    return false;
  }

  private async download(
    pointers: Pointer[],
    server: string | undefined,
    save: Save,
  ): Promise<void> {
    if (pointers.length === 0) return;
    const { origin } = this;
    const remedy = origin.gitDirs
      ? 'Run "git lfs fetch" in your clone.'
      : `Push it with "git lfs push --all origin", and check the repository's LFS quota.`;
    const offers = server
      ? offersFor(origin, server, pointers)
      : Promise.reject(new Error("no server is known"));

    await pLimit(AT_ONCE).map(pointers, async (pointer) => {
      try {
        const offer = (await offers).find(({ oid }) => oid === pointer.oid);
        await download(origin, offer, (content) => save(pointer, content));
      } catch (error) {
        if (isDiskFull(error)) throw error;
        const why = `Git LFS holds the content, and Ralph cannot download it: ${oneLine(messageOf(error))}. ${remedy}`;
        this.byOid.set(pointer.oid, { why });
      }
    });
  }
}

type Save = (pointer: Pointer, content: AsyncIterable<Uint8Array>) => Promise<void>;

async function pointersAmong(repo: Repository, files: Entry[]): Promise<Map<string, Pointer>> {
  const ids = files.map(({ id }) => id);
  const texts = await smallTexts(repo, ids, POINTER_BYTES);
  const pointers = new Map<string, Pointer>();
  for (const { path, id } of files) {
    const [, oid, size] = POINTER.exec(texts.get(id) ?? "") ?? [];
    if (oid) pointers.set(path, { oid, size: Number(size) });
  }
  return pointers;
}

function wantedBy(config: Map<string, string>): (path: string) => boolean {
  const [included = [], excluded = []] = ["include", "exclude"].map((kind) =>
    (config.get(`lfs.fetch${kind}`) ?? "")
      .split(",")
      .map((pattern) => pattern.trim().replace(/\/$/, ""))
      .filter(Boolean)
      // As in .gitignore, a pattern with no slash matches at any depth.
      .map((pattern) => (pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`)),
  );
  const [isIncluded, isExcluded] = [matcher(included), matcher(excluded)];
  return (path) => (included.length === 0 || isIncluded(path)) && !isExcluded(path);
}

function serverOf(origin: Origin, config: Map<string, string>): string | undefined {
  const named = config.get("lfs.url") ?? config.get("remote.origin.lfsurl");
  if (named) return webAddress(origin, named);
  const own = origin.address && webAddress(origin, origin.address);
  return own ? `${own.replace(/\.git$/, "")}.git/info/lfs` : undefined;
}

/** Opens the file only once someone reads it, who then gets any error. */
async function* read(path: string): AsyncIterable<Uint8Array> {
  yield* createReadStream(path);
}

async function* verified(
  { oid, size }: Pointer,
  content: AsyncIterable<Uint8Array>,
): AsyncIterable<Uint8Array> {
  const hash = createHash("sha256");
  let length = 0;
  for await (const chunk of content) {
    hash.update(chunk);
    length += chunk.length;
    if (length > size) break;
    yield chunk;
  }
  if (length !== size || hash.digest("hex") !== oid) throw new Error("it differs from its pointer");
}
