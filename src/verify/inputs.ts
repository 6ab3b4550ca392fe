// A check that declares its inputs need not run again on a tree in which they are the same.
import { fingerprint } from "../contract/digest.ts";
import { matcher } from "../contract/globs.ts";
import { isManifest } from "../ecosystems/all.ts";
import type { Repository } from "../git/repository.ts";
import { changesBetween } from "../git/trees.ts";
import type { Scope } from "./scope/scope.ts";

/** Names what the tree holds of the `inputs`, and of all that sets up or steers any check. */
export async function digestOfInputs(
  { repo, base, scope }: { repo: Repository; base: string; scope: Scope },
  tree: string,
  inputs: string[],
): Promise<string> {
  const isDeclared = matcher(inputs);
  const changes = await changesBetween(repo, base, tree);
  return fingerprint(
    changes.filter(({ path }) => isDeclared(path) || isManifest(path) || scope.isSteering(path)),
  );
}
