import { join } from "node:path";
import { type Adapter, skillFiles } from "./adapter.ts";
import { ANTHROPIC, OPENAI } from "./providers.ts";

/** pi names a model `PROVIDER/ID`. */
function qualified(model = ANTHROPIC.defaultModel): string {
  if (/^(anthropic|openai)\//.test(model)) return model;
  return `${/^(gpt|o\d)/.test(model) ? "openai" : "anthropic"}/${model}`;
}

export const pi: Adapter = {
  package: { name: "@earendil-works/pi-coding-agent", version: "1.10.0", node: "22.19" },
  provider: (model) => (qualified(model).startsWith("openai/") ? OPENAI : ANTHROPIC),

  launch({ installed, folder, gateway, model, readOnly, skills }) {
    // It ignores ANTHROPIC_BASE_URL.
    const providers = {
      anthropic: { baseUrl: gateway.url },
      openai: { baseUrl: `${gateway.url}/v1` },
    };
    return {
      argv: [
        // In JSON mode it exits 0 even after an API error.
        ...[process.execPath, join(installed, "dist/bundle/cli.js"), "-p", "--mode", "text"],
        ...["--no-session", "--model", qualified(model), "--no-approve", "--no-extensions"],
        ...["--no-mcp", "--no-skills", "--no-prompt-templates", "--no-context-files"],
        // Its own search tools need rg and fd, which few machines have.
        ...(readOnly ? ["--tools", "read,bash"] : []),
        ...skills.flatMap(({ name }) => ["--skill", join(folder, "skills", name)]),
      ],
      env: {
        PI_CODING_AGENT_DIR: folder,
        PI_OFFLINE: "1",
        PI_TELEMETRY: "0",
        ANTHROPIC_API_KEY: gateway.token,
        OPENAI_API_KEY: gateway.token,
      },
      files: {
        "models.json": JSON.stringify({ providers }),
        "settings.json": JSON.stringify({ retry: { maxRetries: 1 } }),
        ...skillFiles(skills),
      },
    };
  },

  read: ({ stdout }) => ({ text: stdout }),
};
