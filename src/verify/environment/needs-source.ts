// A recipe that Ralph or an agent guessed at must do more than pass: `true` passes too.
import { isVisible } from "../../contract/evidence.ts";
import { withChanges } from "../../git/trees.ts";
import { isGreen } from "../expectation.ts";
import type { Opener, Project } from "../project.ts";
import { codePaths } from "../proof/code.ts";
import { isSteeringFile } from "../scope/steering.ts";
import { scriptsStartedBy } from "./scripts.ts";
import { isSuiteOf, passingIn, type TriedOut } from "./try-out.ts";

const NEEDS_NO_SOURCE =
  "The checks pass just as well with the source files taken away, so they do not test this code.";

export async function unlessVacuous(opener: Opener, tried: TriedOut): Promise<TriedOut> {
  if (!tried.works || (await needsSource(opener, tried.project))) return tried;
  return { ...tried, works: false, isVacuous: true, fault: { problem: NEEDS_NO_SOURCE, log: "" } };
}

/** Setup is not run again, so this also fails a recipe that would test an installed copy. */
async function needsSource({ survey, view }: Opener, project: Project): Promise<boolean> {
  const { repo, scope, verifier } = project;
  const checks = project.checks.filter(isVisible);
  const scripts = await scriptsStartedBy(
    checks.map(({ run }) => run),
    survey.root,
  );
  const isCode = codePaths("");
  const isSource = (path: string): boolean =>
    isCode(path) && !scope.isTest(path) && !isSteeringFile(path) && !scripts.includes(path);
  const deletions = survey.root.paths.filter(isSource).map((path) => ({ path }));
  const without = { ...view, tree: await withChanges(repo, view.tree, deletions) };

  for (const check of checks.filter((one) => isSuiteOf(project, one))) {
    const before = await verifier.observe(view, check);
    const after = await verifier.observe(without, check);
    if (passingIn(after) < passingIn(before)) return true;
    if (passingIn(before) > 0 && isGreen(before.observed) && !isGreen(after.observed)) return true;
  }
  return false;
}
