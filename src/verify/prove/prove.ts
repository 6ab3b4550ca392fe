// What the tests of any branch prove. It calls no model, and writes nothing to the repository.
import { CONFIG_PATH } from "../../contract/config.ts";
import { isDiskFull, messageOf, RalphError } from "../../contract/errors.ts";
import type { CheckRecord } from "../../contract/evidence.ts";
import { intersection, passedIn } from "../../contract/test-result.ts";
import { count } from "../../contract/text.ts";
import { requireFiles } from "../../git/partial-clone.ts";
import { loadRecipe } from "../../git/recipe-store.ts";
import { changesBetween, listFiles } from "../../git/trees.ts";
import { configAt } from "../config-file.ts";
import { searchRecipes } from "../environment/search.ts";
import { saysItAll } from "../environment/survey.ts";
import { assess, noWorseThan } from "../expectation.ts";
import { TRIES } from "../flaky.ts";
import { openerOf, type Project, type ProjectOptions } from "../project.ts";
import { codeChanges } from "../proof/changes.ts";
import { startMap } from "../proof/map.ts";
import { noticesOf } from "../scope/notices.ts";
import { changesTests } from "../scope/test-parts.ts";
import { unreachedIn } from "../unreached.ts";
import type { Verdict } from "../verifier.ts";
import type { View } from "../workspace/workspaces.ts";
import { asItStands, baselinesOf, type Compared, runsTests } from "./as-it-stands.ts";
import type { Findings, Located } from "./findings.ts";
import { testsNeedingChange } from "./needs-change.ts";
import { oldTestsOf } from "./old-tests.ts";
import { testEditsOf } from "./test-edits.ts";
import { type Branch, isSetting, viewOf, withBaseSteering, withOldTests } from "./trees.ts";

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
  const branch = await openBranch(options);
  const { project, head } = branch;
  say("Running the checks on the base");
  const baselines = await baselinesOf(branch);

  say("Running the checks on the branch");
  // With the base's manifests it would get the base's setup, and whatever that has built.
  const hasOwnSetup = branch.changes.some(({ path }) => isSetting(branch, path));
  const view = await viewOf(branch, await project.repo.treeOf(head), !hasOwnSetup);
  const { verdict, compared, flaky } = await asItStands(branch, view, baselines);
  const flakyOnBase = baselines.flatMap((baseline) => baseline.flaky);
  const found = {
    ...(await describe(branch, verdict, view)),
    flaky: [...new Set([...flakyOnBase, ...flaky])],
    flakyOnBase,
  };
  if (!verdict.passed) return found;

  const again = { ...view, fresh: !hasOwnSetup && (await needsOwnSetup(branch, view, compared)) };
  const edits = await testEditsOf(branch);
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
  const fresh = again.fresh || steered.tree !== view.tree;
  const steering = await steeringNeeded(branch, steered, compared);
  const oldForm = await viewOf(branch, await withOldTests(branch, steered.tree), fresh);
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
    await mapProof(branch, findings, { compared, fresh: again.fresh, say });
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
  const project: Project = saysItAll(config)
    ? await opener.open()
    : (await searchRecipes(opener, await loadRecipe(clone), say)).best.project;
  return { project, base, head, changes: await changesBetween(repo, base, head) };
}

/** All that is known once the checks have run on the head, which is all for a broken branch. */
async function describe(branch: Branch, verdict: Verdict, view: View): Promise<Findings> {
  const { project, base, head, changes } = branch;
  const checks: CheckRecord[] = [];
  for (const { record } of verdict.results) {
    const check = project.checks.find(
      ({ name, run }) => name === record.name && run === record.run,
    );
    const mayStopEarly = check && record.status === "tolerated";
    checks.push(
      mayStopEarly ? { ...record, unreached: await unreachedIn(project, view, check) } : record,
    );
  }
  const notices = await noticesOf(project, { base, before: base, tree: view.tree });
  const inTests = await Promise.all(changes.map((change) => changesTests(project, change)));
  const inCode = await codeChanges(project, base, head);
  const failed = verdict.failures.filter(({ log }) => log.trim());
  return {
    outcome: "broken",
    head,
    base,
    checks,
    logs: failed.map(({ record, log }) => ({ check: record.name, log })),
    tests: [],
    weakened: [],
    renamed: [],
    changes: {
      code: inCode.some(({ path }) => !isSetting(branch, path)),
      tests: inTests.includes(true),
      config: changes.some(({ path }) => path === CONFIG_PATH),
    },
    notices: notices.filter(({ path = "" }) => !project.scope.isHidden(path)),
    flaky: [],
    flakyOnBase: [],
    hunks: [],
    recipe: project.config.checks ? undefined : project.environment.recipe,
    warnings: [...project.environment.missing],
  };
}

/** Setup may build the code. The head then does worse with the base's setup than with its own. */
async function needsOwnSetup(
  { project }: Branch,
  view: View,
  compared: Compared[],
): Promise<boolean> {
  for (const { check, after, required } of compared.filter(runsTests)) {
    const { observed } = await project.verifier.observe({ ...view, fresh: false }, check);
    const passing = passedIn(after.tests);
    const hasFailed = after.exitCode === 0 && observed.exitCode !== 0;
    if (hasFailed || assess(required.expectation, observed).status === "failed") return true;
    if (intersection(passing, passedIn(observed.tests)).length < passing.length) return true;
  }
  return false;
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
