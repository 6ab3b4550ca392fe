// Which run an issue or a pull request belongs to.
import type { State } from "../contract/state.ts";
import type { GitHub } from "./api/client.ts";
import { getPull, isFromFork, isOpen, type Pull, pullOf } from "./api/pulls.ts";
import type { Desk } from "./desk.ts";
import type { Call } from "./events/event.ts";
import { generationOf, guestRunName, issueRunName, numberOf, runNameOfBranch } from "./run-name.ts";

export interface Run {
  name: string;
  /** It works on a person's pull request. */
  guest: boolean;
  /** Absent until the run has started. */
  state?: State;
  pull?: Pull;
}

export async function runOfCall(desk: Desk, { topic, onPull }: Call): Promise<Run> {
  return onPull ? runOfPull(desk, topic.number) : latestRunOfIssue(desk, topic.number);
}

export async function runNamed(desk: Desk, name: string): Promise<Run> {
  const state = await desk.states.load(name);
  const pull = state && (await pullOfRun(desk.github, state));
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

/** The numbers of the issue and the pull request on which people steer the run. */
export function conversationsOf({ name, published }: State): number[] {
  const own = numberOf(name);
  return [...new Set([own, published.pull ?? own])];
}

export async function runOfPull(desk: Desk, number: number): Promise<Run & { pull: Pull }> {
  const pull = await getPull(desk.github, number);
  const owning = isFromFork(desk.github, pull) ? undefined : runNameOfBranch(pull.head.ref);
  const state = owning && (await desk.states.load(owning));
  if (state) return { name: state.name, guest: false, state, pull };

  const name = guestRunName(number);
  return { name, guest: true, state: await desk.states.load(name), pull };
}

async function latestRunOfIssue(desk: Desk, number: number): Promise<Run> {
  const later = await desk.states.namesStartingWith(`${issueRunName(number)}-`);
  const latest = Math.max(1, ...later.map(generationOf));
  return runNamed(desk, issueRunName(number, latest));
}
