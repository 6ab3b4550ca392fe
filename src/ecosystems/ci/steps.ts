// The steps that one leg of a job takes, with their expressions filled and local actions opened.
import { posix } from "node:path";
import type { Folder } from "../folder.ts";
import {
  type Contexts,
  fill,
  fillEach,
  fillValue,
  mayHold,
  type Values,
  WORKSPACE,
} from "./expressions.ts";
import { CompositeAction, type RunSettings, readFile, type StepEntry } from "./files.ts";
import { defaultsOf, type Job, type Leg } from "./legs.ts";
import type { Variables } from "./variables.ts";

const MAX_STEPS = 200;
const MAX_ACTION_DEPTH = 3;

/** A line of its own, not indented, so that no condition of the script holds it. */
const SETS_VARIABLE = /^echo (["']?)(\w+)=([^"'`$\\\n]*)\1 *>> *"?\$\{?GITHUB_ENV\}?"?$/gm;

export interface Step {
  name: string;
  /** The action in lower case, without its version. Empty for a script. */
  action: string;
  /** The action's version. */
  ref: string;
  with: Record<string, string>;
  run: string;
  shell: string;
  /** As the job writes it. */
  folder: string;
  /** Its own variables. */
  env: Variables;
  /** Its own, over those of the job and of earlier steps. */
  variables: Variables;
  mayFail: boolean;
}

type Action = { path: string } & ReturnType<typeof CompositeAction.parse>;

/** Reads each local action once, however many legs use it. */
export class StepReader {
  private readonly root: Folder;
  private readonly actions = new Map<string, Action | undefined>();

  constructor(root: Folder) {
    this.root = root;
  }

  async stepsOf(job: Job, leg: Leg): Promise<Step[]> {
    const steps: Step[] = [];
    const written: Variables = {};
    let left = MAX_STEPS;

    const visit = async (entries: StepEntry[], scope: Scope): Promise<void> => {
      for (const entry of entries) {
        if (left-- <= 0) return;
        const outer = { ...scope.contexts, env: { ...leg.contexts.env, ...written, ...scope.env } };
        const env = { ...scope.env, ...fillEach(entry.env, outer) };
        const contexts = { ...outer, env: { ...outer.env, ...env } };
        if (!mayHold(entry.if, contexts)) continue;

        const step = { ...stepOf(entry, scope, contexts), env };
        const action = scope.depth < MAX_ACTION_DEPTH && (await this.actionAt(entry.uses));
        if (action) {
          await visit(action.runs.steps, scopeOf(action, step, scope));
          continue;
        }
        steps.push(step);
        for (const [, , name = "", value = ""] of step.run.matchAll(SETS_VARIABLE)) {
          written[name] = value;
        }
      }
    };

    const { contexts } = leg;
    await visit(job.entry.steps, { contexts, defaults: job.defaults, env: {}, path: "", depth: 0 });
    return steps;
  }

  private async actionAt(uses = ""): Promise<Action | undefined> {
    if (!uses.startsWith("./")) return undefined;
    const path = posix.join(uses, ".");
    if (!this.actions.has(path)) {
      const read = (name: string) => readFile(this.root, posix.join(path, name), CompositeAction);
      const action = (await read("action.yml")) ?? (await read("action.yaml"));
      this.actions.set(path, action && { ...action, path });
    }
    return this.actions.get(path);
  }
}

/** What a job, or a composite action within it, gives its steps. */
interface Scope {
  contexts: Contexts;
  defaults: RunSettings;
  env: Variables;
  /** The action's folder. */
  path: string;
  depth: number;
}

/** A job's `defaults` do not reach into an action. */
function scopeOf({ inputs, path }: Action, step: Step, { contexts, depth }: Scope): Scope {
  const defaults = Object.entries(fillValue(defaultsOf(inputs), contexts) as Values);
  // An action's inputs are all text.
  const texts = Object.fromEntries(defaults.map(([name, value]) => [name, String(value ?? "")]));
  return {
    contexts: { ...contexts, inputs: { ...texts, ...step.with } },
    defaults: {},
    env: step.env,
    path,
    depth: depth + 1,
  };
}

function stepOf(entry: StepEntry, scope: Scope, contexts: Contexts): Omit<Step, "env"> {
  const { shell = "", "working-directory": folder = "" } = { ...scope.defaults, ...entry };
  const [action = "", ref = ""] = (entry.uses ?? "").split("@");
  const run = (entry.run ?? "").replace(
    /\$\{\{ *github\.action_path *\}\}|\$\{GITHUB_ACTION_PATH\}|\$GITHUB_ACTION_PATH\b/g,
    () => `${WORKSPACE}/${scope.path}`,
  );
  return {
    name: entry.name ?? "",
    action: action.toLowerCase(),
    ref,
    with: fillEach(entry.with, contexts),
    run: fill(run, contexts),
    shell: fill(shell, contexts),
    folder: fill(folder, contexts),
    variables: contexts.env,
    mayFail: fill(entry["continue-on-error"] ?? "", contexts) === "true",
  };
}
