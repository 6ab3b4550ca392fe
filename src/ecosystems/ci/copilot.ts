// `copilot-setup-steps.yml` prepares a machine for an agent. It names no suite, and serves any.
import type { Commands } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { commandsOf, isSuite, projectsIn } from "../projects.ts";
import type { Wanted } from "../toolchains/wanted.ts";
import { commandsFrom } from "./commands.ts";
import { COPILOT_PATH, copilotJobIn } from "./legs.ts";
import { type Line, linesOf } from "./lines.ts";
import type { Service } from "./services.ts";
import { statementOf } from "./statements.ts";
import type { Step, StepReader } from "./steps.ts";
import { toolchainsOf } from "./toolchains.ts";
import { plainOnes, type Variables } from "./variables.ts";

interface Needs {
  files: string[];
  toolchains: Wanted[];
  variables: Variables;
  services: Service[];
}

export interface Copilot extends Needs {
  steps: Step[];
  lines: Line[];
}

export async function copilotIn(root: Folder, reader: StepReader): Promise<Copilot | undefined> {
  const job = await copilotJobIn(root);
  const [leg] = job?.legs ?? [];
  if (!job || !leg) return undefined;

  const steps = await reader.stepsOf(job, leg);
  const variables = plainOnes(leg.contexts.env);
  const lines = (await linesOf(steps, variables, root)).flatMap(asSetup);
  const toolchains = await toolchainsOf(steps, root, COPILOT_PATH);
  return { files: job.files, toolchains, variables, services: leg.services, steps, lines };
}

/** Its steps, for the checks that the manifests give. There may be none. */
export async function withManifestsSuite(
  { steps, lines, ...needs }: Copilot,
  root: Folder,
): Promise<Needs & Commands> {
  const manifests = commandsOf(await projectsIn(root));
  const suites = Object.entries(manifests.checks).filter(([name]) => isSuite(name));
  const all = [...lines, ...suites.map(([, run]) => suiteLine(run))];
  return { ...needs, ...(await commandsFrom(all, steps, root)) };
}

/** A build still belongs in the checks, and so does what fills a database. */
function asSetup(line: Line): Line[] {
  if (line.purpose === "test" || line.purpose === "lint") return [];
  const isSetup = line.purpose === "unknown" || line.purpose === "files";
  return [isSetup ? { ...line, purpose: "install" } : line];
}

function suiteLine(run: string): Line {
  const step = { name: "", action: "", ref: "", with: {}, run, shell: "", folder: "" };
  return {
    ...statementOf(run),
    purpose: "test",
    step: { ...step, env: {}, variables: {}, mayFail: false },
    folder: "",
    place: "",
    exports: [],
    context: [],
  };
}
