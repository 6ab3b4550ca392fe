import type { ProviderName } from "../contract/settings.ts";
import type { Skill } from "../contract/skill.ts";
import type { Maker, Route } from "./providers/routes.ts";

/** All that differs between one agent CLI and another. */
export interface Adapter {
  /** The npm package to install, at the exact version that the adapter is tested with. */
  package: { name: string; version: string; node?: string };
  providers: ProviderName[];
  /** In whose API it asks for this model, when the settings name no provider or one with both. */
  makerOf(model: string | undefined): Maker;
  /** The name that the provider sees. Nothing for an alias, which only the CLI can resolve. */
  idOf(model: string): string | undefined;
  /** Where it records conversations as `.jsonl` files, from the session's folder. */
  sessionsFolder: string;
  launch(session: Session): Launch;
  /** What one line of its output says, if anything. */
  read(line: string): AgentEvent[];
}

export type AgentEvent =
  /** `subject` is the command, path or pattern that the tool was given. */
  | { kind: "tool"; name: string; subject: string }
  /** The last message before `done` is the answer. */
  | { kind: "message"; text: string }
  | { kind: "done" }
  | { kind: "error"; message: string | undefined };

/** The contents of files are never shown. */
export function toolCall(name: string, input: Record<string, unknown>): AgentEvent {
  const subject = ["command", "pattern", "file_path", "path", "skill"]
    .map((key) => input[key])
    .find((value) => typeof value === "string");
  return { kind: "tool", name, subject: subject ?? "" };
}

export interface Session {
  /** The installed package's folder. */
  installed: string;
  /** A folder for the CLI's own files, as the CLI sees it. */
  folder: string;
  checkout: string;
  gateway: { url: string; token: string };
  route: Pick<Route, "provider" | "maker" | "region" | "project">;
  model: string;
  readOnly: boolean;
  skills: Skill[];
  /** Whether it must record the conversation, for a later call. */
  isRecorded: boolean;
  /** The record to go on from, as the CLI sees it. */
  resumeFrom?: string;
}

export interface Launch {
  argv: string[];
  env: Record<string, string>;
  /** Follows the prompt. */
  postscript?: string;
  /** To be written into the session's folder first: the text of each, or how to read it. */
  files: Record<string, string | (() => Promise<Buffer>)>;
}

/** Skills as `skills/NAME/SKILL.md`. Only the name and description are kept, so no hook runs. */
export function skillFiles(skills: Skill[]): Launch["files"] {
  const entries = skills.flatMap(({ name, description, body, files }) => {
    const header = `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\n`;
    const all = [...files, ["SKILL.md", `${header}\n${body}\n`]];
    return all.map(([path, content]) => [`skills/${name}/${path}`, content]);
  });
  return Object.fromEntries(entries);
}
