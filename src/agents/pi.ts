import { join } from "node:path";
import * as z from "zod";
import { readJsonLines } from "../contract/json.ts";
import { type Adapter, skillFiles } from "./adapter.ts";
import { ANTHROPIC, OPENAI } from "./providers.ts";

const Message = z.object({
  type: z.literal("message_end"),
  message: z.object({
    role: z.literal("assistant"),
    content: z.array(z.object({ text: z.string().default("") })),
    stopReason: z.string(),
    errorMessage: z.string().optional(),
  }),
});

/** pi names a model `PROVIDER/ID`. */
function qualified(model = "claude-sonnet-4-6"): string {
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
        ...[process.execPath, join(installed, "dist/bundle/cli.js"), "-p", "--mode", "json"],
        ...["--no-session", "--model", qualified(model), "--no-approve", "--no-extensions"],
        ...["--no-mcp", "--no-skills", "--no-prompt-templates", "--no-context-files"],
        ...(readOnly ? ["--tools", "read,grep,find,ls"] : []),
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

  // It exits 0 whatever happened.
  read({ stdout, output }) {
    const last = readJsonLines(stdout, Message).at(-1)?.message;
    if (!last || ["error", "aborted"].includes(last.stopReason)) {
      return { error: last?.errorMessage ?? output };
    }
    return { text: last.content.map((part) => part.text).join("") };
  },
};
