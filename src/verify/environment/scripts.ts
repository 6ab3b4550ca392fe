// The scripts that inferred checks start. A worker who could edit one could make its check pass.
import { posix } from "node:path";
import { matcher } from "../../contract/globs.ts";
import { partsOf, scriptFileOf } from "../../contract/shell.ts";
import type { Folder } from "../../ecosystems/folder.ts";

const WORD = /[\w*.-]*\.[\w*]+|[\w-]+/g;

/** With the files beside each script that it names, unless it lies among the source at the root. */
export async function scriptsStartedBy(commands: string[], root: Folder): Promise<string[]> {
  const started = commands
    .flatMap((command) => partsOf(command))
    .flatMap(({ commands, folder }) =>
      commands
        .flatMap((words) => scriptFileOf(words) ?? [])
        .map((file) => posix.join(folder, file)),
    );
  const scripts = new Set(root.paths.filter(matcher(started)));

  // A set's loop also visits what is added on the way.
  for (const script of scripts) {
    const folder = root.open(posix.dirname(script));
    if (folder.path === "") continue;
    const isNamed = matcher((await root.read(script))?.match(WORD) ?? []);
    const siblings = folder.paths.filter((path) => !path.includes("/"));
    for (const name of siblings.filter(isNamed)) scripts.add(folder.fromRoot(name));
  }
  return [...scripts];
}
