import { join } from "node:path";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { type Adapter, skillFiles, toolCall } from "./adapter.ts";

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

/** pi names a model `MAKER/ID:EFFORT`, and takes a part of an id for the whole. */
const MAKER = /^(anthropic|openai)\//;
const EFFORT = /:(off|minimal|low|medium|high|xhigh|max)$/;
const PART_OF_ID = /^(fable|opus|sonnet|haiku)/i;

function idOf(model: string): string | undefined {
  const id = model.replace(MAKER, "").replace(EFFORT, "");
  return PART_OF_ID.test(id) ? undefined : id;
}

export const pi: Adapter = {
  package: { name: "@earendil-works/pi-coding-agent", version: "1.10.0", node: "22.19" },
  providers: ["anthropic", "openai", "foundry"],
  makerOf: (model = "") => (/^(openai\/|gpt|o\d)/.test(model) ? "openai" : "anthropic"),
  idOf,
  sessionsFolder: "sessions",

  launch({ installed, folder, gateway, route, model, readOnly, skills, isRecorded, resumeFrom }) {
    // It ignores ANTHROPIC_BASE_URL.
    const providers = {
      anthropic: { baseUrl: gateway.url },
      openai: { baseUrl: `${gateway.url}/v1` },
    };
    return {
      argv: [
        ...[process.execPath, join(installed, "dist/bundle/cli.js"), "-p", "--mode", "json"],
        ...["--model", `${route.maker}/${model.replace(MAKER, "")}`],
        ...(isRecorded ? [] : ["--no-session"]),
        // With `--session` it would work in the checkout that the record was made in.
        ...(resumeFrom ? ["--fork", resumeFrom] : []),
        ...["--no-approve", "--no-extensions"],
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
    if (["error", "aborted"].includes(stopReason)) {
      return [{ kind: "error", message: errorMessage }];
    }
    const text = content.flatMap((part) => part.text ?? []).join("\n");
    return [{ kind: "message", text }, { kind: "done" }];
  },
};
