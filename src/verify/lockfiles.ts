// A worker has no network, so Ralph brings the lockfiles up to date with the manifests it changed.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { matcher } from "../contract/globs.ts";
import { isManifest, LOCKFILES, namesOf } from "../ecosystems/all.ts";
import type { Lockfile } from "../ecosystems/ecosystem.ts";
import { type Folder, rootOf } from "../ecosystems/folder.ts";
import { inFolder } from "../ecosystems/in-folder.ts";
import type { Repository } from "../git/repository.ts";
import { type Change, changesBetween, SYMLINK, textOf, withChanges } from "../git/trees.ts";
import type { Project } from "./project.ts";
import { swapByRefresh } from "./scope/dependencies.ts";
import { packageEdits } from "./scope/package-edits.ts";
import { readManifest, valueAt } from "./scope/steering.ts";
import type { View } from "./workspace/workspaces.ts";

type Uses = Pick<Project, "repo" | "workspaces" | "environment">;

export interface Locked {
  tree: string;
  rejection?: { problem: string };
}

/** Earlier trees of the same work. */
interface Since {
  /** Before any worker's change. */
  trusted: string;
  /** Before this attempt, which may take back a package that the lockfile has gained. */
  last: string;
}

interface Refresh {
  path: string;
  command: string;
}

export async function withLockfiles(uses: Uses, view: View, since: Since): Promise<Locked> {
  const { repo } = uses;
  const changes = [
    ...(await changesBetween(repo, since.trusted, view.tree)),
    ...(await changesBetween(repo, since.last, view.tree)),
  ];

  let { tree } = view;
  for (const refresh of await refreshesFor(repo, tree, changes)) {
    const { path } = refresh;
    const written = await run(uses, { ...view, tree }, refresh);
    if (!written) continue;
    const old = (await repo.readText(since.trusted, path)) ?? "";
    const swap = swapByRefresh(path, old, await textOf(repo, written.after));
    if (swap) return { tree, rejection: { problem: `${path} cannot be updated: ${swap}.` } };
    tree = await withChanges(repo, tree, [written]);
  }
  return { tree };
}

/** The lockfiles of `tree` that these changes to manifests bear on. */
export async function lockfilesBehind(
  repo: Repository,
  tree: string,
  changes: Change[],
): Promise<string[]> {
  return (await refreshesFor(repo, tree, changes)).map(({ path }) => path);
}

/** Whether the change asks for a package, or a version of one, that was not installed before. */
export async function addsPackages(repo: Repository, from: string, to: string): Promise<boolean> {
  for (const { path, before, after } of await changesBetween(repo, from, to)) {
    if (!isManifest(path)) continue;
    const edit = packageEdits(path, await textOf(repo, before), await textOf(repo, after));
    if (edit.some((line) => !line.startsWith("removed"))) return true;
  }
  return false;
}

async function refreshesFor(repo: Repository, tree: string, changes: Change[]): Promise<Refresh[]> {
  const refreshes: Refresh[] = [];
  let root: Folder | undefined;
  for (const lockfile of LOCKFILES) {
    const paths = new Set<string>();
    for (const manifest of await changedManifests(repo, lockfile, changes)) {
      root ??= await rootOf(repo, tree);
      const path = nearest(root, lockfile, manifest);
      if (!path || paths.has(path)) continue;
      paths.add(path);

      const { refresh } = lockfile;
      const folder = root.open(posix.dirname(path));
      const command = typeof refresh === "string" ? refresh : await refresh(folder);
      if (command) refreshes.push({ path, command: inFolder(folder.path, command) });
    }
  }
  return refreshes;
}

async function changedManifests(
  repo: Repository,
  { manifest, keys }: Lockfile,
  changes: Change[],
): Promise<string[]> {
  const isOwn = matcher([manifest]);
  const changed: string[] = [];
  for (const { path, before, after } of changes) {
    if (!isOwn(posix.basename(path))) continue;
    const texts = [await textOf(repo, before), await textOf(repo, after)];
    const [old, now] = texts.map((text) => readManifest(path, text));
    const differs = (key: string): boolean =>
      !isDeepStrictEqual(valueAt(old, key), valueAt(now, key));
    if (!keys || keys.some(differs)) changed.push(path);
  }
  return changed;
}

/** The lockfile beside a manifest, or else that of the workspace above it. */
function nearest(root: Folder, lockfile: Lockfile, manifest: string): string | undefined {
  const folder = posix.dirname(manifest);
  if (lockfile.startsAbsent) return posix.join(folder, lockfile.name);
  const beside = namesOf(lockfile).map((name) => posix.join(folder, name));
  const found = beside.find((path) => root.has(path));
  return found ?? (folder === "." ? undefined : nearest(root, lockfile, folder));
}

/** If this fails, so will setup, and the worker hears why from there. */
function run(uses: Uses, view: View, { path, command }: Refresh): Promise<Change | undefined> {
  const { workspaces, environment } = uses;
  return workspaces.use(view, async (checkOut) => {
    const checkout = await checkOut("bare");
    const { exitCode } = await workspaces.installer.run(checkout, {
      command: [...environment.toolchains.install, command].join("\n"),
      isTrusted: false,
    });
    if (exitCode !== 0) return undefined;
    const { changes } = await checkout.edits();
    return changes.find((change) => change.path === path && change.after?.mode !== SYMLINK);
  });
}
