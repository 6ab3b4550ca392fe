// Shell commands that run in a folder other than the current one.
import { shellQuote } from "../contract/shell.ts";

export function inFolder(path: string, command: string): string {
  if (path === "") return command;
  const folder = shellQuote(path.startsWith("-") ? `./${path}` : path);
  // Without braces, what follows a `;` or `||` would run even if the folder were gone.
  if (command.includes("\n")) return `cd ${folder} && {\n${command}\n}`;
  return /;|\|\|/.test(command) ? `cd ${folder} && { ${command}; }` : `cd ${folder} && ${command}`;
}

/** Runs every suite, even after one has failed: that failure may be an old one. */
export function inEachFolder(suites: [path: string, command: string][]): string {
  const runs = suites.map(([path, command]) => `(${inFolder(path, command)}) || failed=1`);
  return ["failed=0", ...runs, "exit $failed"].join("; ");
}
