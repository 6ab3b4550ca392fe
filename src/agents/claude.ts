import { join } from "node:path";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { type Adapter, type Session, skillFiles, toolCall } from "./adapter.ts";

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

const ALIAS = /^(default|best|fable|opus|opusplan|sonnet|haiku)(\[1m\])?$/i;

export const claude: Adapter = {
  // The main package only launches this one, and needs an install script to do so.
  package: {
    name: `@anthropic-ai/claude-code-${process.platform}-${process.arch}`,
    version: "2.1.358",
  },
  providers: ["anthropic", "bedrock", "vertex", "foundry"],
  makerOf: () => "anthropic",
  idOf: (model) => (ALIAS.test(model) ? undefined : model.replace(/\[1m\]$/i, "")),
  sessionsFolder: "config/projects",

  launch({ installed, folder, gateway, route, model, readOnly, skills, isRecorded, resumeFrom }) {
    const tools = readOnly ? "Read,Glob,Grep" : "Bash,Read,Edit,Write,Glob,Grep,Skill";
    return {
      argv: [
        ...[join(installed, "claude"), "-p"],
        ...(isRecorded ? [] : ["--no-session-persistence"]),
        ...(resumeFrom ? ["--resume", resumeFrom] : []),
        ...["--output-format", "stream-json", "--verbose"],
        // Without these it runs the repository's hooks, key helper and MCP servers unasked.
        ...["--setting-sources", "", "--strict-mcp-config"],
        ...["--permission-mode", "dontAsk", "--tools", tools, "--allowedTools", tools],
        ...["--model", model],
        ...(skills.length > 0 ? ["--plugin-dir", folder] : []),
      ],
      env: {
        ...pointAt(gateway, route),
        CLAUDE_CONFIG_DIR: join(folder, "config"),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_AUTOUPDATER: "1",
        // Enough to ride out a blip and keep the conversation. By default a bad key takes minutes.
        CLAUDE_CODE_MAX_RETRIES: "2",
        // It would move a slow command to the background, and wait ten minutes for it at the end.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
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

/** Told of the cloud, it leaves out the features that the cloud would refuse. */
function pointAt(
  { url, token }: Session["gateway"],
  { provider, region = "", project = "" }: Session["route"],
): Record<string, string> {
  switch (provider) {
    case "bedrock":
      return {
        CLAUDE_CODE_USE_BEDROCK: "1",
        CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1",
        ANTHROPIC_BEDROCK_BASE_URL: url,
        ANTHROPIC_CUSTOM_HEADERS: `x-api-key: ${token}`,
        AWS_REGION: region,
      };
    case "vertex":
      return {
        CLAUDE_CODE_USE_VERTEX: "1",
        CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
        ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
        ANTHROPIC_CUSTOM_HEADERS: `x-api-key: ${token}`,
        ANTHROPIC_VERTEX_PROJECT_ID: project,
        CLOUD_ML_REGION: region,
      };
    case "foundry":
      return {
        CLAUDE_CODE_USE_FOUNDRY: "1",
        ANTHROPIC_FOUNDRY_BASE_URL: url,
        ANTHROPIC_FOUNDRY_API_KEY: token,
      };
    default:
      return { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: token };
  }
}
