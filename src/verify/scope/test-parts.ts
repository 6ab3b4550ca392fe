// A test file is all test. Of a source file only the test regions are, so only they may travel
// with a tester's work from one tree to another.
import type { Repository } from "../../git/repository.ts";
import {
  type Blob,
  type Change,
  changesBetween,
  listFiles,
  type Merge,
  SYMLINK,
  textOf,
  transplant,
  withChanges,
  writeBlob,
} from "../../git/trees.ts";
import { haveSameRegions, mayHaveRegions, withRegionsOf } from "./test-regions.ts";

interface Sorter {
  repo: Repository;
  scope: { isTest(path: string): boolean };
}

interface Move {
  from: string;
  to: string;
  onto: string;
}

/** Whether tests and code may share this file. */
export function isShared({ scope }: Pick<Sorter, "scope">, path: string): boolean {
  return mayHaveRegions(path) && !scope.isTest(path);
}

export async function changesTests(sorter: Sorter, change: Change): Promise<boolean> {
  const { repo, scope } = sorter;
  const { path, before, after } = change;
  if (!isShared(sorter, path)) return scope.isTest(path);
  return !haveSameRegions(await textOf(repo, before), await textOf(repo, after));
}

/** The `changes` as they apply to `tree`, whose code stays as it is in every shared file. */
export async function testPartsOn(
  sorter: Sorter,
  tree: string,
  changes: Change[],
): Promise<Change[]> {
  const { repo } = sorter;
  const parts: Change[] = [];
  for (const change of changes) {
    const { path } = change;
    if (!isShared(sorter, path)) {
      parts.push(change);
      continue;
    }
    const [entry] = await listFiles(repo, tree, [path]);
    if (entry?.path !== path) continue;
    const before = { mode: entry.mode, id: entry.id };
    const after = await blobWithRegionsOf(repo, before, change.after);
    if (after.id !== before.id) parts.push({ path, before, after });
  }
  return parts;
}

/** `tree`, with the tests that these `files` hold in `source`. */
export async function withTestsFrom(
  sorter: Sorter,
  tree: string,
  { source, files }: { source: string; files: string[] },
): Promise<string> {
  if (files.length === 0) return tree;
  const changes = await changesBetween(sorter.repo, tree, source);
  const wanted = changes.filter(({ path }) => files.includes(path));
  return withChanges(sorter.repo, tree, await testPartsOn(sorter, tree, wanted));
}

/** Like `transplant`, for a tester's work. New code beside a test region is no conflict. */
export async function moveTests(sorter: Sorter, move: Move): Promise<Merge> {
  const { repo } = sorter;
  const { from, to, onto } = move;
  const changes = await changesBetween(repo, from, to);
  const shared = changes.filter(({ path }) => isShared(sorter, path));
  if (shared.length === 0 || from === onto) return transplant(repo, move);

  const files = shared.map(({ path }) => path);
  async function withNewCode(source: string): Promise<string> {
    const mixed = await withTestsFrom(sorter, onto, { source, files });
    const differences = await changesBetween(repo, source, mixed);
    const edits = differences.filter(({ path, after }) => after && files.includes(path));
    return withChanges(repo, source, edits);
  }
  return transplant(repo, { from: await withNewCode(from), to: await withNewCode(to), onto });
}

/** The same for a worker's. The regions of the `frozen` files stay as they are in `onto`. */
export async function moveCode(sorter: Sorter, move: Move, frozen: string[]): Promise<Merge> {
  const { onto } = move;
  const tests = { source: onto, files: frozen.filter((path) => isShared(sorter, path)) };
  const from = await withTestsFrom(sorter, move.from, tests);
  const to = await withTestsFrom(sorter, move.to, tests);
  return transplant(sorter.repo, { from, to, onto });
}

export async function blobWithRegionsOf(
  repo: Repository,
  code: Blob,
  tests: Blob | undefined,
): Promise<Blob> {
  const [own, wanted] = [await textOf(repo, code), await textOf(repo, tests)];
  if (code.mode === SYMLINK || haveSameRegions(own, wanted)) return code;
  const input = withRegionsOf(own, wanted);
  return { mode: code.mode, id: await writeBlob(repo, input) };
}
