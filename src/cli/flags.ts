import type { Command } from "commander";
import type { RawSettings } from "../contract/settings.ts";

export interface AgentFlags {
  agent?: string;
  model?: string;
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
    .option("--base-url <url>", "the model provider's endpoint")
    .option("--agent-command <command>", "the shell command to run, for --agent command");
}

/** The key comes from the environment, since any process can read another's arguments. */
export function settingsOf({
  agent,
  model,
  baseUrl,
  agentCommand,
  sandbox,
}: AgentFlags): RawSettings {
  return {
    agent,
    model,
    sandbox,
    "base-url": baseUrl,
    "agent-command": agentCommand,
    "api-key": process.env.RALPH_API_KEY,
  };
}
