// As much of an update as needs no agent. An audit does it again, to see what the merger added.
import { isLockfile } from "../../ecosystems/all.ts";
import { hasMarkers, withBothSides } from "../../git/conflicts.ts";
import { type Change, changesBetween, mergeCommits, withChanges } from "../../git/trees.ts";
import type { Project } from "../project.ts";
import { changesTests } from "../scope/test-parts.ts";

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

export async function automaticMerge(tools: Tools, sides: Sides): Promise<AutomaticMerge> {
  const { repo, scope } = tools;
  const { head, base } = sides;
  const fork = await repo.git(["merge-base", head, base]);
  const merged = await mergeCommits(repo, [head, base]);
  const ours = byPath(await changesBetween(repo, fork, head));
  const theirs = byPath(await changesBetween(repo, fork, base));
  // Each `before` is the base's version.
  const results = byPath(await changesBetween(repo, base, merged.tree));
  const undoing = (path: string): Change[] => {
    const result = results.get(path);
    return result ? [{ path, after: result.before }] : [];
  };

  const differs = (path: string): boolean => {
    const [one, other] = [ours.get(path)?.after, theirs.get(path)?.after];
    return one !== undefined && other !== undefined && one.id !== other.id;
  };
  const lockfiles = [...ours.keys()].filter((path) => isLockfile(path) && differs(path));
  const settled = lockfiles.flatMap(undoing);

  const [conflicts, unreadable, tests]: [string[], string[], string[]] = [[], [], []];
  for (const path of merged.conflicts.filter((path) => !lockfiles.includes(path))) {
    const marked = results.get(path)?.after;
    const bothSides = [ours.get(path), theirs.get(path)];
    if (await isAboutTests(tools, path, bothSides)) tests.push(path);

    const mayJoin = marked && scope.isTest(path) && bothSides.every((side) => side?.before);
    const joined = mayJoin && (await withBothSides(repo, marked));
    if (joined) settled.push({ path, after: joined });
    else conflicts.push(path);
    if (differs(path) && !(await hasMarkers(repo, marked))) unreadable.push(path);
  }

  const tree = await withChanges(repo, merged.tree, settled);
  const unmarked = await withChanges(repo, tree, conflicts.flatMap(undoing));
  return { ...sides, fork, tree, unmarked, conflicts, unreadable, tests, lockfiles };
}

/** A source file counts if either side has changed its inline tests. */
async function isAboutTests(
  tools: Tools,
  path: string,
  sides: (Change | undefined)[],
): Promise<boolean> {
  if (tools.scope.isTest(path)) return true;
  for (const side of sides) {
    if (side && (await changesTests(tools, side))) return true;
  }
  return false;
}

function byPath(changes: Change[]): Map<string, Change> {
  return new Map(changes.map((change) => [change.path, change]));
}
