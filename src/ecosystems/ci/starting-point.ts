// What `ralph init` writes into Ralph's config and workflow, from the manifests and the CI.
import { asConfig } from "../../contract/recipe.ts";
import type { Starter } from "../../contract/starter-config.ts";
import type { ServiceContainer, WorkflowOptions } from "../../contract/workflow.ts";
import type { Commands } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { commandsOf, hasSuite, projectsIn } from "../projects.ts";
import { versionToInstall } from "../toolchains/sentences.ts";
import { TOOL_NAMES, TOOLS } from "../toolchains/tools.ts";
import { type TestJob, testJobsIn } from "./jobs.ts";
import type { Service } from "./services.ts";
import type { Variables } from "./variables.ts";

/** The config takes no lower one. */
const LOWEST_PORT = 1024;
const HIGHEST_PORT = 65_535;

/** As variables of the job, these would change how Ralph itself runs. */
const AFFECTS_RALPH = /^(?:NODE_(?!ENV$)|LD_|GIT_|BASH_ENV$|(?:ALL|HTTPS?|NO)_PROXY$)/i;

interface StartingPoint {
  config: Starter;
  workflow: Pick<WorkflowOptions, "services" | "env" | "steps">;
}

export async function startingPointOf(root: Folder): Promise<StartingPoint> {
  const manifests = commandsOf(await projectsIn(root));
  const jobs = await testJobsIn(root);
  const [job] = jobs;
  if (!job) return { config: manifests, workflow: {} };

  const services = job.services.filter(({ ports }) => ports.some(isAllowed));
  const variables = Object.entries({ ...job.variables, ...job.stepVariables });
  const passed = variables.filter(([name]) => services.length > 0 && !AFFECTS_RALPH.test(name));
  const env = Object.fromEntries(passed);
  return {
    config: {
      ...(hasSuite(manifests) || !hasSuite(job) ? manifests : commandsIn(job, manifests, env)),
      services: services.flatMap(({ ports }) => ports.filter(isAllowed)),
      env: Object.keys(env),
    },
    workflow: {
      services: Object.fromEntries(services.map((one) => [one.name, containerOf(one)])),
      env,
      steps: setupStepsFor(jobs),
    },
  };
}

function isAllowed(port: number): boolean {
  return port >= LOWEST_PORT && port <= HIGHEST_PORT;
}

/** The commands set each variable that Ralph's workflow does not. */
function commandsIn(job: TestJob, manifests: Commands, passed: Variables): Commands {
  const rest = Object.entries(job.variables).filter(([name]) => !Object.hasOwn(passed, name));
  // A job may install through an action, which Ralph cannot run.
  const setup = job.setup || manifests.setup;
  return asConfig({ setup, checks: job.checks, variables: Object.fromEntries(rest) });
}

function containerOf({ image, env, ports, targets, options }: Service): ServiceContainer {
  return {
    image,
    ...(Object.keys(env).length > 0 && { env }),
    ports: ports.map((port, i) => `${port}:${targets[i]}`),
    ...(options && { options }),
  };
}

/** Ralph's job has no checkout, so each step names a version and no file. */
function setupStepsFor(jobs: TestJob[]): string[] {
  const asked = jobs.flatMap(({ toolchains }) => toolchains);
  return TOOL_NAMES.flatMap((name) => {
    const wanted = asked.find(({ tool }) => tool === name);
    const version = wanted && versionToInstall(wanted);
    return version && version !== "VERSION" ? TOOLS[name].step(version) : [];
  });
}
