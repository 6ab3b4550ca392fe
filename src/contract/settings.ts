import * as z from "zod";
import { RalphError } from "./errors.ts";
import { secretsInHeaders } from "./headers.ts";

function choice<const Names extends [string, ...string[]]>(
  ...names: Names
): z.ZodType<Names[number], string> {
  const known = z.enum(names, `must be one of: ${names.join(", ")}`);
  return z.string().toLowerCase().pipe(known);
}

/** The Action's inputs and the CLI's flags, which say who does the work and where. */
const Settings = z.object({
  agent: choice("claude", "codex", "pi", "command").prefault("claude"),
  model: z.string().optional(),
  provider: choice("anthropic", "openai", "bedrock", "vertex", "foundry").optional(),
  "api-key": z.string().optional(),
  "auth-token": z.string().optional(),
  headers: z.string().optional(),
  "base-url": z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional(),
  "agent-command": z.string().optional(),
  sandbox: choice("bubblewrap", "none").prefault("bubblewrap"),
});
export type Settings = z.infer<typeof Settings>;
export type RawSettings = Partial<Record<keyof Settings, string>>;

export type ProviderName = NonNullable<Settings["provider"]>;

export const SETTING_NAMES = Settings.keyof().options;

/** The CLI takes these from the environment, since any process can read another's arguments. */
export const SETTING_VARIABLES: RawSettings = {
  "api-key": "RALPH_API_KEY",
  "auth-token": "RALPH_AUTH_TOKEN",
  headers: "RALPH_HEADERS",
};

export function readSettings(raw: RawSettings): Settings {
  // GitHub passes an input that was not set as an empty string.
  const given = Object.entries(raw).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = Settings.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new RalphError(`The setting "${issue?.path.join(".")}" ${issue?.message}.`);
}

/** It never throws, since an error about the settings must be redacted too. */
export function secretsIn(settings: RawSettings): string[] {
  const password = URL.parse(settings["base-url"]?.trim() ?? "")?.password;
  const given = [settings["api-key"], settings["auth-token"], password];
  return [...given, ...secretsInHeaders(settings.headers ?? "")].flatMap(
    (one) => one?.trim() || [],
  );
}
