// The jobs that run on Linux for a pull request, each with the legs of its matrix.
import { posix } from "node:path";
import { WORKFLOW_PATH } from "../../contract/workflow.ts";
import type { Folder } from "../folder.ts";
import {
  type Contexts,
  fillEach,
  fillValue,
  mayHold,
  NO_CONTEXTS,
  type Values,
} from "./expressions.ts";
import { type Inputs, type JobEntry, type RunSettings, readFile, Workflow } from "./files.ts";
import { legsOf } from "./matrix.ts";
import { asContext, type Service, servicesOf } from "./services.ts";

export const COPILOT_PATH = ".github/workflows/copilot-setup-steps.yml";

const MAX_WORKFLOWS = 50;
const MAX_JOBS = 200;
const MAX_LINUX_LEGS = 24;
const MAX_CALL_DEPTH = 3;

const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const OTHER_SYSTEM = /windows|macos|\bwin\b|\bmac\b|osx|darwin/i;
const RALPH = /^[\w.-]+\/ralph(?:-action)?@/i;

export interface Leg {
  contexts: Contexts;
  services: Service[];
}

export interface Job {
  /** The workflow that holds it, and then those that call it. */
  files: string[];
  /** Its id and name, and those of its callers. */
  title: string;
  /** The file name and name of each of its workflows. */
  workflowTitle: string;
  entry: JobEntry;
  defaults: RunSettings;
  legs: Leg[];
}

/** How a workflow comes to run. A reusable one has a call for each leg of its caller. */
interface Caller extends Pick<Job, "files" | "title" | "workflowTitle"> {
  calls: Values[];
}

const EVENT: Caller = { files: [], title: "", workflowTitle: "", calls: [{}] };

export async function pullRequestJobsIn(root: Folder): Promise<Job[]> {
  const paths = root.paths.filter((path) => WORKFLOW_FILE.test(path) && path !== COPILOT_PATH);
  const reader = new JobReader(root);
  // Where there are too many, the likeliest are read.
  const isLikely = (path: string): number => Number(/test|\bci\b/i.test(path));
  paths.sort((one, other) => isLikely(other) - isLikely(one));
  for (const path of paths.slice(0, MAX_WORKFLOWS)) {
    await reader.read(path, EVENT, runsOnPullRequests);
  }
  return reader.jobs;
}

/** The job that prepares a machine for Copilot's agent. */
export async function copilotJobIn(root: Folder): Promise<Job | undefined> {
  const reader = new JobReader(root);
  await reader.read(COPILOT_PATH, EVENT, () => true);
  return reader.jobs.find(({ title }) => title.startsWith("copilot-setup-steps"));
}

export function defaultsOf(inputs: Inputs): Values {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default]));
}

class JobReader {
  readonly jobs: Job[] = [];
  private readonly root: Folder;
  private left = MAX_JOBS;

  constructor(root: Folder) {
    this.root = root;
  }

  async read(path: string, caller: Caller, runs: (workflow: Workflow) => boolean): Promise<void> {
    if (path === WORKFLOW_PATH || caller.files.length > MAX_CALL_DEPTH) return;
    const workflow = await readFile(this.root, path, Workflow);
    if (!workflow || !runs(workflow) || startsRalph(workflow)) return;

    for (const [id, entry] of Object.entries(workflow.jobs)) {
      if (this.left-- <= 0) return;
      // A job with an environment deploys, or reads that environment's secrets.
      if (entry.environment) continue;
      const legs = linuxLegsOf(workflow, entry, caller.calls);
      if (legs.length === 0) continue;

      const origin = {
        files: [path, ...caller.files],
        title: `${id} ${entry.name ?? ""} ${caller.title}`,
        workflowTitle: `${posix.parse(path).name} ${workflow.name ?? ""} ${caller.workflowTitle}`,
      };
      if (entry.uses?.startsWith("./")) {
        const calls = legs.map(({ contexts }) => fillValue(entry.with, contexts) as Values);
        await this.read(posix.normalize(entry.uses), { ...origin, calls }, isReusable);
      } else if (!entry.uses) {
        const defaults = { ...workflow.defaults.run, ...entry.defaults.run };
        this.jobs.push({ ...origin, entry, defaults, legs });
      }
    }
  }
}

function runsOnPullRequests({ on }: Workflow): boolean {
  const types = [on.pull_request?.types ?? "opened"].flat();
  return "pull_request" in on && types.some((type) => type === "opened" || type === "synchronize");
}

function isReusable({ on }: Workflow): boolean {
  return "workflow_call" in on;
}

function startsRalph({ jobs }: Workflow): boolean {
  return Object.values(jobs).some(({ steps }) => steps.some(({ uses }) => RALPH.test(uses ?? "")));
}

function linuxLegsOf(workflow: Workflow, entry: JobEntry, calls: Values[]): Leg[] {
  const defaults = defaultsOf(workflow.on.workflow_call?.inputs ?? {});
  const legs: Leg[] = [];
  for (const given of calls) {
    const called = { ...NO_CONTEXTS, inputs: { ...defaults, ...given } };
    if (!mayHold(entry.if, called)) continue;
    for (const matrix of legsOf(fillValue(entry.strategy.matrix, called))) {
      if (legs.length === MAX_LINUX_LEGS) return legs;
      const contexts = { ...called, matrix };
      const runner = JSON.stringify(fillValue(entry["runs-on"] ?? "", contexts));
      if (!OTHER_SYSTEM.test(runner)) legs.push(legOf(workflow, entry, contexts));
    }
  }
  return legs;
}

function legOf(workflow: Workflow, entry: JobEntry, outer: Contexts): Leg {
  const env = { ...fillEach(workflow.env, outer), ...fillEach(entry.env, outer) };
  const services = servicesOf(entry, { ...outer, env });
  return { contexts: { ...outer, env, services: asContext(services) }, services };
}
