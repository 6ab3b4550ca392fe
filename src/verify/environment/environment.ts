// What setup, agents and checks run with.
import type { Config } from "../../contract/config.ts";
import { rootOf } from "../../ecosystems/folder.ts";
import { commandsOf, projectsIn } from "../../ecosystems/projects.ts";
import { chooseToolchains, type Toolchains } from "../../ecosystems/toolchains/choose.ts";
import type { Repository } from "../../git/repository.ts";

export interface Environment {
  setupFor(tree: string): Promise<string>;
  /** False when an agent proposed the command. */
  isSetupTrusted: boolean;
  variables: Record<string, string>;
  toolchains: Toolchains;
}

export async function environmentOf(
  repo: Repository,
  base: string,
  config: Config,
): Promise<Environment> {
  const root = await rootOf(repo, base);
  const projects = await projectsIn(root);
  const toolchains = await chooseToolchains([root, ...projects.map(({ folder }) => folder)], []);
  async function setupFor(tree: string): Promise<string> {
    const setup = config.setup ?? commandsOf(await projectsIn(await rootOf(repo, tree))).setup;
    return [...toolchains.install, setup].filter(Boolean).join("\n");
  }
  return { setupFor, isSetupTrusted: true, variables: {}, toolchains };
}
