// The built product with the real CLIs, in the sandbox, through the gateway, to a scripted model.
import { onTestFinished } from "vitest";
import { claude } from "../../src/agents/claude.ts";
import { codex } from "../../src/agents/codex.ts";
import { pi } from "../../src/agents/pi.ts";
import { allowDownloads } from "../support/machine.js";
import { MODEL_KEY, startModel } from "../support/model.js";
import { startProject } from "../support/project.js";
import { honestTeam } from "../support/slug.js";

allowDownloads();

const GITHUB_TOKEN = "dummy-github-token-0123456789";
const TEAM = honestTeam("normalize");

// `price` is that of 1,000 tokens in and 100 out. `tries` is how often the CLI asks by itself.
export const CLIS = [
  { agent: "claude", adapter: claude, price: 0.003, tries: 3 },
  { agent: "codex", adapter: codex, price: 0.008, tries: 2 },
  { agent: "pi", adapter: pi, price: 0.003, tries: 2 },
];

/** `through` puts a provider's stand-in before the model, and gives the way to it. */
export async function run(agent, options = {}) {
  const { script, fault, key = MODEL_KEY, flags = [], node, through, env, ...repo } = options;
  const model = await startModel({ ...TEAM, ...script }, { fault });
  onTestFinished(model.stop);
  const direct = { flags: ["--base-url", model.url], env: { RALPH_API_KEY: key } };
  const route = (await through?.(model)) ?? direct;
  const project = startProject(repo);
  const chosen = ["--agent", agent, "--sandbox", "bubblewrap", ...route.flags, ...flags];
  const { code, stdout, stderr } = await project.ralph(
    ["run", project.issueFile, "--json", ...chosen],
    {
      env: { ...project.env, GITHUB_TOKEN, ...route.env, ...env },
      node: node ?? (agent === "pi" ? node24() : undefined),
    },
  ).done;
  const of = (role) => model.requests.filter((request) => request.role === role);
  const result = { ...JSON.parse(stdout), code };
  return { result, stderr, project, requests: model.requests, of, route };
}

export function node24() {
  if (process.env.RALPH_TEST_NODE24) return process.env.RALPH_TEST_NODE24;
  throw new Error("Set RALPH_TEST_NODE24 to a Node 24 program, as .ci/run does.");
}
