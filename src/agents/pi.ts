import { join } from "node:path";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { type Adapter, skillFiles, toolCall } from "./adapter.ts";
import { ANTHROPIC, OPENAI } from "./providers.ts";

const ToolStart = z.object({
  type: z.literal("tool_execution_start"),
  toolName: z.string(),
  args: z.record(z.string(), z.unknown()).catch({}),
});

// It exits 0 even after an API error, which shows only in `stopReason`.
const Message = z.object({
  type: z.literal("message_end"),
  message: z.object({
    role: z.literal("assistant"),
    content: z.array(z.object({ text: z.string().optional() })),
    stopReason: z.string(),
    errorMessage: z.string().optional(),
  }),
});

const Line = z.discriminatedUnion("type", [ToolStart, Message]);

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
        ...[process.execPath, join(installed, "dist/bundle/cli.js"), "-p", "--mode", "json"],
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

  read(line) {
    const event = readJson(line, Line);
    if (!event) return [];
    if (event.type === "tool_execution_start") return [toolCall(event.toolName, event.args)];

    const { content, stopReason, errorMessage } = event.message;
    if (["error", "aborted"].includes(stopReason))
      return [{ kind: "error", message: errorMessage }];
    const text = content.flatMap((part) => part.text ?? []).join("\n");
    return [{ kind: "message", text }, { kind: "done" }];
  },
};
