// The trees that `prove` runs: the branch as it stands, and its parts mixed with the base's.
import { matcher } from "../../contract/globs.ts";
import type { TestResult } from "../../contract/test-result.ts";
import { isManifest } from "../../ecosystems/all.ts";
import {
  type Change,
  changesBetween,
  renamesBetween,
  textOf,
  withChanges,
} from "../../git/trees.ts";
import type { Project } from "../project.ts";
import { inlineTestsIn } from "../scope/inline-tests.ts";
import { untrustedSteering, withoutSteering } from "../scope/steering-changes.ts";
import { isShared, testPartsOn } from "../scope/test-parts.ts";
import { declaresTest } from "../tester-expectation.ts";
import type { View } from "../workspace/workspaces.ts";

export interface Branch {
  project: Project;
  /** The merge base. */
  base: string;
  head: string;
  changes: Change[];
  /** Changed files that were seen to hold tests, though their paths do not say so. */
  testFiles: string[];
}

export function mayHoldTests({ project, testFiles }: Branch, path: string): boolean {
  const { scope } = project;
  const isTest = scope.isTest(path) || scope.isHidden(path) || testFiles.includes(path);
  return isTest || isShared(project, path);
}

/** A runner also names source files, for their doctests or in a linter's plugin. */
export async function testFilesAmong(branch: Branch, tests: TestResult[]): Promise<string[]> {
  const named = new Set(tests.map(({ file }) => file));
  const files: string[] = [];
  for (const { path, before, after } of branch.changes) {
    if (!named.has(path) || mayHoldTests(branch, path)) continue;
    const text = await textOf(branch.project.repo, before ?? after);
    if (text.split("\n").some(declaresTest) && inlineTestsIn(path, text).length === 0) {
      files.push(path);
    }
  }
  return files;
}

/** Whether the file bears on setup, or on how the checks run. */
export function isSetting({ project }: Branch, path: string): boolean {
  const { scope } = project;
  return !scope.isTest(path) && (isManifest(path) || scope.isSteering(path));
}

/** A commit that no ref holds stands under the tree, so that a check sees a clean checkout. */
export async function viewOf(branch: Branch, tree: string, fresh = false): Promise<View> {
  const { repo } = branch.project;
  for (const parent of [branch.head, branch.base]) {
    if (tree === (await repo.treeOf(parent))) return { tree, parent, fresh };
  }
  return { tree, parent: await repo.commit(tree, [branch.base], "A part of the branch"), fresh };
}

/** The base, with the branch's tests. */
export async function testsAlone(branch: Branch): Promise<string> {
  const { project, base, changes } = branch;
  const tests = changes.filter(({ path }) => mayHoldTests(branch, path));
  const tree = await project.repo.treeOf(base);
  return withChanges(project.repo, tree, await testPartsOn(project, tree, tests));
}

/** `tree`, with the branch's packages and steering files, which its tests may need. */
export function withSettings(branch: Branch, tree: string): Promise<string> {
  const settings = branch.changes.filter(({ path }) => isSetting(branch, path));
  return withChanges(branch.project.repo, tree, settings);
}

/** The head, with the base's steering files and the files that its config says define a check. */
export async function withBaseSteering(branch: Branch): Promise<{ tree: string; paths: string[] }> {
  const { project, base, head, changes } = branch;
  const { repo, config } = project;
  const headTree = await repo.treeOf(head);
  const trust = { base: { branch: "", commit: base }, adopted: [] };
  const steering = await untrustedSteering(project, trust, headTree);

  const isProtected = matcher(Object.values(config.checks ?? {}).flatMap(({ protect }) => protect));
  const defining = changes.filter(({ path }) => isProtected(path) && !project.scope.isTest(path));
  const steered = await withoutSteering(project, headTree, steering);
  const undoing = defining.map(({ path, before }) => ({ path, after: before }));
  const paths = [...steering, ...defining].map(({ path }) => path);
  return {
    tree: await withChanges(repo, steered, undoing),
    paths: [...new Set(paths)].filter((path) => !project.scope.isHidden(path)),
  };
}

/** `tree`, with exactly the base's tests. New test files go too, since one can disarm the rest. */
export async function withOldTests(branch: Branch, tree: string): Promise<string> {
  const { project, base } = branch;
  const { repo } = project;
  const changes = await changesBetween(repo, tree, base);
  const origins = await renamesBetween(repo, base, branch.head);
  const undoing = changes
    .filter(({ path }) => mayHoldTests(branch, path))
    .map((change) => {
      // A source file that has moved takes its inline tests along.
      const origin = changes.find(({ path }) => path === origins.get(change.path));
      return origin && isShared(project, change.path) ? { ...change, after: origin.after } : change;
    });
  return withChanges(repo, tree, await testPartsOn(project, tree, undoing));
}
