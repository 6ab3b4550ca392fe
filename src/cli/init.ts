// `ralph init`
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CONFIG_PATH, readConfig } from "../contract/config.ts";
import { RalphError } from "../contract/errors.ts";
import { Secrets } from "../contract/secrets.ts";
import { readSettings } from "../contract/settings.ts";
import { starterConfig } from "../contract/starter-config.ts";
import {
  DEFAULT_USES,
  secretOf,
  signInStepOf,
  WORKFLOW_PATH,
  type WorkflowOptions,
  workflowText,
} from "../contract/workflow.ts";
import { startingPointOf } from "../ecosystems/ci/starting-point.ts";
import { rootOf } from "../ecosystems/folder.ts";
import { ALLOW_PULLS } from "../github/api/errors.ts";
import { scriptsStartedBy } from "../verify/environment/scripts.ts";
import { Scope } from "../verify/scope/scope.ts";
import { type AgentFlags, settingsOf } from "./flags.ts";
import { type Local, openLocal } from "./local.ts";
import { defaultBranchOfOrigin } from "./remotes.ts";

export interface InitFlags extends AgentFlags {
  uses?: string;
  appUrl?: string;
}

export async function init(flags: InitFlags): Promise<number> {
  const options = optionsOf(flags);
  await using local = await openLocal();
  const { commit } = await local.head();
  const root = await rootOf(local.repo, commit);
  const { config, workflow } = await startingPointOf(root);
  const { scripts } = await Scope.open({
    repo: local.repo,
    base: commit,
    paths: readConfig("").paths,
    secrets: new Secrets(),
    scripts: await scriptsStartedBy(Object.values(config.checks), root),
  });

  const branch = await defaultBranchOf(local);
  const files = {
    [WORKFLOW_PATH]: workflowText({ ...options, ...workflow, branch }),
    [CONFIG_PATH]: starterConfig(config, scripts),
  };
  const written: string[] = [];
  for (const [path, text] of Object.entries(files)) {
    if (existsSync(join(local.root, path))) {
      console.log(`Kept ${path}, which is there already.`);
      continue;
    }
    await mkdir(dirname(join(local.root, path)), { recursive: true });
    await writeFile(join(local.root, path), text, { flag: "wx" });
    written.push(path);
    console.log(`Wrote ${path}`);
  }

  const steps = stepsLeft({ ...options, ...workflow }, written, Object.values(config.checks));
  console.log(`\nWhat remains:\n${steps.map((step, i) => `  ${i + 1}. ${step}`).join("\n")}`);
  return 0;
}

/** Unless origin says, a usual name is likelier than the current branch. */
async function defaultBranchOf(local: Local): Promise<string | undefined> {
  const ofOrigin = await defaultBranchOfOrigin(local);
  if (ofOrigin) return ofOrigin;
  const [usual] = (await local.remote.list(["refs/heads/main", "refs/heads/master"])).keys();
  return usual?.replace("refs/heads/", "") ?? local.remote.defaultBranch();
}

function optionsOf(flags: InitFlags): WorkflowOptions {
  const { uses, appUrl } = flags;
  const settings = readSettings(settingsOf(flags));
  const { agent, model, provider, sandbox } = settings;
  const { "base-url": baseUrl, "agent-command": agentCommand } = settings;

  if ((agent === "command") !== (agentCommand !== undefined)) {
    throw new RalphError("--agent command and --agent-command go together. Give both or neither.");
  }
  if (uses !== undefined && !/^[\w.-]+\/[\w./-]+@\S+$/.test(uses)) {
    throw new RalphError(`--uses must look like ${DEFAULT_USES}, not "${uses}".`);
  }
  if (appUrl !== undefined && !(/^https?:\/\//.test(appUrl) && URL.canParse(appUrl))) {
    throw new RalphError(`--app-url must be an http or https URL, not "${appUrl}".`);
  }
  return { uses, appUrl, agent, model, provider, sandbox, baseUrl, agentCommand };
}

function stepsLeft(options: WorkflowOptions, written: string[], checks: string[]): string[] {
  const secret = secretOf(options);
  const signIn = signInStepOf(options);
  const services = Object.keys(options.services ?? {}).join(", ");
  const steps = [
    services !== "" &&
      written.length === 1 &&
      `Your tests use services (${services}). Add "services" and "env" to the file that was kept, to match ${written[0]}.`,
    written.includes(WORKFLOW_PATH) &&
      options.uses === undefined &&
      `In ${WORKFLOW_PATH}, replace OWNER with the account that hosts Ralph.`,
    written.includes(CONFIG_PATH) &&
      (checks.length > 0
        ? `Look over the checks in ${CONFIG_PATH}. Ralph inferred: ${checks.join(", ")}`
        : `Add your test command to ${CONFIG_PATH}. Ralph could infer none.`),
    `Try it all for free, with the same agent flags: ${secret ? "RALPH_API_KEY=... " : ""}ralph doctor`,
    signIn && `In ${WORKFLOW_PATH}, add a step with ${signIn} before Ralph's.`,
    "Commit both files to the default branch.",
    secret && `Store the model's key as a secret: gh secret set ${secret}`,
    options.appUrl ? "Install the Ralph App on the repository." : `${ALLOW_PULLS}.`,
    "Make the label (gh label create ralph), and put it on an issue.",
  ];
  return steps.filter((step) => typeof step === "string");
}
