// What the tests of any branch prove. It calls no model, and writes nothing to the repository.
import { isDiskFull, messageOf, RalphError } from "../../contract/errors.ts";
import type { Findings, Located } from "../../contract/findings.ts";
import { count } from "../../contract/text.ts";
import { requireFiles } from "../../git/partial-clone.ts";
import { loadRecipe } from "../../git/recipe-store.ts";
import { changesBetween, listFiles } from "../../git/trees.ts";
import { configAt } from "../config-file.ts";
import { searchRecipes } from "../environment/search.ts";
import { saysItAll } from "../environment/survey.ts";
import { noWorseThan } from "../expectation.ts";
import { TRIES } from "../flaky.ts";
import { openerOf, type ProjectOptions } from "../project.ts";
import { startMap } from "../proof/map.ts";
import { baselinesOf, type Compared, compareHead, viewToRepeat } from "./compare.ts";
import { describe } from "./describe.ts";
import { testsNeedingChange } from "./needs-change.ts";
import { oldTestsOf } from "./old-tests.ts";
import { testEditsOf } from "./test-edits.ts";
import {
  type Branch,
  isSetting,
  testFilesAmong,
  viewOf,
  withBaseSteering,
  withOldTests,
} from "./trees.ts";

export interface ProveOptions extends Omit<ProjectOptions, "config"> {
  /** The commit to prove. The clone must hold it, and its history back to the merge base. */
  head: string;
  /** A commit of the branch that it would be merged into. */
  base: string;
  /** The commit whose config counts. */
  trusted: string;
}

/** Throws a `RalphError` when the branch cannot be tried, as when the base cannot be set up. */
export async function prove(options: ProveOptions): Promise<Findings> {
  const { say = () => {}, signal } = options;
  const opened = await openBranch(options);
  say("Running the checks on the base");
  const baselines = await baselinesOf(opened);

  say("Running the checks on the branch");
  const checked = await compareHead(opened, baselines);
  const { view, verdict, compared } = checked;
  const reported = compared.flatMap(({ before, after }) => [before.tests ?? [], after.tests ?? []]);
  const branch = { ...opened, testFiles: await testFilesAmong(opened, reported.flat()) };
  const found = await describe(branch, checked);
  const edits = await testEditsOf(branch);
  if (!verdict.passed) {
    const { weakened } = await oldTestsOf(branch, compared, { edits });
    return { ...found, weakened: await onHead(branch, weakened) };
  }

  const again = await viewToRepeat(branch, checked);
  say("Running the branch's tests without its code");
  const needing = await testsNeedingChange(branch, compared, {
    edits,
    view: again,
    hasCode: found.changes.code,
    // The verifier counts the first run among them only if it had the same setup.
    passes: again.fresh === view.fresh ? TRIES : TRIES - 1,
  });

  say("Running the base's tests, as they were, on the branch's code");
  const steered = await withBaseSteering(branch);
  const steering = await steeringNeeded(branch, steered, compared);
  const old = await withOldTests(branch, steered.tree);
  // With the head's manifests it would get the head's setup, which may have built the new tests.
  const hasOwnSetup = branch.changes.some(({ path }) => isSetting(branch, path));
  const fresh = again.fresh || steered.tree !== view.tree || (hasOwnSetup && old !== view.tree);
  const oldForm = await viewOf(branch, old, fresh);
  const { weakened, renamed } = await oldTestsOf(branch, compared, { edits, oldForm });

  const isProven = needing.tests.length > 0 && weakened.length === 0 && !steering;
  const findings: Findings = {
    ...found,
    outcome: isProven ? "proven" : "unproven",
    tests: await onHead(branch, needing.tests),
    weakened: await onHead(branch, weakened),
    renamed,
    steering,
    flaky: [...new Set([...found.flaky, ...needing.flaky])],
  };
  try {
    await mapProof(branch, findings, { compared, fresh: again.fresh === true, say });
  } catch (error) {
    // The map only informs, so its failure does not take the outcome away.
    if (signal.aborted || isDiskFull(error)) throw error;
    findings.warnings.push(`The proof map stopped early: ${messageOf(error)}`);
  }
  return findings;
}

async function openBranch(options: ProveOptions): Promise<Branch> {
  const { clone, head, trusted, say = () => {} } = options;
  const { repo } = clone;
  const base = await repo.git(["merge-base", options.base, head], { answers: [1] });
  if (!base) {
    throw new RalphError(
      'The branch and its base share no commit. If this clone is shallow, run "git fetch --unshallow".',
    );
  }
  await requireFiles(repo, [base, head, trusted]);
  const config = await configAt(repo, trusted);
  const opener = await openerOf({ ...options, config, base });
  if (!saysItAll(config)) say("Finding out how to set up and check the repository");
  const project = saysItAll(config)
    ? await opener.open()
    : (await searchRecipes(opener, await loadRecipe(clone), say)).best.project;
  return { project, base, head, changes: await changesBetween(repo, base, head), testFiles: [] };
}

async function steeringNeeded(
  branch: Branch,
  { tree, paths }: { tree: string; paths: string[] },
  compared: Compared[],
): Promise<Findings["steering"]> {
  const { repo, verifier } = branch.project;
  if (tree === (await repo.treeOf(branch.head))) return undefined;
  const required = compared.map((one) => one.required);
  const { failures } = await verifier.verify(await viewOf(branch, tree, true), required);
  return failures.length > 0 ? { paths, checks: failures.map(({ record }) => record) } : undefined;
}

/** A runner may give a folder as a test's file, and a lost test's file may be gone. */
async function onHead<Test extends Located>(
  { project, head }: Branch,
  tests: Test[],
): Promise<Test[]> {
  const files = new Set((await listFiles(project.repo, head)).map(({ path }) => path));
  return tests.map((test) => (files.has(test.path ?? "") ? test : { ...test, path: undefined }));
}

async function mapProof(
  { project, base, head }: Branch,
  findings: Findings,
  { compared, fresh, say }: { compared: Compared[]; fresh: boolean; say(line: string): void },
): Promise<void> {
  if (project.config.budget["proof-time"] === 0) return;
  const { checks: records, flaky } = findings;
  const required = compared.map(({ check, after }) => ({
    ...check,
    expectation: noWorseThan(after),
  }));
  const { hunks, fill } = await startMap(project, { base, head, required, records, flaky, fresh });
  findings.hunks = hunks;
  if (hunks.length > 0) say(`Undoing ${count(hunks.length, "change")}, one at a time`);
  await fill();
}
