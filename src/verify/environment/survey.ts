// What the base says of itself, and the recipes that follow from that. Nothing runs here.

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Config } from "../../contract/config.ts";
import { fingerprint } from "../../contract/digest.ts";
import type { Recipe } from "../../contract/recipe.ts";
import { inAnyFolder, isManifest } from "../../ecosystems/all.ts";
import { type TestJob, testJobsIn } from "../../ecosystems/ci/jobs.ts";
import { type Folder, rootOf } from "../../ecosystems/folder.ts";
import { commandsOf, type Found, projectsIn } from "../../ecosystems/projects.ts";
import type { Repository } from "../../git/repository.ts";
import { type Entry, listFiles } from "../../git/trees.ts";
import { isSteeringFile } from "../scope/steering.ts";

/** Each one that is tried costs a setup and a run of the suite. */
const MOST_JOBS = 3;

export interface Survey {
  config: Config;
  root: Folder;
  files: Entry[];
  projects: Found[];
  jobs: TestJob[];
}

export async function surveyOf(repo: Repository, base: string, config: Config): Promise<Survey> {
  const [root, files] = await Promise.all([rootOf(repo, base), listFiles(repo, base)]);
  const jobs = saysItAll(config) ? [] : await testJobsIn(root);
  return { config, root, files, projects: await projectsIn(root), jobs: jobs.slice(0, MOST_JOBS) };
}

export function saysItAll({ setup, checks }: Config): boolean {
  return setup !== undefined && checks !== undefined;
}

export function nameOf({ ecosystem, folder }: Found): string {
  return `${ecosystem.name} in ${folder.path || "the root"}`;
}

export function projectsOf({ leftOut }: Pick<Recipe, "leftOut">, all: Found[]): Found[] {
  const isLeftOut = (wanted: string): boolean => leftOut.some(({ name }) => name === wanted);
  return all
    .filter((project) => !isLeftOut(nameOf(project)))
    .map((project) => ({
      ...project,
      setup: (isLeftOut(exactSetupOf(project).name) && project.looseSetup) || project.setup,
      checks: (isLeftOut(chainOf(project).name) && project.unchained) || project.checks,
    }));
}

/** With this left out, a project's tests run apart from the rest of its test script. */
function chainOf(project: Found): Recipe["leftOut"][number] {
  return { kind: "chain", name: `the rest of the test script of ${nameOf(project)}` };
}

/** With this left out, a project is installed though its lockfile or its pins do not fit. */
export function exactSetupOf(project: Found): Recipe["leftOut"][number] {
  return { kind: "exact-setup", name: `the exact install by ${nameOf(project)}` };
}

export function fromManifests(survey: Survey, leftOut: Recipe["leftOut"] = []): Recipe {
  const projects = projectsOf({ leftOut }, survey.projects);
  const files = projects.flatMap(({ ecosystem, folder }) => {
    const isOwn = inAnyFolder(ecosystem.manifests);
    return folder.names.filter(isOwn).map((name) => folder.fromRoot(name));
  });
  return recipeOf(survey, { source: "manifests", files, ...commandsOf(projects), leftOut });
}

/** None if no project's test script can be taken apart. */
export function withoutChains(survey: Survey, manifests: Recipe): Recipe[] {
  const chained = projectsOf(manifests, survey.projects).filter(({ unchained }) => unchained);
  if (chained.length === 0) return [];
  return [fromManifests(survey, [...manifests.leftOut, ...chained.map(chainOf)])];
}

/** What to try when the manifests alone do not give a passing suite. */
export function fromWorkflows(survey: Survey, manifests: Recipe): Recipe[] {
  const recipes = survey.jobs.flatMap(({ files, setup, checks, variables }) => {
    const own = recipeOf(survey, { source: "workflow", files, setup, checks, variables });
    // A job may install through an action, which Ralph cannot run.
    const setUpByManifests = {
      ...own,
      setup: [manifests.setup, setup].filter(Boolean).join(" && "),
    };
    return setup ? [own] : [setUpByManifests, own];
  });
  const [first] = survey.jobs;
  if (!first) return recipes;
  const files = [...manifests.files, ...first.files];
  return [...recipes, recipeOf(survey, { ...manifests, files, variables: first.variables })];
}

type Parts = Pick<Recipe, "source" | "files" | "setup" | "checks"> & Partial<Recipe>;

export function recipeOf(survey: Survey, parts: Parts): Recipe {
  const { variables = {}, leftOut = [] } = parts;
  return { ...parts, variables, leftOut, basis: basisOf(survey, parts.files) };
}

export function withoutChecks(recipe: Recipe, commands: string[]): Recipe {
  const kept = Object.entries(recipe.checks).filter(([, run]) => !commands.includes(run));
  const leftOut = commands.map((name) => ({ kind: "check", name }) as const);
  return { ...recipe, checks: Object.fromEntries(kept), leftOut: [...recipe.leftOut, ...leftOut] };
}

/** What the config says makes no difference between recipes. */
export function runsTheSame({ config }: Survey, ...recipes: [Recipe, Recipe]): boolean {
  const [one, other] = recipes.map(({ setup, checks, variables }) => [
    config.setup ?? setup,
    config.checks ?? checks,
    variables,
  ]);
  return isDeepStrictEqual(one, other);
}

export function isCurrent(survey: Survey, recipe: Recipe): boolean {
  return recipe.basis === basisOf(survey, recipe.files);
}

function basisOf({ config, files }: Survey, own: string[]): string {
  const bearsOnIt = ({ path }: Entry): boolean =>
    own.includes(path) ||
    isManifest(path) ||
    path.startsWith(".github/workflows/") ||
    (posix.dirname(path) === "." && isSteeringFile(path));
  const commands = Object.values(config.checks ?? {}).map(({ run }) => run);
  return fingerprint([files.filter(bearsOnIt), config.setup, config.checks && commands]);
}
