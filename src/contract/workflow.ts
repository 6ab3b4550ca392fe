// The workflow file that users paste. `ralph init`, the App and the docs all take it from here.
import { isMap, parseDocument, stringify } from "yaml";
import type { Settings } from "./settings.ts";
import { yamlScalar } from "./yaml.ts";

export const WORKFLOW_PATH = ".github/workflows/ralph.yml";

/** A placeholder: the reader puts in the account that hosts their copy of Ralph. */
export const DEFAULT_USES = "OWNER/ralph@v1";

export interface WorkflowOptions {
  uses?: string;
  agent?: Settings["agent"];
  model?: string;
  provider?: Settings["provider"];
  baseUrl?: string;
  agentCommand?: string;
  sandbox?: Settings["sandbox"];
  /** A Ralph App to get tokens from. */
  appUrl?: string;
  /** The repository's default branch. */
  branch?: string;
  /** Containers that the checks need, by name. */
  services?: Record<string, ServiceContainer>;
  /** The job's variables. */
  env?: Record<string, string>;
  /** Steps that come before Ralph's own, each as one line of YAML. */
  steps?: string[];
}

export interface ServiceContainer {
  image: string;
  env?: Record<string, string>;
  ports: string[];
  options?: string;
}

/** The repository secret that holds the agent's key, if it needs one. */
export function secretOf(options: WorkflowOptions): string | undefined {
  const { agent = "claude" } = options;
  if (agent === "command" || signInStepOf(options)) return undefined;
  return { claude: "ANTHROPIC_API_KEY", codex: "OPENAI_API_KEY", pi: "RALPH_API_KEY" }[agent];
}

const SIGN_IN_STEPS: Record<string, string> = {
  bedrock: "aws-actions/configure-aws-credentials",
  vertex: "google-github-actions/auth",
  foundry: "azure/login",
};

/** The Action that signs in to the provider's cloud, if it is one. */
export function signInStepOf({ provider = "anthropic" }: WorkflowOptions): string | undefined {
  return SIGN_IN_STEPS[provider];
}

const TROUBLE_TRIGGERS = ["workflow_run", "check_suite", "check_run", "status", "push"];

/** Whether red CI or a moved base starts this workflow. */
export function watchesForTrouble(workflow: string): boolean {
  const triggers = parseDocument(workflow).get("on");
  return isMap(triggers) && TROUBLE_TRIGGERS.some((name) => triggers.has(name));
}

/** The branches keep Ralph's own runs, which "**" matches too, from starting it again. */
function troubleTriggers(branch: string): string {
  return `
  # These four keep pull requests green.
  workflow_run:
    workflows: ["**"]
    types: [completed]
    branches: ["ralph/**", "dependabot/**", "renovate/**"]
  check_suite: { types: [completed] }
  status:
  push: { branches: [${JSON.stringify(branch.replace(/[+!]/g, "\\$&"))}] }`;
}

const TROUBLE_FILTER = ` ||
      github.event_name == 'push' ||
      contains(fromJSON('["failure", "error", "timed_out", "cancelled", "startup_failure"]'),
      github.event.workflow_run.conclusion || github.event.check_suite.conclusion || github.event.state)`;

export function workflowText(options: WorkflowOptions = {}): string {
  const { uses = DEFAULT_USES, appUrl, branch = "main", services, env, steps = [] } = options;
  // The App watches for trouble itself, without a runner.
  const [triggers, filter] = appUrl ? ["", ""] : [troubleTriggers(branch), TROUBLE_FILTER];
  const inputs = inputsOf(options).map((line) => `          ${line}\n`);
  const first = steps.map((step) => `      ${step}\n`);

  return `name: Ralph
on:
  issues: { types: [labeled] }
  issue_comment: { types: [created] }
  pull_request_target: { types: [labeled] }
  workflow_dispatch:
    inputs: { request: { required: true } }${triggers}
permissions:
  contents: write
  issues: write
  pull-requests: write
  checks: write
  statuses: read
  actions: write${appUrl || signInStepOf(options) ? "\n  id-token: write" : ""}
jobs:
  ralph:
    # Only a filter that saves runner time. The Action authorises.
    if: >-
      github.event.label.name == 'ralph' ||
      contains(github.event.comment.body, '/ralph') ||
      github.event_name == 'workflow_dispatch'${filter}
    runs-on: ubuntu-24.04
${jobKey("services", services)}${jobKey("env", env)}    steps:
${first.join("")}      - uses: ${yamlScalar(uses)}
        with:
${inputs.join("")}`;
}

function jobKey(key: string, value: object = {}): string {
  if (Object.keys(value).length === 0) return "";
  // YAML 1.1 also quotes what only some readers take for a number or a boolean, such as `22:22`.
  const text = stringify({ [key]: value }, { lineWidth: 0, blockQuote: false, version: "1.1" });
  return text.replace(/^(?=.)/gm, "    ");
}

/** Defaults are left out. */
function inputsOf(options: WorkflowOptions): string[] {
  const { agent, model, provider, baseUrl, agentCommand, sandbox, appUrl } = options;
  const secret = secretOf(options);
  const inputs = {
    agent: agent === "claude" ? undefined : agent,
    model,
    provider,
    "base-url": baseUrl,
    "agent-command": agentCommand,
    sandbox: sandbox === "bubblewrap" ? undefined : sandbox,
    "api-key": secret && `\${{ secrets.${secret} }}`,
    "app-url": appUrl,
  };
  return Object.entries(inputs).flatMap(([name, value]) =>
    value ? [`${name}: ${yamlScalar(value)}`] : [],
  );
}
