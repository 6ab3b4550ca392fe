// How a tree's steering files differ from those that people vouch for, and the tree without that.
import { fingerprint } from "../../contract/digest.ts";
import type { Grant } from "../../contract/grant.ts";
import type { State } from "../../contract/state.ts";
import type { Repository } from "../../git/repository.ts";
import {
  type Blob,
  type Change,
  changesBetween,
  isFile,
  textOf,
  transplant,
  withChanges,
  writeBlob,
} from "../../git/trees.ts";
import type { Scope } from "./scope.ts";
import { isSteeringEdit, steeringPartOf, withSteeringOf } from "./steering.ts";

interface Tools {
  repo: Repository;
  scope: Scope;
}

/** People vouch for the base, for what they pushed, and for what they allowed. */
export type Trust = Pick<State, "base" | "adopted" | "grants">;

/** `before` is the version that is trusted, and `original` the one that people last wrote. */
export interface Untrusted extends Change {
  original?: Blob;
}

export async function untrustedSteering(
  tools: Tools,
  trust: Trust,
  tree: string,
): Promise<Untrusted[]> {
  const untrusted: Untrusted[] = [];
  for (const change of await steeringBetween(tools, await peoplesTree(tools, trust), tree)) {
    const grants = await grantsOn(tools, trust, change);
    if (await isGranted(tools, grants, change)) continue;
    const latest = grants.at(-1);
    const before = latest ? (latest.to ?? undefined) : change.before;
    untrusted.push({ ...change, before, original: change.before });
  }
  return untrusted;
}

/** A grant for one change lapses when a person changes the file, or it would undo their work. */
async function grantsOn(tools: Tools, trust: Trust, { path, before }: Change): Promise<Grant[]> {
  const current: Grant[] = [];
  for (const grant of trust.grants?.filter((each) => each.path === path) ?? []) {
    const since = { path, before: grant.from ?? undefined, after: before };
    if (grant.to === undefined || !(await steers(tools, since))) current.push(grant);
  }
  return current;
}

async function isGranted(tools: Tools, grants: Grant[], { path, after }: Change): Promise<boolean> {
  for (const { to } of grants) {
    if (to === undefined) return true;
    if (!(await steers(tools, { path, before: to ?? undefined, after }))) return true;
  }
  return false;
}

/** The base, with the changes to steering files that people have pushed since. */
async function peoplesTree(tools: Tools, trust: Trust): Promise<string> {
  const { repo } = tools;
  let tree = await repo.treeOf(trust.base.commit);
  for (const commit of trust.adopted) {
    const [parent, merged] = (await repo.git(["log", "-1", "--format=%P", commit])).split(" ");
    // An update has brought a newer base than the one that this person merged.
    if (merged && (await repo.isAncestor(merged, trust.base.commit))) continue;
    const trees = [await repo.treeOf(parent || commit), await repo.treeOf(commit)] as const;
    for (const change of await steeringBetween(tools, ...trees)) {
      tree = await withPushed(tools, trust, tree, change);
    }
  }
  return tree;
}

/**
 * The file may also hold a worker's change, and a person who edits other lines does not vouch for
 * that. One who edits the very same lines has read it.
 */
async function withPushed(
  tools: Tools,
  { grants = [] }: Trust,
  onto: string,
  { path, before, after }: Change,
): Promise<string> {
  const { repo } = tools;
  const from = await withChanges(repo, onto, [{ path, after: before }]);
  const to = await withChanges(repo, onto, [{ path, after }]);
  const ofPath = grants.filter((grant) => grant.path === path);
  if (await isGranted(tools, ofPath, { path, after: before })) return to;

  const { tree, conflicts } = await transplant(repo, { from, to, onto });
  return conflicts.length > 0 ? to : tree;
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
  const id = await writeBlob(repo, input);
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
