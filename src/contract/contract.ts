// The contract: what was asked for, and the rules by which the work is checked.
import type { Config } from "./config.ts";
import { fingerprint } from "./digest.ts";

/** The part that people give a run. A `State` is one. */
export interface Asked {
  issue: unknown;
  guidance: string[];
  brainstorm?: { turns: unknown };
  grants?: unknown[];
}

/** The part that comes from the config. `checks` also holds those that were inferred. */
export interface Rules {
  config: Config;
  checks: { name: string; kind: string; run: string }[];
}

/**
 * Evidence counts only under the contract that it names. Budgets and the plan are outside it.
 * Stored evidence holds this hash, so the same input must always give the same one.
 */
export function contractOf(asked: Asked, { config, checks }: Rules): string {
  const { issue, guidance, brainstorm, grants = [] } = asked;
  const protect = Object.values(config.checks ?? {}).map((check) => check.protect);
  const commands = checks.map(({ name, kind, run }) => [name, kind, run]);
  const parts = [issue, guidance, brainstorm?.turns, commands, protect, config.paths];
  return fingerprint([...parts, ...grants]);
}
