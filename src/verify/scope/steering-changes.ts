// How a tree's steering files differ from those that people vouch for, and the tree without that.
import { fingerprint } from "../../contract/digest.ts";
import type { State } from "../../contract/state.ts";
import type { Repository } from "../../git/repository.ts";
import { type Change, changesBetween, isFile, textOf, withChanges } from "../../git/trees.ts";
import type { Scope } from "./scope.ts";
import { isSteeringEdit, steeringPartOf, withSteeringOf } from "./steering.ts";

interface Tools {
  repo: Repository;
  scope: Scope;
}

/** People vouch for the base, for what they pushed, and for what they allowed. */
export type Trust = Pick<State, "base" | "adopted" | "grants">;

/** Each change's `before` is the version that is trusted. */
export async function untrustedSteering(
  tools: Tools,
  trust: Trust,
  tree: string,
): Promise<Change[]> {
  const { grants = [] } = trust;
  const untrusted: Change[] = [];
  for (const change of await steeringBetween(tools, await peoplesTree(tools, trust), tree)) {
    const granted = grants.filter(({ path }) => path === change.path).map(({ to }) => to);
    if (granted.includes(undefined)) continue;

    const fromGrants = granted.map((to) => ({ ...change, before: to ?? undefined }));
    const differences = await Promise.all(fromGrants.map((each) => steers(tools, each)));
    if (differences.every(Boolean)) untrusted.push(fromGrants.at(-1) ?? change);
  }
  return untrusted;
}

/** The base, with the steering files that people have pushed since. */
async function peoplesTree(tools: Tools, { base, adopted }: Trust): Promise<string> {
  const { repo } = tools;
  const pushed = new Map<string, Change>();
  for (const commit of adopted) {
    const [parent] = (await repo.git(["log", "-1", "--format=%P", commit])).split(" ");
    const trees = [await repo.treeOf(parent || commit), await repo.treeOf(commit)] as const;
    const changes = await steeringBetween(tools, ...trees);
    for (const change of changes) pushed.set(change.path, change);
  }
  return withChanges(repo, await repo.treeOf(base.commit), [...pushed.values()]);
}

export async function steeringBetween(tools: Tools, from: string, to: string): Promise<Change[]> {
  const steering: Change[] = [];
  for (const change of await changesBetween(tools.repo, from, to)) {
    if (tools.scope.needsTrust(change.path) && (await steers(tools, change))) steering.push(change);
  }
  return steering;
}

async function steers({ repo, scope }: Tools, { path, before, after }: Change): Promise<boolean> {
  if (scope.isSteering(path)) return before?.id !== after?.id || before?.mode !== after?.mode;
  return isSteeringEdit(path, await textOf(repo, before), await textOf(repo, after));
}

/** `tree` with these changes undone. Of a manifest, only what steers is. */
export async function withoutSteering(
  tools: Tools,
  tree: string,
  changes: Change[],
): Promise<string> {
  const undoing = await Promise.all(changes.map((change) => undo(tools, change)));
  return withChanges(tools.repo, tree, undoing);
}

async function undo({ repo, scope }: Tools, { path, before, after }: Change): Promise<Change> {
  if (scope.isSteering(path) || !after || !isFile(after)) return { path, after: before };

  const trusted = await textOf(repo, before);
  const input = withSteeringOf(path, await textOf(repo, after), trusted);
  if (input === trusted) return { path, after: before };
  const id = await repo.git(["hash-object", "-w", "--stdin"], { input });
  return { path, after: { mode: after.mode, id } };
}

/** The same for two workers who make the same change, however they space it. */
export async function nameOfSteering({ repo, scope }: Tools, changes: Change[]): Promise<string> {
  const parts: string[][] = [];
  for (const { path, after } of changes) {
    const text = await textOf(repo, after);
    const part = scope.isSteering(path) ? text : JSON.stringify(steeringPartOf(path, text));
    parts.push([path, part.replace(/\s/g, "")]);
  }
  return fingerprint(parts);
}
