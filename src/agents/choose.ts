import { RalphError } from "../contract/errors.ts";
import type { Settings } from "../contract/settings.ts";
import type { Agent } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { commandAgent } from "./command-agent.ts";
import { modelAgent } from "./model-agent.ts";
import { pi } from "./pi.ts";

const ADAPTERS = { claude, codex, pi };

export function chooseAgent(settings: Settings): Agent {
  const { agent, model, "api-key": key, "base-url": baseUrl, "agent-command": command } = settings;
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
  if (key && /[^!-~]/.test(key)) {
    throw new RalphError(
      "The API key holds a space, a line break or a character outside ASCII. Copy it again, alone.",
    );
  }
  if (key) return modelAgent(agent, adapter, { key, baseUrl, model });
  throw new RalphError(
    `The agent ${agent} needs an ${adapter.provider(model).name} API key. ` +
      'Give it as the "api-key" input, from a secret that exists, or in RALPH_API_KEY.',
  );
}
