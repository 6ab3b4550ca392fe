import { join } from "node:path";
import * as z from "zod";
import { readJsonLines } from "../contract/json.ts";
import { type Adapter, skillFiles } from "./adapter.ts";
import { ANTHROPIC } from "./providers.ts";

// Its `subtype` says "success" even after an API error.
const Result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().default(""),
});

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
        ...[join(installed, "claude"), "-p", "--output-format", "json", "--no-session-persistence"],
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

  read({ stdout }) {
    const last = readJsonLines(stdout, Result).at(-1);
    return last?.is_error ? { error: last.result } : { text: last?.result };
  },
};
