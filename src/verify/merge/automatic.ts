// As much of an update as needs no agent. An audit does it again, to see what the merger added.
import { isLockfile } from "../../ecosystems/all.ts";
import { hasMarkers, keeping, onlyAddsLines } from "../../git/conflicts.ts";
import { byPath, type Change, changesBetween, mergeCommits, withChanges } from "../../git/trees.ts";
import type { Project } from "../project.ts";
import { changesTests, isShared } from "../scope/test-parts.ts";

type Tools = Pick<Project, "repo" | "scope">;

/** The two commits to merge. */
export interface Sides {
  head: string;
  base: string;
}

export interface AutomaticMerge extends Sides {
  /** The last commit that both sides have. */
  fork: string;
  /** Holds conflict markers in the `conflicts`. */
  tree: string;
  /** The same, with the base's version of each of those. */
  unmarked: string;
  conflicts: string[];
  /** Those of them that both sides have, and that git could not mark. */
  unreadable: string[];
  /** The conflicted files in which both sides changed tests, resolved or not. */
  tests: string[];
  /** Both sides changed these, and both trees hold the base's. They are to be made anew. */
  lockfiles: string[];
}

/** What each side did to a file, and what git made of that. */
interface Versions {
  path: string;
  ours?: Change;
  theirs?: Change;
  /** From the base's version to git's. */
  result?: Change;
}

export async function automaticMerge(tools: Tools, sides: Sides): Promise<AutomaticMerge> {
  const { repo } = tools;
  const { head, base } = sides;
  const fork = await repo.git(["merge-base", head, base]);
  const merged = await mergeCommits(repo, [head, base]);
  const ours = byPath(await changesBetween(repo, fork, head));
  const theirs = byPath(await changesBetween(repo, fork, base));
  const results = byPath(await changesBetween(repo, base, merged.tree));
  const versionsOf = (path: string): Versions => ({
    path,
    ours: ours.get(path),
    theirs: theirs.get(path),
    result: results.get(path),
  });

  const lockfiles = [...ours.keys()].filter((path) => isLockfile(path) && differ(versionsOf(path)));
  const settled = lockfiles.map(versionsOf).flatMap(backToBase);
  const unmarking: Change[] = [];
  const [conflicts, unreadable, tests]: [string[], string[], string[]] = [[], [], []];

  for (const file of merged.conflicts.filter((path) => !lockfiles.includes(path)).map(versionsOf)) {
    const { path, result } = file;
    if (await isAboutTests(tools, file)) tests.push(path);
    const joined = await withBothSidesTests(tools, file);
    if (joined) {
      settled.push(joined);
      continue;
    }
    conflicts.push(path);
    unmarking.push(...(await withoutMarkers(tools, file)));
    if (differ(file) && !(await hasMarkers(repo, result?.after))) unreadable.push(path);
  }

  const tree = await withChanges(repo, merged.tree, settled);
  const unmarked = await withChanges(repo, tree, unmarking);
  return { ...sides, fork, tree, unmarked, conflicts, unreadable, tests, lockfiles };
}

function differ({ ours, theirs }: Versions): boolean {
  return Boolean(ours?.after && theirs?.after && ours.after.id !== theirs.after.id);
}

function backToBase({ path, result }: Versions): Change[] {
  return result ? [{ path, after: result.before }] : [];
}

/** Two sides often add a test at the end of one file. */
async function withBothSidesTests(
  { repo, scope }: Tools,
  { path, ours, result }: Versions,
): Promise<Change | undefined> {
  const marked = result?.after;
  const mayJoin =
    marked && ours?.before && scope.isTest(path) && (await onlyAddsLines(repo, marked));
  return mayJoin ? { path, after: await keeping(repo, marked, "both") } : undefined;
}

/** A source file keeps the inline tests that git has merged. */
async function withoutMarkers(tools: Tools, file: Versions): Promise<Change[]> {
  const { path, result } = file;
  if (!result?.after || !differ(file) || !isShared(tools, path)) return backToBase(file);
  return [{ path, after: await keeping(tools.repo, result.after, "base") }];
}

/** A source file counts only if its inline tests conflict, and not just its code. */
async function isAboutTests(tools: Tools, { path, result }: Versions): Promise<boolean> {
  const { repo, scope } = tools;
  if (!result?.after || !isShared(tools, path)) return scope.isTest(path);
  const before = await keeping(repo, result.after, "branch");
  return changesTests(tools, { path, before, after: await keeping(repo, result.after, "base") });
}
