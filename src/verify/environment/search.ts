// Tries the recipes that the repository gives of itself, until one passes its suite.
import { originOf, type Recipe } from "../../contract/recipe.ts";
import { isSuite } from "../../ecosystems/projects.ts";
import type { Opener } from "../project.ts";
import { unlessVacuous } from "./needs-source.ts";
import {
  exactSetupOf,
  fromManifests,
  fromWorkflows,
  isCurrent,
  nameOf,
  projectsOf,
  runsTheSame,
  withoutChains,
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
  const { recipe: first } = manifests.project.environment;
  const unchained = manifests.isSetUp ? withoutChains(survey, first) : [];
  for (const recipe of [...unchained, ...fromWorkflows(survey, first)]) {
    if (!bestOf(results).fault) break;
    const result = await withoutStuckChecks(await attempt(recipe), attempt);
    const isGuess = isGuessed(recipe) && result.passing > 0;
    results.push(isGuess ? await unlessVacuous(opener, result) : result);
  }
  return {
    best: bestOf(results),
    tried: tried.map((one) => results.find(({ project }) => project === one.project) ?? one),
  };
}

type Attempt = (recipe: Recipe) => Promise<TriedOut>;

/** A project that cannot be installed here must not cost a repository its other suites. */
async function withoutBrokenProjects(
  { survey, view, open }: Opener,
  attempt: Attempt,
): Promise<TriedOut> {
  const whole = await attempt(fromManifests(survey));
  if (whole.isSetUp) return whole;

  const all = survey.projects.map(
    (project) => ({ kind: "project", name: nameOf(project) }) as const,
  );
  const broken: Recipe["leftOut"] = [];
  for (const project of survey.projects) {
    const others = all.filter(({ name }) => name !== nameOf(project));
    const installs = async (...more: Recipe["leftOut"]): Promise<boolean> =>
      !(await setupFaultIn(await open(fromManifests(survey, [...others, ...more])), view));
    if (others.length > 0 && (await installs())) continue;
    const exact = exactSetupOf(project);
    const isLoose = project.looseSetup !== undefined && (await installs(exact));
    broken.push(isLoose ? exact : { kind: "project", name: nameOf(project) });
  }
  const isNothingLeft = projectsOf({ leftOut: broken }, survey.projects).length === 0;
  if (broken.length === 0 || (isNothingLeft && !survey.config.checks)) return whole;

  const rest = await attempt(fromManifests(survey, broken));
  if (!survey.config.checks) return rest.passing > 0 ? rest : whole;
  // Configured checks that fail may do so for want of the root's packages.
  const kept = projectsOf({ leftOut: broken }, survey.projects).map(nameOf);
  const roots = survey.projects.filter(({ folder }) => folder.path === "").map(nameOf);
  const hasRoot = roots.every((name) => kept.includes(name));
  return rest.works && (hasRoot || !rest.fault) ? rest : whole;
}

/**
 * Ralph guesses at more than a maintainer would expect of it: steps of a workflow, and projects in
 * subfolders. A guess that cannot run is left out. A check from the root's manifests is not.
 */
async function withoutStuckChecks(result: TriedOut, attempt: Attempt): Promise<TriedOut> {
  const { project, stuck, passing } = result;
  const { recipe } = project.environment;
  const isGuess = ({ run }: { run: string }): boolean => isGuessed(recipe) || run.startsWith("cd ");
  if (project.config.checks || passing === 0 || stuck.length === 0 || !stuck.every(isGuess)) {
    return result;
  }

  const commands = stuck.map(({ run }) => run);
  return attempt(withoutChecks(recipe, commands));
}

/** Whether Ralph or an agent chose which of the repository's commands are its tests. */
function isGuessed({ source, leftOut }: Recipe): boolean {
  return source !== "manifests" || leftOut.some(({ kind }) => kind === "chain");
}

function bestOf(results: TriedOut[]): TriedOut {
  return results.reduce((best, next) => (isBetter(next, best) ? next : best));
}

/** A tie keeps the earlier one. Among recipes that do not work, the first suite found stays. */
function isBetter(next: TriedOut, best: TriedOut): boolean {
  if (next.isVacuous) return false;
  if (next.works !== best.works) return next.works;
  if (!next.works) return !hasSuite(best) && hasSuite(next) && next.isSetUp;
  // A large suite with an old failure guards more than a small one with none.
  return next.passing === best.passing ? !next.fault : next.passing > best.passing;
}

function hasSuite({ project }: TriedOut): boolean {
  return project.config.checks !== undefined || project.checks.some(({ name }) => isSuite(name));
}
