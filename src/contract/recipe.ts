// How to set a repository up and check it, where the config does not say.
import * as z from "zod";
import { globOf } from "./globs.ts";
import { shellQuote } from "./shell.ts";

export const Recipe = z.object({
  /** `manifests` are read again for each tree, so that a worker's first dependency is installed. */
  source: z.enum(["manifests", "workflow", "agent"]),
  /** The files that it came from. */
  files: z.array(z.string()),
  setup: z.string(),
  checks: z.record(z.string(), z.string()),
  variables: z.record(z.string(), z.string()).default({}),
  /** Projects and checks that it would hold, had they worked on the base. */
  leftOut: z
    .array(
      z.object({ kind: z.enum(["project", "check", "exact-setup", "chain"]), name: z.string() }),
    )
    .default([]),
  /** A fingerprint of all that it was made from. It is reused only while that stays the same. */
  basis: z.string(),
});
export type Recipe = z.infer<typeof Recipe>;

/** Where it came from, in words. */
export function originOf({ source, files }: Recipe): string {
  return source === "agent" ? "the setup agent" : files.join(", ") || "the repository's files";
}

export type ConfiguredCheck = string | { run: string; protect: string[] };

/** Ralph never reads paths off a configured command, so the config has to name its scripts. */
export function protecting(
  checks: Recipe["checks"],
  scripts: string[],
): Record<string, ConfiguredCheck> {
  const [first] = Object.entries(checks);
  if (!first || scripts.length === 0) return checks;
  // What one check protects is protected for them all.
  const [name, run] = first;
  return { ...checks, [name]: { run, protect: scripts.map(globOf) } };
}

/** Part of `.github/ralph.yml` that does the same. Its variables can only be set in the commands. */
export function asConfig(
  recipe: Pick<Recipe, "setup" | "checks" | "variables">,
): Pick<Recipe, "setup" | "checks"> {
  const assignments = Object.entries(recipe.variables).map(
    ([name, value]) => `${name}=${shellQuote(value)}`,
  );
  const withVariables = (command: string): string =>
    command && assignments.length > 0 ? `export ${assignments.join(" ")}\n${command}` : command;
  const checks = Object.entries(recipe.checks).map(([name, run]) => [name, withVariables(run)]);
  return { setup: withVariables(recipe.setup), checks: Object.fromEntries(checks) };
}
