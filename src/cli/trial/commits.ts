// The past commits that a trial takes, each divided into its tests and the rest.
import type { Config } from "../../contract/config.ts";
import { RalphError } from "../../contract/errors.ts";
import { oneLine } from "../../contract/text.ts";
import { requireFiles } from "../../git/partial-clone.ts";
import { type Change, changesBetween, SUBMODULE, withChanges } from "../../git/trees.ts";
import { codePaths } from "../../verify/proof/code.ts";
import { testPartsOn } from "../../verify/scope/test-parts.ts";
import { mayBeTest, testPathsOn } from "../../verify/scope/test-paths.ts";
import { mayHaveRegions } from "../../verify/scope/test-regions.ts";
import type { Local } from "../local.ts";
import { commitNamed, fetchCommit } from "../named-commit.ts";

const MOST_SEARCHED = 2000;
const NO_TEST = "It changes no test.";

const isCode = codePaths("");

interface Named {
  commit: string;
  subject: string;
}

export interface Divided extends Named {
  /** The first, so a merge stands for all that it brought in. */
  parent: string;
  /** The parent's tree with only the commit's tests. */
  tests: string;
  tree: string;
}

export type PastCommit = Divided | (Named & { whySkipped: string });

interface Place {
  local: Local;
  config: Config;
  signal: AbortSignal;
}

/** The `named` ones, and then the `last` few before `head` that can be replayed, newest first. */
export async function chooseCommits(
  place: Place,
  { head, named, last }: { head: string; named: string[]; last: number },
): Promise<PastCommit[]> {
  const { local, signal } = place;
  const chosen = new Map<string, PastCommit>();
  for (const name of named) {
    const commit = await fetchNamed(local, name, head);
    chosen.set(commit, await divide(place, commit));
  }

  const history = ["rev-list", "--first-parent", `--max-count=${MOST_SEARCHED}`, head];
  let left = last;
  for (const commit of (await local.repo.git(history)).split("\n")) {
    if (left === 0 || signal.aborted) break;
    const past = await divide(place, commit);
    if ("whySkipped" in past) continue;
    chosen.set(commit, past);
    left -= 1;
  }
  return [...chosen.values()];
}

async function fetchNamed(local: Local, name: string, head: string): Promise<string> {
  const commit = await commitNamed(local, name);
  if (!commit) {
    throw new RalphError(
      `"${name}" is not a commit of this repository. Give a sha, a branch or a tag, one for each commit.`,
    );
  }
  await fetchCommit(local, { name, commit }, head);
  return commit;
}

async function divide({ local: { repo }, config }: Place, commit: string): Promise<PastCommit> {
  const facts = await repo.git(["log", "-1", "--format=%T%n%P%n%s", commit]);
  const [tree = "", parents = "", title = ""] = facts.split("\n");
  const [parent] = parents.split(" ");
  const subject = oneLine(title);
  const skipped = (whySkipped: string): PastCommit => ({ commit, subject, whySkipped });
  if (!parent) {
    const isCutOff = /^tree \w+\nparent /.test(await repo.git(["cat-file", "commit", commit]));
    return skipped(
      isCutOff
        ? 'This shallow clone lacks its parent. Run "git fetch --unshallow".'
        : "It is the first commit, so it has no parent to start from.",
    );
  }

  await requireFiles(repo, [commit, parent]);
  const before = await repo.treeOf(parent);
  const changes = await changesBetween(repo, before, tree);
  const isWorthALook = ({ path }: Change): boolean =>
    mayBeTest(path, config.paths.tests) || mayHaveRegions(path);
  if (!changes.some(isWorthALook)) return skipped(NO_TEST);

  const { isTest } = await testPathsOn(repo, parent, config.paths.tests);
  const scope = { isTest: (path: string) => isTest(path) && !path.startsWith(".github/") };
  const mayHoldTests = changes.filter(({ path }) => scope.isTest(path) || mayHaveRegions(path));
  const parts = await testPartsOn({ repo, scope }, before, mayHoldTests);
  const tests = await withChanges(repo, before, parts);
  if (tests === before) return skipped(NO_TEST);

  const rest = await changesBetween(repo, tests, tree);
  if (!rest.some(({ path }) => isCode(path))) return skipped("It changes tests and no code.");
  const module = changes.find(({ before, after }) => (after ?? before)?.mode === SUBMODULE);
  if (module) return skipped(`It changes the submodule ${module.path}, which no agent can do.`);
  return { commit, subject, parent, tests, tree };
}
