import { basename } from "node:path";
import { LOCKFILES } from "../ecosystems/all.ts";
import type { Repository } from "../git/repository.ts";
import { type Change, textOf, withChanges } from "../git/trees.ts";
import { dependencyChanges } from "./scope/dependencies.ts";
import type { View, Workspaces } from "./workspace/workspaces.ts";

/** The view's tree, with each lockfile that the `changes` left behind brought up to date. */
export async function withLockfiles(
  { repo, workspaces }: { repo: Repository; workspaces: Workspaces },
  view: View,
  changes: Change[],
): Promise<string> {
  let { tree } = view;
  for (const { manifest, name: lockfile, refresh, startsAbsent } of LOCKFILES) {
    if (changes.some(({ path }) => path === lockfile)) continue;
    const edited = changes.filter(({ path }) => basename(path) === manifest);
    if (!(await changeDependencies(repo, edited))) continue;
    if (!startsAbsent && !(await repo.readFile(tree, lockfile))) continue;

    // If this fails, so will setup, and the worker hears why from there.
    const written = await workspaces.use({ ...view, tree }, async (checkOut) => {
      const checkout = await checkOut("bare");
      const { exitCode } = await workspaces.installer.run(checkout, {
        command: refresh,
        isTrusted: false,
      });
      return exitCode === 0 ? (await checkout.edits()).changes : [];
    });
    tree = await withChanges(
      repo,
      tree,
      written.filter(({ path }) => path === lockfile),
    );
  }
  return tree;
}

async function changeDependencies(repo: Repository, changes: Change[]): Promise<boolean> {
  for (const { path, before, after } of changes) {
    const [old, now] = [await textOf(repo, before), await textOf(repo, after)];
    if (dependencyChanges(path, old, now).length > 0) return true;
  }
  return false;
}
