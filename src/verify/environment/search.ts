// Tries the recipes that the repository gives of itself, until one passes its suite.
import { originOf, type Recipe } from "../../contract/recipe.ts";
import { isSuite } from "../../ecosystems/projects.ts";
import type { Opener } from "../project.ts";
import { unlessVacuous } from "./needs-source.ts";
import {
  fromManifests,
  fromWorkflows,
  isCurrent,
  nameOf,
  runsTheSame,
  withoutChecks,
} from "./survey.ts";
import { setupFaultIn, type TriedOut, tryOut } from "./try-out.ts";

export interface Search {
  /** The best that works, or else the one that got furthest. */
  best: TriedOut;
  /** Every one, in the order tried. */
  tried: TriedOut[];
}

/** `known` was found earlier, and is tried first. `say` is told of each recipe after the first. */
export async function searchRecipes(
  opener: Opener,
  known: Recipe | undefined,
  say: (line: string) => void,
): Promise<Search> {
  const { survey, view } = opener;
  const tried: TriedOut[] = [];

  async function attempt(recipe: Recipe): Promise<TriedOut> {
    const same = tried.find(({ project }) =>
      runsTheSame(survey, project.environment.recipe, recipe),
    );
    if (same) return same;
    const last = tried.at(-1)?.fault;
    if (last) say(`${last.problem} Trying another way, from ${originOf(recipe)}`);
    const result = await tryOut(await opener.open(recipe), view);
    tried.push(result);
    return result;
  }

  if (known && isCurrent(survey, known)) {
    const best = await attempt(known);
    if (best.works) return { best, tried };
  }

  const manifests = await withoutBrokenProjects(opener, attempt);
  const results = [await withoutStuckChecks(manifests, attempt)];
  for (const recipe of fromWorkflows(survey, manifests.project.environment.recipe)) {
    if (results.some(({ fault }) => !fault)) break;
    const result = await withoutStuckChecks(await attempt(recipe), attempt);
    const isGuess = recipe.source === "workflow" && result.passing > 0;
    results.push(isGuess ? await unlessVacuous(opener, result) : result);
  }
  return { best: results.reduce((best, next) => (isBetter(next, best) ? next : best)), tried };
}

type Attempt = (recipe: Recipe) => Promise<TriedOut>;

/** One project that cannot be installed here must not cost a repository the suites of its others. */
async function withoutBrokenProjects(
  { survey, view, open }: Opener,
  attempt: Attempt,
): Promise<TriedOut> {
  const whole = await attempt(fromManifests(survey));
  if (whole.isSetUp || survey.projects.length < 2) return whole;

  const all = survey.projects.map(
    (project) => ({ kind: "project", name: nameOf(project) }) as const,
  );
  const broken = [];
  for (const one of all) {
    const alone = fromManifests(
      survey,
      all.filter((other) => other !== one),
    );
    if (await setupFaultIn(await open(alone), view)) broken.push(one);
  }
  if (broken.length === all.length) return whole;
  const rest = await attempt(fromManifests(survey, broken));
  return rest.passing > 0 ? rest : whole;
}

/**
 * Ralph guesses at more than a maintainer would expect of it: steps of a workflow, and projects in
 * subfolders. A guess that cannot run is left out. A check from the root's manifests is not.
 */
async function withoutStuckChecks(result: TriedOut, attempt: Attempt): Promise<TriedOut> {
  const { project, stuck, passing } = result;
  const { recipe } = project.environment;
  const isGuess = ({ run }: { run: string }): boolean =>
    recipe.source !== "manifests" || run.startsWith("cd ");
  if (project.config.checks || passing === 0 || stuck.length === 0 || !stuck.every(isGuess)) {
    return result;
  }

  return attempt(
    withoutChecks(
      recipe,
      stuck.map(({ run }) => run),
    ),
  );
}

/** A tie keeps the earlier one. Among recipes that do not work, the first suite found stays. */
function isBetter(next: TriedOut, best: TriedOut): boolean {
  if (next.isVacuous) return false;
  if (next.works !== best.works) return next.works;
  if (!next.works) return !hasSuite(best) && hasSuite(next) && next.isSetUp;
  return !next.fault || next.passing > best.passing;
}

function hasSuite({ project }: TriedOut): boolean {
  return project.config.checks !== undefined || project.checks.some(({ name }) => isSuite(name));
}
