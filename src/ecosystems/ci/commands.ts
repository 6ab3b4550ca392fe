// Splits a job's statements into setup and checks.
import type { Commands } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { isTest, type Line } from "./lines.ts";
import { prefetchOf, preparationsFor } from "./prepare.ts";
import { scriptOf } from "./script.ts";
import type { Step } from "./steps.ts";

/** Each one runs for every attempt, with the builds before it. */
const MOST_SUITES = 4;
const MOST_LINTERS = 3;

export async function commandsFrom(lines: Line[], steps: Step[], root: Folder): Promise<Commands> {
  const used = lines.slice(0, lines.findLastIndex(isCheck) + 1);
  const suites = distinct(used.filter(isTest)).slice(0, MOST_SUITES);
  const linters = distinct(used.filter(({ purpose }) => purpose === "lint")).slice(0, MOST_LINTERS);

  const installs = distinct(used.filter(({ purpose }) => purpose === "install"));
  const prefetches = distinct([...used.filter(isBuild), ...suites, ...linters].flatMap(prefetchOf));
  const before = await preparationsFor(used, steps, root);

  // What setup had built would go stale, and the tests would pass on the old code.
  const checkOf = (line: Line): string =>
    scriptOf([...used.slice(0, used.indexOf(line)).filter(isBuild), line]);
  const named = (name: string, checks: Line[]): [string, string][] =>
    checks.map((line, i) => [i === 0 ? name : `${name}-${i + 1}`, checkOf(line)]);
  return {
    setup: scriptOf([...installs, ...prefetches], before),
    checks: Object.fromEntries([...named("test", suites), ...named("lint", linters)]),
  };
}

function isCheck({ purpose }: Line): boolean {
  return purpose === "test" || purpose === "lint";
}

function isBuild(line: Line): boolean {
  return !isCheck(line) && line.purpose !== "install";
}

function distinct(lines: Line[]): Line[] {
  const scripts = lines.map((line) => scriptOf([line]));
  return lines.filter((_, i) => scripts.indexOf(scripts[i] ?? "") === i);
}
