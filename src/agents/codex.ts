import { join } from "node:path";
import { stringify } from "smol-toml";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { isShell, partsOf } from "../contract/shell.ts";
import { type Adapter, type AgentEvent, skillFiles } from "./adapter.ts";

const Message = z.object({
  type: z.literal("item.completed"),
  item: z.object({ type: z.literal("agent_message"), text: z.string() }),
});

const TurnEnd = z.object({
  type: z.enum(["turn.completed", "turn.failed"]),
  error: z.object({ message: z.string() }).optional(),
});

const ToolStart = z.object({
  type: z.literal("item.started"),
  item: z.discriminatedUnion("type", [
    z.object({ type: z.literal("command_execution"), command: z.string() }),
    z.object({ type: z.literal("file_change"), changes: z.array(z.object({ path: z.string() })) }),
  ]),
});

const Line = z.discriminatedUnion("type", [Message, TurnEnd, ToolStart]);

export const codex: Adapter = {
  package: { name: "@openai/codex", version: "0.177.3" },
  providers: ["openai", "foundry"],
  makerOf: () => "openai",
  idOf: (model) => model,
  sessionsFolder: "sessions",

  launch({ installed, folder, checkout, gateway, model, skills, isRecorded, resumeFrom }) {
    const config = {
      model_provider: "gateway",
      approval_policy: "never",
      check_for_update_on_startup: false,
      web_search: "disabled",
      project_doc_max_bytes: 0,
      analytics: { enabled: false },
      features: { plugins: false, apps: false, unbounded_connection_retries: false },
      skills: { include_instructions: false },
      model_providers: {
        gateway: {
          name: "gateway",
          base_url: `${gateway.url}/v1`,
          env_key: "GATEWAY_TOKEN",
          wire_api: "responses",
          request_max_retries: 1,
          stream_max_retries: 1,
        },
      },
    };
    return {
      argv: [
        ...[process.execPath, join(installed, "bin/codex.js"), "exec", "--json"],
        ...(isRecorded ? [] : ["--ephemeral"]),
        ...["--strict-config", "--ignore-rules", "--disable", "hooks", "--model", model],
        // Its own sandbox cannot always start inside Ralph's.
        ...["--sandbox", "danger-full-access"],
        // Its folder holds only that record. It would work in the checkout that it was made in.
        ...(resumeFrom ? ["--cd", checkout, "resume", "--last", "--all", "-"] : []),
      ],
      env: { CODEX_HOME: folder, GATEWAY_TOKEN: gateway.token },
      // Its own list of skills would hold the repository's too. A link loads exactly one.
      postscript: skills.map(({ name }) => linkTo(folder, name)).join(""),
      files: { "config.toml": stringify(config), ...skillFiles(skills) },
    };
  },

  read(line) {
    const event = readJson(line, Line);
    switch (event?.type) {
      case "item.started":
        return toolCallsOf(event.item);
      case "item.completed":
        return [{ kind: "message", text: event.item.text }];
      case "turn.completed":
        return [{ kind: "done" }];
      case "turn.failed":
        return [{ kind: "error", message: event.error?.message }];
      default:
        return [];
    }
  },
};

function toolCallsOf(item: z.infer<typeof ToolStart>["item"]): AgentEvent[] {
  if (item.type === "file_change") {
    return item.changes.map(({ path }) => ({ kind: "tool", name: "Edit", subject: path }));
  }
  return [{ kind: "tool", name: "Shell", subject: scriptIn(item.command) }];
}

/** It reports `bash -c SCRIPT`, quoted anew. Those quotes could split a secret and so hide it. */
function scriptIn(command: string): string {
  try {
    const [program = "", _flag, script] = partsOf(command)[0]?.commands[0] ?? [];
    return isShell(program) && script !== undefined ? script : command;
  } catch {
    return "";
  }
}

function linkTo(folder: string, skill: string): string {
  return `\nUse the skill [$${skill}](${join(folder, "skills", skill, "SKILL.md")}).`;
}
