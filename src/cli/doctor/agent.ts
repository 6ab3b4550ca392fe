// What `ralph doctor` tries of the agent and its models. No agent is called: that costs money.
import type { Agent, Provider } from "../../agents/agent.ts";
import { chooseAgent } from "../../agents/choose.ts";
import { FALLBACK_PRICE } from "../../agents/providers/prices.ts";
import { Role } from "../../contract/attempt.ts";
import { CONFIG_PATH, type Config } from "../../contract/config.ts";
import type { Settings } from "../../contract/settings.ts";
import { dollars } from "../../contract/text.ts";
import type { Project } from "../../verify/project.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import type { Finding, Findings } from "./findings.ts";

interface AgentOptions {
  settings: Settings;
  config: Config;
  /** Gives nothing if the repository cannot be opened. */
  open(): Promise<Project | undefined>;
  view: View;
  isOnline: boolean;
}

export async function tryAgent(options: AgentOptions, findings: Findings): Promise<void> {
  const { settings, config, isOnline } = options;
  const command = settings["agent-command"];

  const found = await findings.record("agent", async () => {
    const agent = chooseAgent(settings, findings.secrets);
    const providers = providersOf(agent, config);
    await agent.prepare();
    const finding = command
      ? await findCommand(command, await options.open(), options.view)
      : installed(agent, providers, isOnline);
    return { ...finding, providers };
  });

  const providers = found?.providers ?? [];
  for (const { model } of providers.filter(({ hasPrice }) => hasPrice === false)) {
    findings.print("prices", unpriced(model));
  }
  const [first] = providers;
  if (first && isOnline) await findings.record("model", () => tryModel(first, findings.signal));
}

/** One for each model that a run could use. The worker's comes first. */
function providersOf({ providerOf }: Agent, { models, prices }: Config): Provider[] {
  const all = (["worker", ...Role.options] as const).flatMap((role) => models[role] ?? undefined);
  const providers = all.flatMap((model) => providerOf?.(model, prices) ?? []);
  return [...new Map(providers.map((provider) => [provider.model, provider])).values()];
}

function installed({ name }: Agent, [first]: Provider[], isOnline: boolean): Finding {
  const text = `${name} is installed, and signs in with ${first?.credential}`;
  return { status: "ok", text: isOnline ? text : `${text}. That was not tried: --online does.` };
}

function unpriced(model: string): Finding {
  const { input, output } = FALLBACK_PRICE;
  const text =
    `none is known for ${model}, so it would count as $${input} and $${output} for a million ` +
    `tokens in and out. Give its price, or 0, under "prices" in ${CONFIG_PATH}.`;
  return { status: "note", text };
}

async function tryModel(provider: Provider, signal: AbortSignal): Promise<Finding> {
  if (!provider.tryModel) {
    return { status: "note", text: `${provider.model} is an alias. Give a full name to try it.` };
  }
  const { fault, charge } = await provider.tryModel(signal);
  if (!fault) {
    return {
      status: "ok",
      text: `${provider.model} answers. That cost ${dollars(charge?.usd ?? 0)}.`,
    };
  }
  const usual = fault.kind === "transient" ? "A run would wait for this to pass." : "";
  const remedy = fault.kind === "failed" ? "" : (fault.ifItLasts ?? usual);
  return { status: "FAIL", text: `${fault.reason}\n${remedy}`.trim() };
}

async function findCommand(
  command: string,
  project: Project | undefined,
  view: View,
): Promise<Finding> {
  const [, program] = /^([\w./-]+)(\s|$)/.exec(command) ?? [];
  if (!project || !program) return { status: "note", text: "its command was not looked for" };
  const { exitCode } = await project.workspaces.use(view, async (checkOut) => {
    const { run, env } = await checkOut("bare");
    const argv = ["sh", "-c", 'command -v -- "$0"', program];
    return run({ argv, env, timeoutMs: 60_000, readable: [] });
  });
  if (exitCode === 0) return { status: "ok", text: `${program} is found. It was not run.` };
  const remedy = "Put its folder on PATH, unless setup installs it.";
  return { status: "FAIL", text: `${program} is not found where agents run. ${remedy}` };
}
