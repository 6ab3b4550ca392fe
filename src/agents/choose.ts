import { RalphError } from "../contract/errors.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { Settings } from "../contract/settings.ts";
import type { Agent } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { commandAgent } from "./command-agent.ts";
import { modelAgent } from "./model-agent.ts";
import { pi } from "./pi.ts";
import { accountOf } from "./providers/account.ts";

const ADAPTERS = { claude, codex, pi };

/** `secrets` learns each credential that is fetched later. */
export function chooseAgent(settings: Settings, secrets: Secrets): Agent {
  const { agent, model, provider, "agent-command": command } = settings;
  if (agent === "command") {
    if (command) return commandAgent(command, model);
    throw new RalphError('The agent "command" needs "agent-command": the shell command to run.');
  }
  if (command) {
    throw new RalphError(
      `"agent-command" is set, but the agent is ${agent}. Set "agent" to "command".`,
    );
  }

  const adapter = ADAPTERS[agent];
  if (provider && !adapter.providers.includes(provider)) {
    throw new RalphError(
      `The agent ${agent} cannot use the provider ${provider}. ` +
        `Choose another agent, or one of: ${adapter.providers.join(", ")}.`,
    );
  }
  return modelAgent(agent, adapter, accountOf(settings, secrets));
}
