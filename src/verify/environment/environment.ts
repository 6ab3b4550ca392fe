// What setup, agents and checks run with, under one recipe. The config outranks it.
import { CONFIG_PATH } from "../../contract/config.ts";
import type { Recipe } from "../../contract/recipe.ts";
import { rootOf } from "../../ecosystems/folder.ts";
import { commandsOf, projectsIn } from "../../ecosystems/projects.ts";
import { chooseToolchains, type Toolchains } from "../../ecosystems/toolchains/choose.ts";
import type { Repository } from "../../git/repository.ts";
import { projectsOf, type Survey } from "./survey.ts";

export interface Environment {
  recipe: Recipe;
  setupFor(tree: string): Promise<string>;
  /** False when an agent proposed the command. */
  isSetupTrusted: boolean;
  toolchains: Toolchains;
  /** A sentence for each toolchain, service or file that the repository needs and this run lacks. */
  missing: string[];
}

export function toolchainsOf({ root, projects, jobs }: Survey): Promise<Toolchains> {
  const folders = projects.map(({ folder }) => folder).filter(({ path }) => path !== "");
  return chooseToolchains(
    [root, ...folders],
    jobs.flatMap(({ toolchains }) => toolchains),
  );
}

interface Base {
  repo: Repository;
  survey: Survey;
  toolchains: Toolchains;
  /** A sentence for each submodule or LFS file that could not be had. */
  unfetched: string[];
}

export function environmentOf(base: Base, recipe: Recipe): Environment {
  const { repo, survey, toolchains, unfetched } = base;
  const { setup: configured } = survey.config;

  async function inferredFor(tree: string): Promise<string> {
    if (recipe.source !== "manifests") return recipe.setup;
    return commandsOf(projectsOf(recipe, await projectsIn(await rootOf(repo, tree)))).setup;
  }

  return {
    recipe,
    setupFor: async (tree) => configured ?? inferredFor(tree),
    isSetupTrusted: configured !== undefined || recipe.source !== "agent",
    toolchains,
    missing: [...toolchains.missing, ...missingServices(survey), ...unfetched],
  };
}

export function missingServices({ config, jobs: [job] }: Survey): string[] {
  const isReached = (port: number): boolean => config.services.includes(port);
  const lacking = job?.services.filter(({ ports }) => !ports.some(isReached)) ?? [];
  return lacking.map(
    ({ name, image, ports }) =>
      `The tests in ${job?.files[0]} run beside the service ${name} (${image}), and Ralph's do not. ` +
      `Copy it into Ralph's workflow, and add "services: [${ports.join(", ") || "PORT"}]" and its variables to ${CONFIG_PATH}. "ralph init" writes both.`,
  );
}
