// What Maven and Gradle have in common.
import { shellQuote } from "../contract/shell.ts";
import type { Commands } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";

const SOURCE = /\.(java|kt|scala|groovy|clj)$/;
const IN_TESTS = /(^|\/)(tests?|src\/\w+Test)\//;

/** A library for the browser may have a build file only to be published as a jar. */
export function hasJvmSource({ paths }: Folder): boolean {
  return paths.some((path) => SOURCE.test(path));
}

/** Both tools succeed where no module has a test, and that must not count as a suite. */
export function checksOf({ paths }: Folder, command: string): Commands["checks"] {
  return hasTests(paths) ? { test: command } : { build: command };
}

function hasTests(paths: string[]): boolean {
  return paths.some((path) => SOURCE.test(path) && IN_TESTS.test(path));
}

/**
 * The steps of setup after which `program` starts the folder's wrapper, if that can download its
 * version. So one command serves either way, for checks and for agents.
 */
export function preferWrapper(folder: Folder, program: string, wrapper: string): string[] {
  if (!folder.has(wrapper)) return [];
  const launcher = `~/.local/bin/${program}`;
  // A wrapper is often committed without the right to execute, and older ones need bash.
  const script = [
    "#!/bin/sh",
    `[ -f ${wrapper} ] && exec bash ./${wrapper} "$@"`,
    `PATH=\${PATH#*/.local/bin:} exec ${program} "$@"`,
  ];
  const install = [
    "mkdir -p ~/.local/bin",
    `printf '%s\\n' ${script.map(shellQuote).join(" ")} >${launcher}`,
    `chmod +x ${launcher}`,
    "hash -r",
  ];
  return [`if bash ./${wrapper} --version; then ${install.join(" && ")}; fi`];
}
