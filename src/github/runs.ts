// Which run an issue or a pull request belongs to.
import { type State, stateRefOf } from "../contract/state.ts";
import { RunStore } from "../git/run-store.ts";
import type { GitHub } from "./api.ts";
import type { Call } from "./event.ts";
import { getPull, isFromFork, isOpen, type Pull, pullOf } from "./pulls.ts";
import { generationOf, guestRunName, issueRunName, runNameOfBranch } from "./run-name.ts";
import type { Site } from "./site.ts";

export interface Run {
  name: string;
  /** It works on a person's pull request. */
  guest: boolean;
  /** Absent until the run has started. */
  state?: State;
  pull?: Pull;
}

export async function runOfCall(site: Site, { topic, onPull }: Call): Promise<Run> {
  return onPull ? runOfPull(site, topic.number) : latestRunOfIssue(site, topic.number);
}

export async function runNamed(site: Site, name: string): Promise<Run> {
  const state = await loadState(site, name);
  const pull = state && (await pullOfRun(site.github, state));
  return { name, guest: state?.guest ?? false, state, pull };
}

export async function pullOfRun(github: GitHub, state: State): Promise<Pull | undefined> {
  const { pull: known, firstAsked = "" } = state.published;
  if (state.guest) return known ? getPull(github, known) : undefined;
  if (!state.head) return undefined;

  const pull = await pullOf(github, state.branch);
  // An older one is left from a run of this name whose state was deleted.
  const isLeftOver = pull && !isOpen(pull) && Date.parse(pull.created_at) < Date.parse(firstAsked);
  return isLeftOver ? undefined : pull;
}

async function runOfPull(site: Site, number: number): Promise<Run> {
  const pull = await getPull(site.github, number);
  const owning = isFromFork(pull) ? undefined : runNameOfBranch(pull.head.ref);
  const state = owning && (await loadState(site, owning));
  if (state) return { name: state.name, guest: false, state, pull };

  const name = guestRunName(number);
  return { name, guest: true, state: await loadState(site, name), pull };
}

async function latestRunOfIssue(site: Site, number: number): Promise<Run> {
  const first = stateRefOf(issueRunName(number));
  const later = await site.clone.remote.list([`${first}-*`]);
  const generations = [...later.keys()].map((ref) =>
    generationOf(ref.slice(stateRefOf("").length)),
  );
  const latest = Math.max(1, ...generations.filter(Number.isInteger));
  return runNamed(site, issueRunName(number, latest));
}

export function loadState({ clone, secrets }: Site, name: string): Promise<State | undefined> {
  return new RunStore(clone.repo, clone.remote, secrets, name).load();
}
