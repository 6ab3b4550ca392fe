// No judge reads the tests that are added against mutants, so they may only add.
import type { Hunk } from "../../contract/state.ts";
import type { Repository } from "../../git/repository.ts";
import { type Change, textOf } from "../../git/trees.ts";
import { linesOf } from "../proof/edits.ts";
import { onlyAddsTests } from "../scope/only-adds.ts";
import { isSteeringFile } from "../scope/steering.ts";

/** Why these changes of a tester's do more than add tests, if they do. */
export async function objectionToAdding(
  repo: Repository,
  changes: Change[],
  { hunks, reserved }: { hunks: Hunk[]; reserved: string[] },
): Promise<string | undefined> {
  for (const change of changes) {
    const { path, before } = change;
    if (reserved.includes(path)) return `It may not add to ${path}.`;
    if (isSteeringFile(path)) return `${path} steers the test runner.`;
    if (before && !(await onlyAddsTests(repo, change))) {
      return `It does more than add tests to ${path}.`;
    }
    if (await movesCode(repo, change, hunks)) {
      return `Its tests in ${path} stand above changed code.`;
    }
  }
  return undefined;
}

/** The proof map is kept for the new head, so its line numbers must still be right. */
async function movesCode(repo: Repository, change: Change, hunks: Hunk[]): Promise<boolean> {
  const ends = hunks.filter(({ path }) => path === change.path).map(({ end }) => end);
  if (ends.length === 0) return false;
  const upToLastHunk = async (blob: Change["after"]): Promise<string> => {
    const lines = linesOf(await textOf(repo, blob));
    return lines
      .slice(0, Math.max(...ends))
      .join("")
      .trimEnd();
  };
  return (await upToLastHunk(change.before)) !== (await upToLastHunk(change.after));
}
