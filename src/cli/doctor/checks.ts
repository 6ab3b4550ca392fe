// The part of `ralph doctor` that finds a recipe as a run would, and tries its setup and checks.
import { CONFIG_PATH } from "../../contract/config.ts";
import { originOf } from "../../contract/recipe.ts";
import { failedIn, passedIn } from "../../contract/test-result.ts";
import { count, duration } from "../../contract/text.ts";
import type { Store } from "../../git/learnings-store.ts";
import { loadRecipe } from "../../git/recipe-store.ts";
import { few } from "../../report/markdown.ts";
import { obstacleIn } from "../../verify/cannot-run.ts";
import type { Check } from "../../verify/check.ts";
import { searchRecipes } from "../../verify/environment/search.ts";
import { saysItAll } from "../../verify/environment/survey.ts";
import { isSuiteOf, passingIn, setupFaultIn } from "../../verify/environment/try-out.ts";
import { assess, isGreen, STRICT } from "../../verify/expectation.ts";
import type { Opener, Project } from "../../verify/project.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import type { Finding, Findings } from "./findings.ts";

export const NOT_TRIED: Finding = { status: "note", text: "not tried, until the above is fixed" };

const NO_SUITE = `no suite was found that passes a test, so nothing would guard against regressions. Add your test command under "checks" in ${CONFIG_PATH}. Without it, a run asks the setup agent to find one.`;

interface TriedCheck {
  name: string;
  run: string;
  /** `config`, or the files that it was inferred from. */
  source: string;
  status: "passed" | "tolerated" | "failed" | "not-run";
  /** How many passed by name. */
  tests: number;
}

export async function tryRepository(
  store: Store,
  opener: Opener,
  findings: Findings,
): Promise<{ setup: string; checks: TriedCheck[] }> {
  const { view } = opener;
  const project = await findProject(store, opener, findings);
  const { config, environment } = project;
  const isSetUp = await findings.record("setup", () => trySetup(project, view));
  if (!isSetUp) findings.print("checks", NOT_TRIED);

  const source = config.checks ? "config" : originOf(environment.recipe);
  const checks: TriedCheck[] = [];
  let hasSuite = false;
  for (const check of project.checks) {
    const tried: TriedCheck = {
      name: check.name,
      run: check.run,
      source,
      status: "not-run",
      tests: 0,
    };
    checks.push(tried);
    if (!isSetUp) continue;

    const found = await findings.record(`check ${check.name}`, () =>
      tryCheck(project, view, check),
    );
    const { observed } = await project.verifier.observe(view, check);
    tried.status = found ? statusOf(found) : "failed";
    tried.tests = passedIn(observed.tests).length;
    hasSuite ||= isSuiteOf(project, check) && (!found || passingIn({ observed }) > 0);
  }

  if (isSetUp && !config.checks && !hasSuite) {
    findings.print("checks", { status: "FAIL", text: NO_SUITE });
  }
  if (config.checks && checks.length === 0) {
    findings.print("checks", {
      status: "note",
      text: "none is configured, so only a task's own tests check it",
    });
  }
  return { setup: await project.workspaces.setupFor(view.tree), checks };
}

async function findProject(store: Store, opener: Opener, findings: Findings): Promise<Project> {
  const note = (subject: string, text: string): void =>
    findings.print(subject, { status: "note", text });
  const search = saysItAll(opener.survey.config)
    ? undefined
    : await searchRecipes(opener, await loadRecipe(store), (line) => note("recipe", line));
  const project = search?.best.project ?? (await opener.open());

  const { recipe, toolchains, missing } = project.environment;
  if (search?.best.works) {
    findings.print("recipe", { status: "ok", text: `from ${originOf(recipe)}` });
  }
  for (const { name } of recipe.leftOut) {
    note("recipe", `${name} does not work here, and is left out`);
  }
  for (const text of toolchains.chosen) findings.print("toolchain", { status: "ok", text });
  for (const text of missing) note("missing", text);
  return project;
}

function statusOf({ status }: Finding): TriedCheck["status"] {
  return status === "ok" ? "passed" : "tolerated";
}

async function trySetup(project: Project, view: View): Promise<Finding> {
  const fault = await setupFaultIn(project, view);
  if (fault) {
    const text = `${fault.problem} Fix it, or set "setup" in ${CONFIG_PATH}.`;
    return { status: "FAIL", text, log: fault.log };
  }
  const command = await project.workspaces.setupFor(view.tree);
  return { status: "ok", text: command ? `\`${command}\` works` : "nothing to install" };
}

async function tryCheck(project: Project, view: View, check: Check): Promise<Finding> {
  const checkRun = await project.verifier.observe(view, check);
  const { observed, log, ms } = checkRun;
  const { tests, changedFiles } = observed;
  const command = `\`${check.run}\``;
  const fail = (text: string): Finding => ({ status: "FAIL", text: `${command} ${text}`, log });

  const obstacle = await obstacleIn(project, view, check, checkRun);
  if (obstacle) {
    const file = obstacle.hiddenFile ? ` (${obstacle.hiddenFile})` : "";
    const problem = `cannot ${check.kind === "hidden" ? "run" : "finish"}: ${obstacle.cause}${file}.`;
    if (!check.optional) return fail(`${problem} ${obstacle.remedy}`);
    return { status: "note", text: `${command} ${problem} It is optional, so runs go on.` };
  }
  if (changedFiles.length > 0) {
    const files = few(changedFiles, 5);
    return fail(`changes tracked files: ${files}. Make it only check them, or stop tracking them.`);
  }

  if (isGreen(observed)) {
    const named = tests ? count(passedIn(tests).length, "test") : "no named tests";
    return { status: "ok", text: `${command} passes in ${duration(ms)}, with ${named}` };
  }
  if (check.kind === "hidden") {
    return { status: "note", text: `${command} fails. No run is accepted until it passes.` };
  }

  const [first = ""] = assess(STRICT, observed).problems;
  const problem = first.endsWith(".") ? first : `${first}.`;
  if (passedIn(tests).length > 0 && failedIn(tests).length > 0) {
    const text = `${command} has ${count(failedIn(tests).length, "failing test")}, which runs will tolerate. ${problem}`;
    return { status: "note", text };
  }
  if (check.optional) {
    return { status: "note", text: `${command} fails. ${problem} It is optional, so runs go on.` };
  }
  if (!project.config.checks && !isSuiteOf(project, check)) {
    return { status: "note", text: `${command} fails. ${problem} Runs go on without it.`, log };
  }
  return fail(
    `fails, so it cannot catch a bad change. ${problem} Fix it, or list what it needs under "network", "services" or "env".`,
  );
}
