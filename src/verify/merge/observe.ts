import type { Observation } from "../../contract/evidence.ts";
import type { Check } from "../check.ts";
import type { Project } from "../project.ts";
import { ignoreSetupFailure } from "../workspace/workspaces.ts";

/** What the check shows on a commit, or on a `tree` built on it. Nothing if setup fails there. */
export async function observeOn(
  { repo, verifier }: Pick<Project, "repo" | "verifier">,
  commit: string,
  check: Check,
  tree?: string,
): Promise<Observation | undefined> {
  const view = { tree: tree ?? (await repo.treeOf(commit)), parent: commit };
  return (await verifier.observe(view, check).catch(ignoreSetupFailure))?.observed;
}
