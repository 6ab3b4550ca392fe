// A new dependency can bring a program or a package that stands in for one that a check uses.
import { existsSync } from "node:fs";
import { readdir, readlink } from "node:fs/promises";
import { join } from "node:path";
import { toolFolders } from "../../sandbox/environment.ts";
import { foldersUnder } from "../../sandbox/sandbox.ts";
import type { Template } from "./slot.ts";

/** The first name that means something else in `candidate` than it did in `trusted`. */
export async function findShadow(
  trusted: Template | undefined,
  candidate: Template,
): Promise<string | undefined> {
  for (const folder of ["node_modules/.bin", "node_modules"]) {
    const before = await ownersIn(trusted, folder);
    for (const [name, owner] of await ownersIn(candidate, folder)) {
      const isSystemProgram =
        folder.endsWith(".bin") && toolFolders().some((tools) => existsSync(join(tools, name)));
      if (before.has(name) ? before.get(name) !== owner : isSystemProgram)
        return `${folder}/${name}`;
    }
  }
  return undefined;
}

/** For each entry, the package that it links to. */
async function ownersIn(
  template: Template | undefined,
  folder: string,
): Promise<Map<string, string>> {
  const owners = new Map<string, string>();
  if (!template) return owners;
  const path = join(foldersUnder(template.root).checkout, folder);
  for (const entry of await readdir(path, { withFileTypes: true }).catch(() => [])) {
    const target = entry.isSymbolicLink() ? await readlink(join(path, entry.name)) : "";
    owners.set(entry.name, /^\.\.\/(@[^/]+\/)?[^/]+/.exec(target)?.[0] ?? "");
  }
  return owners;
}
