// All that it takes to check a tree: the config, the sandbox, and checkouts to run in.
import { CONFIG_PATH, type Config } from "../contract/config.ts";
import type { Recipe } from "../contract/recipe.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { Settings } from "../contract/settings.ts";
import { type TaskState, visibleChecksOf } from "../contract/task-state.ts";
import { intersection, type TestResult, without } from "../contract/test-result.ts";
import type { Clone } from "../git/clone.ts";
import type { Repository } from "../git/repository.ts";
import { bubblewrap } from "../sandbox/bubblewrap.ts";
import { requireBubblewrap } from "../sandbox/install.ts";
import { noSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import { systemView } from "../sandbox/system-view.ts";
import { type Check, HELD_BACK, isHeldBackCheck } from "./check.ts";
import { type Environment, environmentOf, toolchainsOf } from "./environment/environment.ts";
import { scriptsStartedBy } from "./environment/scripts.ts";
import { fromManifests, type Survey, surveyOf } from "./environment/survey.ts";
import { guardVariables } from "./environment/variables.ts";
import { digestOfInputs } from "./inputs.ts";
import { promptDiff } from "./prompt-diff.ts";
import { Scope } from "./scope/scope.ts";
import { Toolchain } from "./toolchain.ts";
import { Verifier } from "./verifier.ts";
import { type Visible, visiblePart } from "./workspace/visible.ts";
import { type View, Workspaces } from "./workspace/workspaces.ts";

export interface Project {
  repo: Repository;
  config: Config;
  /** The commit whose setup, test paths and instructions it goes by. */
  base: string;
  /** The repository's checks, hidden ones too, from the config or inferred. */
  checks: Check[];
  environment: Environment;
  sandbox: Sandbox;
  scope: Scope;
  visible: Visible;
  workspaces: Workspaces;
  verifier: Verifier;
  toolchain: Toolchain;
  /** Leaves out lockfiles, and what the base marks as generated. */
  promptDiff(from: string, to: string): Promise<string>;
}

export interface Machine {
  /** Whether Ralph may install the sandbox here. */
  isDisposable: boolean;
  /** Folders that agents must never see. */
  closed: string[];
}

export interface ProjectOptions {
  clone: Clone;
  config: Config;
  base: string;
  sandbox: Settings["sandbox"];
  machine: Machine;
  secrets: Secrets;
  signal: AbortSignal;
  /** Hears of each setup and check as it starts. */
  say?(line: string): void;
}

/** Opens the base under any number of recipes, with one sandbox and one history for them all. */
export interface Opener {
  survey: Survey;
  view: View;
  /** By default, under what the manifests say. */
  open(recipe?: Recipe): Promise<Project>;
}

export async function openerOf(options: ProjectOptions): Promise<Opener> {
  const { clone, config, base, secrets, signal } = options;
  const { repo, folder } = clone;
  const [sandbox, visible, survey] = await Promise.all([
    openSandbox(options),
    visiblePart(clone, { base, hidden: hiddenGlobs(config) }),
    surveyOf(repo, base, config),
  ]);
  await guardVariables(config.env, secrets, survey.root);
  const toolchains = await toolchainsOf(survey);
  const { unpushable } = visible;

  async function open(recipe = fromManifests(survey)): Promise<Project> {
    const environment = environmentOf(
      { repo, survey, toolchains, unfetched: visible.missing },
      recipe,
    );
    const checks = repositoryChecksOf(config, recipe);
    const inferred = config.checks ? [] : Object.values(recipe.checks);
    const scripts = await scriptsStartedBy(inferred, survey.root);
    const scope = await Scope.open({
      repo,
      base,
      paths: config.paths,
      secrets,
      unpushable,
      scripts,
    });

    const place = { repo, folder, base, config, sandbox, visible, environment };
    const workspaces = new Workspaces({ ...place, scope, signal, say: options.say });
    const verifier = new Verifier(workspaces, {
      ...options,
      digestOf: (tree, inputs) => digestOfInputs({ repo, base, scope }, tree, inputs),
    });
    const toolchain = new Toolchain(repo, workspaces, base);
    const diff = (from: string, to: string): Promise<string> => promptDiff(repo, from, to, base);
    return { ...place, checks, scope, workspaces, verifier, toolchain, promptDiff: diff };
  }

  return { survey, view: { tree: await repo.treeOf(base), parent: base }, open };
}

export function taskCheck({ config }: Pick<Project, "config">, name: string, run: string): Check {
  return { name, kind: "task", run, timeoutMs: config.budget["check-timeout"] };
}

/** A task's listed check, then its tester's, then the one that is held back. */
export function checksFor(project: Pick<Project, "config">, task: TaskState): Check[] {
  const visible = visibleChecksOf(task).map((command, i) =>
    taskCheck(project, i === 0 ? task.id : `${task.id}:tests`, command),
  );
  const held = task.proof?.heldBack;
  return held ? [...visible, taskCheck(project, task.id + HELD_BACK, held.check)] : visible;
}

/** The checks that show a landed task's tests, each with its share of them. */
export function provingChecks(
  project: Pick<Project, "config">,
  task: TaskState,
): (Check & { tests: TestResult[] })[] {
  const { tests = [], heldBack = [] } = task.landed ?? {};
  const checks = checksFor(project, task);
  const visible = checks.filter((check) => !isHeldBackCheck(check)).slice(-1);
  return [
    ...visible.map((check) => ({ ...check, tests: without(tests, heldBack) })),
    ...checks
      .filter(isHeldBackCheck)
      .map((check) => ({ ...check, tests: intersection(tests, heldBack) })),
  ];
}

/** The check that the issue gives a task, if it gives one. */
export function listedCheckOf(
  project: Pick<Project, "config">,
  task: TaskState,
): Check | undefined {
  return task.check === undefined ? undefined : taskCheck(project, task.id, task.check);
}

/** The config holds each hidden check's command, which may be all there is to that check. */
function hiddenGlobs({ paths, checks = {} }: Config): string[] {
  const hasHiddenCheck = Object.values(checks).some(({ hidden }) => hidden);
  return hasHiddenCheck ? [...paths.hidden, CONFIG_PATH] : paths.hidden;
}

async function openSandbox({ sandbox, config, machine, clone }: ProjectOptions): Promise<Sandbox> {
  if (sandbox === "none") return noSandbox;
  await requireBubblewrap(machine.isDisposable);
  return bubblewrap(config, await systemView([...machine.closed, clone.folder], clone.folder));
}

function repositoryChecksOf(config: Config, recipe: Recipe): Check[] {
  const timeoutMs = config.budget["check-timeout"];
  if (!config.checks) {
    const inferred = Object.entries(recipe.checks);
    return inferred.map(([name, run]) => ({ name, kind: "repository", run, timeoutMs }));
  }
  return Object.entries(config.checks).map(
    ([name, { run, hidden, timeout, optional, inputs }]) => ({
      name,
      kind: hidden ? "hidden" : "repository",
      run,
      timeoutMs: timeout ?? timeoutMs,
      optional,
      inputs: inputs?.length ? inputs : undefined,
    }),
  );
}
