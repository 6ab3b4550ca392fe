import type { Command } from "commander";
import { RalphError } from "../contract/errors.ts";
import { type RawSettings, SETTING_VARIABLES } from "../contract/settings.ts";

export interface AgentFlags {
  agent?: string;
  model?: string;
  provider?: string;
  baseUrl?: string;
  agentCommand?: string;
  sandbox?: string;
}

export function withSandboxFlag(command: Command): Command {
  return command.option("--sandbox <name>", "bubblewrap (default) or none");
}

export function withRemoteFlag(command: Command): Command {
  return command.option("--remote <name>", "the remote whose runs to fetch, in place of origin");
}

export function withAgentFlags(command: Command): Command {
  return withSandboxFlag(command)
    .option("--agent <name>", "claude (default), codex, pi or command")
    .option("--model <name>", "the model, in place of the agent's default")
    .option("--provider <name>", "anthropic, openai, bedrock, vertex or foundry")
    .option("--base-url <url>", "the model provider's endpoint")
    .option("--agent-command <command>", "the shell command to run, for --agent command");
}

export function settingsOf(flags: AgentFlags): RawSettings {
  const { agent, model, provider, sandbox } = flags;
  const variables = Object.entries(SETTING_VARIABLES);
  return {
    agent,
    model,
    provider,
    sandbox,
    "base-url": flags.baseUrl,
    "agent-command": flags.agentCommand,
    ...Object.fromEntries(variables.map(([name, variable]) => [name, process.env[variable]])),
  };
}

/** The value of `--usd`. */
export function dollarsIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const amount = Number(text.replace(/^\$/, ""));
  if (amount > 0 && Number.isFinite(amount)) return amount;
  throw new RalphError(`--usd must be an amount above 0, like 15 or 2.50, not "${text}".`);
}
