import { join } from "node:path";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { type Adapter, skillFiles, toolCall } from "./adapter.ts";
import { ANTHROPIC } from "./providers.ts";

// Its `subtype` says "success" even after an API error.
const Result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().default(""),
});

const Message = z.object({
  type: z.literal("assistant"),
  message: z.object({
    content: z.array(
      z.object({
        type: z.string(),
        name: z.string().default(""),
        input: z.record(z.string(), z.unknown()).catch({}),
      }),
    ),
  }),
});

const Line = z.discriminatedUnion("type", [Result, Message]);

export const claude: Adapter = {
  // The main package only launches this one, and needs an install script to do so.
  package: {
    name: `@anthropic-ai/claude-code-${process.platform}-${process.arch}`,
    version: "2.1.358",
  },
  provider: () => ANTHROPIC,

  launch({ installed, folder, gateway, model = ANTHROPIC.defaultModel, readOnly, skills }) {
    const tools = readOnly ? "Read,Glob,Grep" : "Bash,Read,Edit,Write,Glob,Grep,Skill";
    return {
      argv: [
        ...[join(installed, "claude"), "-p", "--no-session-persistence"],
        ...["--output-format", "stream-json", "--verbose"],
        // Without these it runs the repository's hooks, key helper and MCP servers unasked.
        ...["--setting-sources", "", "--strict-mcp-config"],
        ...["--permission-mode", "dontAsk", "--tools", tools, "--allowedTools", tools],
        ...["--model", model],
        ...(skills.length > 0 ? ["--plugin-dir", folder] : []),
      ],
      env: {
        ANTHROPIC_BASE_URL: gateway.url,
        ANTHROPIC_API_KEY: gateway.token,
        CLAUDE_CONFIG_DIR: join(folder, "config"),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_AUTOUPDATER: "1",
        // Enough to ride out a blip and keep the conversation. By default a bad key takes minutes.
        CLAUDE_CODE_MAX_RETRIES: "2",
      },
      files: { ".claude-plugin/plugin.json": '{"name":"ralph"}', ...skillFiles(skills) },
    };
  },

  read(line) {
    const event = readJson(line, Line);
    if (!event) return [];
    if (event.type === "assistant") {
      const calls = event.message.content.filter(({ type }) => type === "tool_use");
      return calls.map(({ name, input }) => toolCall(name, input));
    }
    if (event.is_error) return [{ kind: "error", message: event.result }];
    return [{ kind: "message", text: event.result }, { kind: "done" }];
  },
};
