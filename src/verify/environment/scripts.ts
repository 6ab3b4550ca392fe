// The scripts that inferred checks start. A worker who could edit one could make its check pass.
import { posix } from "node:path";
import { matcher } from "../../contract/globs.ts";
import { isShell, partsOf, scriptFileOf } from "../../contract/shell.ts";
import type { Folder } from "../../ecosystems/folder.ts";

const WORD = /[\w*.-]*\.[\w*]+|[\w-]+/g;

/** In any other folder, a file that a script names may be the source that it tests. */
const HOLDS_NO_SOURCE = /(^|\/)(\.?ci|qa|t|e2e|(test|spec|check|script)s?)(\/|$)/;

/** With the files beside each script that it names. */
export async function scriptsStartedBy(commands: string[], root: Folder): Promise<string[]> {
  const started = commands.flatMap((command) => scriptsIn(command, "."));
  const scripts = new Set(root.paths.filter(matcher(started)));

  // A set's loop also visits what is added on the way.
  for (const script of scripts) {
    const folder = root.open(posix.dirname(script));
    if (!HOLDS_NO_SOURCE.test(folder.path)) continue;
    const isNamed = matcher((await root.read(script))?.match(WORD) ?? []);
    const siblings = folder.paths.filter((path) => !path.includes("/"));
    for (const name of siblings.filter(isNamed)) scripts.add(folder.fromRoot(name));
  }
  return [...scripts];
}

function scriptsIn(command: string, from: string): string[] {
  return partsOf(command, from).flatMap(({ commands, folder }) =>
    commands.flatMap((words) => {
      const inner = innerCommandOf(words);
      if (inner) return scriptsIn(inner, folder);
      const file = scriptFileOf(words);
      return file ? posix.join(folder, file) : [];
    }),
  );
}

/** The command in `bash -o pipefail -c COMMAND`. */
function innerCommandOf([program = "", ...args]: string[]): string | undefined {
  const flag = args.findIndex((word) => /^-[a-z]*c$/.test(word));
  return isShell(program) && flag >= 0 ? args[flag + 1] : undefined;
}
