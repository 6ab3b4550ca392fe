// Which mutants to try, since each costs a run of the tests.
import { isUtf8 } from "node:buffer";
import { MutantKind } from "../../contract/mutants.ts";
import type { Hunk } from "../../contract/state.ts";
import type { Repository } from "../../git/repository.ts";
import { isFile, listFiles, withChanges, writeBlob } from "../../git/trees.ts";
import { type Mutation, mutationsOf } from "./mutations.ts";

export const MOST_MUTANTS = 20;
const MAX_FILE_BYTES = 500_000;

export interface Mutant {
  /** The index of its hunk. */
  hunk: number;
  mutation: Mutation;
  /** The head's tree with only this fault in it. */
  plant(): Promise<string>;
}

type MutantsIn = (hunk: Hunk, index: number) => Mutant[];

/** A change that can be undone unnoticed is shown already, and its mutants would add nothing. */
export async function chooseMutants(
  repo: Repository,
  { head, hunks, deadline }: { head: string; hunks: Hunk[]; deadline: number },
): Promise<Mutant[]> {
  const tree = await repo.treeOf(head);
  const files = new Map<string, MutantsIn>();
  const byHunk: Mutant[][] = [];
  for (const [index, hunk] of hunks.entries()) {
    if (byHunk.length >= MOST_MUTANTS || Date.now() >= deadline) break;
    if (hunk.start === 0 || (hunk.status !== "pinned" && hunk.status !== "needed")) continue;
    const mutantsIn = files.get(hunk.path) ?? (await openFile(repo, tree, hunk.path));
    files.set(hunk.path, mutantsIn);
    const mutants = mutantsIn(hunk, index);
    if (mutants.length > 0) byHunk.push(mutants);
  }
  return fairShare(byHunk);
}

/** Every hunk gets one before any gets two. Boundaries come first: tests miss them most often. */
export function fairShare<One extends Pick<Mutant, "mutation">>(byHunk: One[][]): One[] {
  const ordered = byHunk.map((mutants) => {
    const [boundaries = [], ...others] = MutantKind.options.map((kind) =>
      mutants.filter(({ mutation }) => mutation.kind === kind),
    );
    return [...boundaries, ...inTurns(others)];
  });
  return inTurns(ordered).slice(0, MOST_MUTANTS);
}

function inTurns<Item>(lists: Item[][]): Item[] {
  const placed = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })));
  return placed.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}

async function openFile(repo: Repository, tree: string, path: string): Promise<MutantsIn> {
  const [entry] = await listFiles(repo, tree, [path]);
  if (entry?.path !== path || !isFile(entry)) return () => [];
  const bytes = await repo.readBlob(entry.id);
  if (bytes.length > MAX_FILE_BYTES) return () => [];

  // Latin-1 gives each byte a character of its own, so any other encoding comes back unharmed.
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const mutationsIn = await mutationsOf(path, bytes.toString(encoding));
  const { mode } = entry;

  async function plant(mutation: Mutation): Promise<string> {
    const input = Buffer.from(mutation.apply(), encoding);
    const id = await writeBlob(repo, input);
    return withChanges(repo, tree, [{ path, after: { mode, id } }]);
  }
  return (lines, hunk) =>
    mutationsIn(lines).map((mutation) => ({ hunk, mutation, plant: () => plant(mutation) }));
}
