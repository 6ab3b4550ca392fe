// Which run an issue or a pull request belongs to.
import type { State } from "../contract/state.ts";
import type { GitHub } from "./api/client.ts";
import { getPull, isFromFork, isOpen, type Pull, pullOf } from "./api/pulls.ts";
import type { GitHubContext } from "./context.ts";
import type { CommandEvent } from "./events/event.ts";
import { generationOf, issueRunName, numberOf, pullRunName, runNameOfBranch } from "./run-name.ts";
import { precedes } from "./time.ts";

export interface RunInfo {
  name: string;
  /** It works on a person's own pull request, and not on a `ralph/` branch. */
  guest: boolean;
  /** Absent until the run has started. */
  state?: State;
  pull?: Pull;
}

export async function runOfEvent(
  context: GitHubContext,
  { topic, onPull }: CommandEvent,
): Promise<RunInfo> {
  return onPull ? runOfPull(context, topic.number) : latestRunOfIssue(context, topic.number);
}

export async function runNamed(context: GitHubContext, name: string): Promise<RunInfo> {
  const state = await context.states.load(name);
  const pull = state && (await pullOfRun(context.github, state));
  return { name, guest: state?.guest ?? false, state, pull };
}

export async function pullOfRun(github: GitHub, state: State): Promise<Pull | undefined> {
  const { pull: known, firstAsked } = state.published;
  if (state.guest) return known ? getPull(github, known) : undefined;
  if (!state.head) return undefined;

  const pull = await pullOf(github, state.branch);
  // An older one is left from a run of this name whose state was deleted.
  const isLeftOver = pull && !isOpen(pull) && precedes(pull.created_at, firstAsked);
  return isLeftOver ? undefined : pull;
}

/** The numbers of the issue and the pull request on which people steer the run. */
export function conversationsOf({ name, published }: State): number[] {
  const own = numberOf(name);
  return [...new Set([own, published.pull ?? own])];
}

export async function runOfPull(
  context: GitHubContext,
  number: number,
): Promise<RunInfo & { pull: Pull }> {
  const pull = await getPull(context.github, number);
  const owning = isFromFork(context.github, pull) ? undefined : runNameOfBranch(pull.head.ref);
  const state = owning && (await context.states.load(owning));
  if (state) return { name: state.name, guest: false, state, pull };

  const name = pullRunName(number);
  return { name, guest: true, state: await context.states.load(name), pull };
}

async function latestRunOfIssue(context: GitHubContext, number: number): Promise<RunInfo> {
  const later = await context.states.namesStartingWith(`${issueRunName(number)}-`);
  const latest = Math.max(1, ...later.map(generationOf));
  return runNamed(context, issueRunName(number, latest));
}
