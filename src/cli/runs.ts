// The runs that a repository knows of: those made in it, and those on its remote.
import { messageOf, RalphError } from "../contract/errors.ts";
import { stateRefOf } from "../contract/refs.ts";
import { readState, type State } from "../contract/state.ts";
import type { Local } from "./local.ts";
import { copiesOf, fetchInto } from "./remotes.ts";
import { runNameOf } from "./run.ts";
import { warn } from "./terminal.ts";

export interface StoredRun {
  state: State;
  /** The tip of the state ref. */
  commit: string;
  isOnRemote: boolean;
}

export const NO_RUNS = 'There are no runs yet. Start one with "ralph run FILE".';

/** By name. A run whose state cannot be read is left out, with a warning. */
export async function loadRuns(local: Local, remote: string | undefined): Promise<StoredRun[]> {
  const copies = copiesOf(remote);
  if (remote) await fetchInto(local, remote, `+${stateRefOf("*")}:${copies}*`);
  const listed = await local.remote.list([stateRefOf("*"), `${copies}*`]);
  // What starts with an underscore, as the shared lessons do, is not a run.
  const refs = [...listed.keys()].filter((ref) => !nameIn(ref).startsWith("_"));
  const commits = await local.remote.fetch(refs);

  const runs: StoredRun[] = [];
  for (const name of new Set(refs.map(nameIn))) {
    const commit = await newer(local, commits.get(stateRefOf(name)), commits.get(copies + name));
    try {
      const text = (await local.repo.readText(commit, "state.json")) ?? "";
      const isOnRemote = commits.has(copies + name);
      runs.push({ state: readState(text, stateRefOf(name)), commit, isOnRemote });
    } catch (error) {
      warn(messageOf(error));
    }
  }
  return runs.sort((a, b) => a.state.name.localeCompare(b.state.name, "en", { numeric: true }));
}

/** By its branch, its name, its issue's number or its issue's file. */
export function findRun(runs: StoredRun[], wanted: string): StoredRun {
  const number = wanted.replace(/^#/, "");
  // Without this, the branch `other/slug` would be taken for the file of the run `slug`.
  const isFile = /\.(md|txt|json|ya?ml)$/i.test(wanted);
  const names = [isFile ? runNameOf(wanted) : wanted, `issue-${number}`, `pr-${number}`];
  const found =
    runs.findLast(({ state }) => state.branch === wanted) ??
    names.flatMap((name) => runs.filter(({ state }) => state.name === name))[0];
  if (found) return found;

  const hint = runs.length > 0 ? '"ralph show" lists the runs.' : "It has no runs at all.";
  throw new RalphError(`This repository has no run for "${wanted}". ${hint}`);
}

/** A run with no ending is working, or was killed. */
export function outcomeOf({ ending }: State): string {
  return ending?.outcome ?? "unfinished";
}

/** The repository's own state, unless the remote's has moved on from it. */
async function newer({ repo }: Local, own = "", copy = ""): Promise<string> {
  return own && copy && (await repo.isAncestor(own, copy)) ? copy : own || copy;
}

function nameIn(ref: string): string {
  return ref.slice(ref.lastIndexOf("/") + 1);
}
