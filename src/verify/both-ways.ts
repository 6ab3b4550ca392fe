// A change to what steers the checks must not buy the pass. So a tree that holds one must pass
// twice: as it is, and with the steering files that people vouch for.
import type { OriginalCheck, RequiredCheck } from "./check.ts";
import type { Project } from "./project.ts";
import { type Trust, untrustedSteering, withoutSteering } from "./scope/steering-changes.ts";
import type { Verdict } from "./verifier.ts";
import type { View } from "./workspace/workspaces.ts";

interface Demands {
  trust: Trust;
  required: RequiredCheck[];
  originalsOn?(tree: string): Promise<OriginalCheck[]>;
}

export async function verifyBothWays(
  project: Pick<Project, "repo" | "scope" | "verifier">,
  view: View,
  { trust, required, originalsOn }: Demands,
): Promise<Verdict> {
  const verify = async (tree: string): Promise<Verdict> =>
    project.verifier.verify({ ...view, tree }, required, await originalsOn?.(tree));

  const own = await verify(view.tree);
  const changes = own.passed ? await untrustedSteering(project, trust, view.tree) : [];
  if (changes.length === 0) return own;
  return own.confirmedBy(await verify(await withoutSteering(project, view.tree, changes)));
}
