import * as z from "zod";
import { RalphError } from "./errors.ts";

function choice<const Names extends [string, ...string[]]>(
  ...names: Names
): z.ZodType<Names[number]> {
  const known = z.enum(names, `must be one of: ${names.join(", ")}`);
  return z.string().toLowerCase().pipe(known).prefault(names[0]);
}

/** The Action's inputs and the CLI's flags, which say who does the work and where. */
const Settings = z.object({
  agent: choice("claude", "codex", "pi", "command"),
  model: z.string().optional(),
  "api-key": z.string().optional(),
  "base-url": z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional(),
  "agent-command": z.string().optional(),
  sandbox: choice("bubblewrap", "none"),
});
export type Settings = z.infer<typeof Settings>;
export type RawSettings = Partial<Record<keyof Settings, string>>;

export const SETTING_NAMES = Settings.keyof().options;

export function readSettings(raw: RawSettings): Settings {
  // GitHub passes an input that was not set as an empty string.
  const given = Object.entries(raw).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = Settings.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new RalphError(`The setting "${issue?.path.join(".")}" ${issue?.message}.`);
}
