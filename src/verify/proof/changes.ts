// The changes to code between two commits, each with a way to undo it alone.
import { forEachFile } from "../../git/batch.ts";
import type { Repository } from "../../git/repository.ts";
import {
  type Blob,
  byPath,
  type Change,
  changesBetween,
  latin1Of,
  renamesBetween,
  SYMLINK,
  withChanges,
  writeBlob,
} from "../../git/trees.ts";
import type { Project } from "../project.ts";
import { blobWithRegionsOf, isShared } from "../scope/test-parts.ts";
import { codeIn, codePaths, saysItIsGenerated } from "./code.ts";
import { byBlock, type Edit, editOf, hunksOf, type Lines, linesOf, undone } from "./edits.ts";

/** Past either of these, a file counts as one change. */
const MAX_SPLIT_BYTES = 500_000;
const MAX_EDITS_A_FILE = 200;

export interface CodeChange {
  path: string;
  start: number;
  end: number;
  /** The head's tree with only this change undone. */
  undo(): Promise<string>;
}

export async function codeChanges(
  project: Project,
  base: string,
  head: string,
): Promise<CodeChange[]> {
  const { repo, scope } = project;
  const isCode = codePaths((await repo.readText(base, ".gitattributes")) ?? "");
  const files = (await changedFiles(repo, base, head)).filter(
    ({ path }) => isCode(path) && !scope.isTest(path) && !scope.isHidden(path),
  );

  const inCode = await forEachFile(files, (file) => withTestsKept(project, file));
  const hunks = await hunksByPath(repo, inCode);

  const tree = await repo.treeOf(head);
  const byFile = await forEachFile(inCode, async (file) => [
    ...modeChangeIn(repo, tree, file),
    ...(await changesIn(repo, tree, file, hunks.get(file.path))),
  ]);
  return byFile.flat();
}

/** Of the edited files that are small enough to split. */
async function hunksByPath(repo: Repository, files: Change[]): Promise<Map<string, Lines[]>> {
  const pairs = new Map<string, [Blob, Blob]>();
  const isSmall = async ({ id }: Blob): Promise<boolean> =>
    (await repo.sizeOf(id)) <= MAX_SPLIT_BYTES;
  await forEachFile(files, async ({ path, before, after }) => {
    if (before && after && (await isSmall(before)) && (await isSmall(after))) {
      pairs.set(path, [before, after]);
    }
  });
  const hunks = await hunksOf(repo, [...pairs.values()]);
  return new Map([...pairs.keys()].map((path, i) => [path, hunks[i] ?? []]));
}

/** Undoing a change must not take away the inline test that would notice. */
async function withTestsKept(project: Project, file: Change): Promise<Change> {
  const { path, before, after } = file;
  if (!before || !after || !isShared(project, path)) return file;
  return { ...file, before: await blobWithRegionsOf(project.repo, before, after) };
}

/** A file that was moved is compared with its old self, so that the move is no change. */
async function changedFiles(repo: Repository, base: string, head: string): Promise<Change[]> {
  const files = byPath(await changesBetween(repo, base, head));
  for (const [path, from] of await renamesBetween(repo, base, head)) {
    files.set(path, { ...files.get(path), path, before: files.get(from)?.before });
    files.delete(from);
  }
  return [...files.values()];
}

/** A file that has become executable, or has ceased to be. */
function modeChangeIn(repo: Repository, tree: string, file: Change): CodeChange[] {
  const { path, before, after } = file;
  if (!before || !after || before.mode === after.mode) return [];
  if ([before.mode, after.mode].includes(SYMLINK)) return [];
  const undoing = [{ path, after: { ...after, mode: before.mode } }];
  return [{ path, start: 1, end: 1, undo: () => withChanges(repo, tree, undoing) }];
}

async function changesIn(
  repo: Repository,
  tree: string,
  file: Change,
  changed: Lines[] = [],
): Promise<CodeChange[]> {
  const { path, before, after } = file;
  if (before?.id === after?.id) return [];
  const [old, now] = await Promise.all([latin1Of(repo, before), latin1Of(repo, after)]);
  // Only the base's header counts: a worker could write one to keep its code out of the map.
  if (saysItIsGenerated(old)) return [];

  const lines = linesOf(now);
  const headWith = (blob: Blob | undefined): Promise<string> =>
    withChanges(repo, tree, [{ path, after: blob }]);
  const whole = { path, start: after ? 1 : 0, end: after ? Math.max(lines.length, 1) : 0 };
  const asOne = [{ ...whole, undo: () => headWith(before) }];
  if (!after || after.mode === SYMLINK || ![old, now].every(isSmallText)) return asOne;

  const oldLines = linesOf(old);
  const hunks = before
    ? changed.map((hunk) => editOf(hunk, oldLines))
    : [{ from: 0, to: lines.length, removed: [] }];
  const edits = hunks.flatMap((hunk) => byBlock(lines, hunk));
  if (edits.length > MAX_EDITS_A_FILE) return asOne;

  const code = codeIn(path, now);
  return edits
    .filter((edit) => codeIn(path, undone(lines, edit)) !== code)
    .map((edit) => ({
      path,
      ...placeOf(lines, edit),
      async undo(): Promise<string> {
        const id = await writeBlob(repo, Buffer.from(undone(lines, edit), "latin1"));
        return headWith({ ...after, id });
      },
    }));
}

/** Without blank lines at its ends. What was only removed is shown at the line that follows. */
function placeOf(lines: string[], { from, to }: Edit): { start: number; end: number } {
  const filled = lines.slice(from, to).map((line) => line.trim() !== "");
  if (filled.includes(true)) {
    return { start: from + filled.indexOf(true) + 1, end: from + filled.lastIndexOf(true) + 1 };
  }
  const line = Math.max(1, Math.min(from + 1, lines.length));
  return { start: line, end: line };
}

function isSmallText(bytes: string): boolean {
  return bytes.length <= MAX_SPLIT_BYTES && !bytes.includes("\0");
}
