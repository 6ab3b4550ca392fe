// Judges a result by the past commit's own tests, in a clone that no agent works in.
import { CONFIG_PATH } from "../../contract/config.ts";
import type { Observation } from "../../contract/evidence.ts";
import { matcher } from "../../contract/globs.ts";
import type { Recipe } from "../../contract/recipe.ts";
import { passedIn, without } from "../../contract/test-result.ts";
import { changesBetween } from "../../git/trees.ts";
import type { Check, RequiredCheck } from "../../verify/check.ts";
import { searchRecipes } from "../../verify/environment/search.ts";
import { saysItAll } from "../../verify/environment/survey.ts";
import { isSuiteOf } from "../../verify/environment/try-out.ts";
import { noWorseThan, passesNothing, proving } from "../../verify/expectation.ts";
import type { Opener, Project } from "../../verify/project.ts";
import { isRefusedFile } from "../../verify/scope/steering.ts";
import { steeringBetween, withoutSteering } from "../../verify/scope/steering-changes.ts";
import { isShared, withTestsFrom } from "../../verify/scope/test-parts.ts";
import { SetupFailed } from "../../verify/workspace/workspaces.ts";
import { NO_SUITE } from "./agent.ts";
import { isWorse } from "./check.ts";
import type { Divided } from "./commits.ts";

const MOST_NAMED = 3;
const PASS_ALREADY = "Its tests pass without its code, so they cannot judge a result.";

/** A check with the commit's tests, without its code and with it. */
interface Seen {
  check: Check;
  before: Observation;
  after: Observation;
}

export interface HiddenTests {
  recipe: Recipe;
  /** What fails on this tree once the commit's tests are in it. Nothing if they pass. */
  failureOn(tree: string): Promise<string | undefined>;
}

/** Or else why the commit's tests cannot judge a result. */
export async function hiddenTestsOf(opener: Opener, past: Divided): Promise<HiddenTests | string> {
  const project = saysItAll(opener.survey.config)
    ? await opener.open()
    : (await searchRecipes(opener, undefined, () => {})).best.project;
  const required = await requiredBy(project, past).catch((error) => {
    if (!(error instanceof SetupFailed)) throw error;
    return `It cannot be set up here. ${error.message} Check "setup" in ${CONFIG_PATH}.`;
  });
  if (typeof required === "string") return required;

  const failureOn = async (result: string): Promise<string | undefined> => {
    const view = { tree: await withTestsOf(project, past, result), parent: past.parent };
    const [failure] = (await project.verifier.verify(view, required)).failures;
    if (!failure) return undefined;
    const { name, problems } = failure.record;
    return `With the commit's tests, \`${name}\` fails. ${problems.slice(0, MOST_NAMED).join("; ")}`;
  };
  return { recipe: project.environment.recipe, failureOn };
}

/** A result must pass all that the commit itself passes, so a regression counts against it too. */
async function requiredBy(project: Project, past: Divided): Promise<RequiredCheck[] | string> {
  const { repo, verifier } = project;
  const { parent } = past;
  const suites = project.checks.filter((one) => one.kind !== "hidden" && isSuiteOf(project, one));
  if (suites.length === 0) return NO_SUITE;

  const base = await repo.treeOf(parent);
  const untouched = await withTestsOf(project, past, base);
  const seen: Seen[] = [];
  for (const check of suites) {
    const on = async (tree: string): Promise<Observation> =>
      (await verifier.observe({ tree, parent }, check)).observed;
    const after = await on(past.tree);
    if (after.exitCode !== 0 && isWorse(after, await on(base))) return failsOwn(check.run);
    if (after.killed || passesNothing(after)) continue;
    seen.push({ check, before: await on(untouched), after });
  }
  if (seen.length === 0) return failsOwn(suites.map(({ run }) => run).join("`, `"));
  if (!seen.some(({ before, after }) => isWorse(before, after))) return PASS_ALREADY;

  // This runs a failure again, so that a flaky test is not taken for one that needs the change.
  const lenient = seen.map(({ check, after }) => ({ ...check, expectation: noWorseThan(after) }));
  const { passed } = await verifier.verify({ tree: untouched, parent }, lenient);
  return passed ? PASS_ALREADY : seen.map(strictOnNewTests);
}

/** An old test may be flaky and gets more tries. One that needs the change must pass at once. */
function strictOnNewTests({ check, before, after }: Seen): RequiredCheck {
  const expectation = noWorseThan(after);
  if (!isWorse(before, after)) return { ...check, expectation };
  const proof = without(passedIn(after.tests), passedIn(before.tests));
  return { ...check, expectation: proving(expectation, proof), repeats: 1 };
}

function failsOwn(command: string): string {
  return `It does not pass \`${command}\` here, so its tests cannot judge a result.`;
}

/** The agent's own tests go, and so does whatever it did to the way in which tests are run. */
async function withTestsOf(project: Project, past: Divided, result: string): Promise<string> {
  const { repo, scope, config } = project;
  const isProtected = matcher(Object.values(config.checks ?? {}).flatMap(({ protect }) => protect));
  const isTest = (path: string): boolean =>
    scope.isTest(path) || isProtected(path) || isRefusedFile(path);
  const sorter = { repo, scope: { isTest } };

  const differing = (await changesBetween(repo, result, past.tree)).map(({ path }) => path);
  const files = differing.filter((path) => isTest(path) || isShared(sorter, path));
  const tree = await withTestsFrom(sorter, result, { source: past.tree, files });
  return withoutSteering(project, tree, await steeringBetween(project, past.tree, tree));
}
