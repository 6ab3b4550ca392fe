// What a clone has on disk is not quite the tree: submodules are filled, LFS pointers are replaced
// and line ends are converted. Here that becomes a second tree, which git checks out and compares
// byte for byte. So no attribute or nested repository in a checkout can sway it.
import { join } from "node:path";
import pLimit from "p-limit";
import { memoize } from "../contract/memoize.ts";
import {
  type Attributes,
  asCheckedOut,
  attributesOf,
  isAttributesFile,
  isConvertedOnCheckout,
} from "./attributes.ts";
import { LFS_CONFIG, LfsFiles } from "./lfs.ts";
import type { Origin } from "./origin.ts";
import { requireFiles } from "./partial-clone.ts";
import type { Repository } from "./repository.ts";
import { fetchSubmodule, type Listing, listingsIn, SUBMODULE_LIST } from "./submodules.ts";
import {
  type Change,
  changesBetween,
  type Entry,
  isFile,
  listFiles,
  SUBMODULE,
  textOf,
  withChanges,
} from "./trees.ts";

export interface Layout {
  /** The bytes on disk. It holds no submodule's commit, or git would run inside that folder. */
  onDisk: string;
  submodules: Submodule[];
  /** The paths whose LFS pointers were replaced. */
  lfs: string[];
  missing: Missing[];
  /** Whether `git add` may store other bytes than a file has. */
  hasConversions: boolean;
}

export interface Submodule {
  path: string;
  commit: string;
  /** Absent when its folder stays empty. */
  filled?: { name: string; contents: Contents; layout: Layout };
  missing: Missing[];
}

export interface Missing {
  path: string;
  /** With the remedy. */
  why: string;
}

type File = Entry & { attributes: Attributes };

// Most repositories' attributes have none of these words, and then git need not be asked.
const CHANGES_CHECKOUT = /\b(eol=crlf|ident|working-tree-encoding|filter=lfs)\b/;
const CHANGES_COMMIT = /\b(text|eol|crlf|ident|working-tree-encoding|filter=lfs)\b/;

const FETCHES_AT_ONCE = 4;

export class Contents {
  readonly repo: Repository;
  readonly origin: Origin;
  private readonly base: string;
  private readonly lfs: LfsFiles;
  private readonly oneAtATime = pLimit(1);
  private readonly submodules = new Map<string, Submodule>();
  private readonly converted = new Map<string, string>();
  private readonly lfsPaths = new Set<string>();
  private specialInBase: Promise<Entry[]> | undefined;

  /** Any tree can be laid out. Those that are much like the commit `base` cost least. */
  constructor(repo: Repository, origin: Origin, base: string) {
    this.repo = repo;
    this.origin = origin;
    this.base = base;
    this.lfs = new LfsFiles(repo, origin);
  }

  readonly layoutOf = memoize(async (tree: string): Promise<Layout> => {
    await requireFiles(this.repo, [tree]);
    const special = await this.specialIn(tree);
    const links = special.filter(({ mode }) => mode === SUBMODULE);
    const texts = special.filter(isFile).map((file) => textOf(this.repo, file));
    const rules = (await Promise.all(texts)).join("\n");

    return this.oneAtATime(async () => {
      const files = CHANGES_CHECKOUT.test(rules) ? await this.filesOf(tree) : [];
      const submodules = await this.submodulesOf(tree, links);
      const lfs = await this.replacePointers(tree, files);
      const changes = [
        ...(await this.convert(tree, files)),
        ...lfs.changes,
        ...submodules.map(folderOf),
      ];
      return {
        onDisk: await withChanges(this.repo, tree, changes),
        submodules,
        lfs: lfs.changes.map(({ path }) => path),
        missing: [...submodules.flatMap(({ missing }) => missing), ...lfs.missing],
        hasConversions: CHANGES_COMMIT.test(rules),
      };
    });
  });

  /** Knows the trees that were laid out, and the paths that were given to `noteLfsAmong`. */
  unpushable(path: string): string | undefined {
    if (path === SUBMODULE_LIST || path === LFS_CONFIG) return "it says where Ralph downloads from";
    if (this.lfsPaths.has(path)) return "it belongs in Git LFS, which Ralph cannot push to";
    const isInSubmodule = [...this.submodules.values()].some((one) => holds(one, path));
    return isInSubmodule ? "it belongs to a submodule, which Ralph cannot push to" : undefined;
  }

  /** Gives what the tree's attributes say of the paths, which may be new. */
  async noteLfsAmong(tree: string, paths: string[]): Promise<Map<string, Attributes>> {
    const found = await attributesOf(this.repo, tree, paths);
    for (const [path, { filter }] of found) if (filter === "lfs") this.lfsPaths.add(path);
    return found;
  }

  /** Its submodules and .gitattributes files. A large tree is not listed again for each change. */
  private async specialIn(tree: string): Promise<Entry[]> {
    const isSpecial = ({ path, mode }: Entry): boolean =>
      mode === SUBMODULE || isAttributesFile(path);
    this.specialInBase ??= listFiles(this.repo, this.base).then((all) => all.filter(isSpecial));
    const [inBase, changes] = await Promise.all([
      this.specialInBase,
      changesBetween(this.repo, this.base, tree),
    ]);
    const changed = new Set(changes.map(({ path }) => path));
    const written = changes.flatMap(({ path, after }) => (after ? { path, ...after } : []));
    return [...inBase.filter(({ path }) => !changed.has(path)), ...written.filter(isSpecial)];
  }

  /** The files that have attributes. A name that is not UTF-8 cannot be handed back to git. */
  private async filesOf(tree: string): Promise<File[]> {
    const all = await listFiles(this.repo, tree);
    const files = all.filter((entry) => isFile(entry) && !entry.path.includes("\uFFFD"));
    const paths = files.map(({ path }) => path);
    const found = await this.noteLfsAmong(tree, paths);
    return files.flatMap((file) => {
      const attributes = found.get(file.path);
      return attributes ? { ...file, attributes } : [];
    });
  }

  private async convert(tree: string, files: File[]): Promise<Change[]> {
    const keyOf = ({ id, attributes }: File): string => JSON.stringify([id, attributes]);
    const affected = files.filter((file) => !isLfs(file) && isConvertedOnCheckout(file.attributes));
    const fresh = affected.filter((file) => !this.converted.has(keyOf(file)));
    const paths = fresh.map(({ path }) => path);
    const ids = paths.length > 0 ? await asCheckedOut(this.repo, tree, paths) : [];
    for (const [i, file] of fresh.entries()) this.converted.set(keyOf(file), ids[i] ?? "");
    return affected.map((file) => withContent(file, this.converted.get(keyOf(file)) ?? ""));
  }

  private async replacePointers(
    tree: string,
    files: File[],
  ): Promise<{ changes: Change[]; missing: Missing[] }> {
    const tracked = files.filter(isLfs);
    const behind = await this.lfs.behind(tree, tracked);
    const changes: Change[] = [];
    const missing: Missing[] = [];
    for (const file of tracked) {
      const found = behind.get(file.path);
      if (found && "id" in found) changes.push(withContent(file, found.id));
      else if (found) missing.push({ path: file.path, why: found.why });
    }
    return { changes, missing };
  }

  private async submodulesOf(tree: string, links: Entry[]): Promise<Submodule[]> {
    const keyOf = ({ id, path }: Entry): string => `${id} ${path}`;
    const fresh = links.filter((link) => !this.submodules.has(keyOf(link)));
    const listings = fresh.length > 0 ? await listingsIn(this.repo, tree) : [];
    await pLimit(FETCHES_AT_ONCE).map(fresh, async (link) => {
      const listing = listings.find(({ path }) => path === link.path);
      this.submodules.set(keyOf(link), await this.fill(link, listing));
    });
    return links.map((link) => this.submodules.get(keyOf(link)) as Submodule);
  }

  private async fill(
    { path, id: commit }: Entry,
    listing: Listing | undefined,
  ): Promise<Submodule> {
    if (listing?.isSkipped) return { path, commit, missing: [] };
    const fetched = listing
      ? await fetchSubmodule(this, listing, commit)
      : {
          why: `It is a submodule that ${SUBMODULE_LIST} does not list. Add it there, or remove it.`,
        };
    if ("why" in fetched) return { path, commit, missing: [{ path, why: fetched.why }] };

    const { repo, origin } = fetched;
    const contents = new Contents(repo, origin, commit);
    const layout = await contents.layoutOf(await repo.treeOf(commit));
    await repo.pack([layout.onDisk], join(this.repo.dir, "objects"));
    const missing = layout.missing.map((one) => ({ ...one, path: `${path}/${one.path}` }));
    return { path, commit, missing, filled: { name: listing?.name ?? path, contents, layout } };
  }
}

export function holds(submodule: Submodule, path: string): boolean {
  return `${path}/`.startsWith(`${submodule.path}/`);
}

function folderOf({ path, filled }: Submodule): Change {
  return { path, after: filled && { mode: "040000", id: filled.layout.onDisk } };
}

function isLfs({ attributes }: File): boolean {
  return attributes.filter === "lfs";
}

function withContent({ path, mode }: Entry, id: string): Change {
  return { path, after: { mode, id } };
}
