// Which pull requests Ralph may work on unasked, and for what.
import type { Config } from "../../contract/config.ts";
import type { Trouble } from "../../contract/trouble.ts";
import type { GitHub } from "../api/client.ts";
import { isFromFork, isOpen, listOpenPulls, type Pull } from "../api/pulls.ts";
import type { GitHubContext } from "../context.ts";
import type { RedCi } from "../events/ci-event.ts";
import { runNameOfBranch } from "../run-name.ts";
import type { RunInfo } from "../runs.ts";

export type PullRun = RunInfo & { pull: Pull };

export type Policy = Pick<Config, "keep-green" | "bots">;

/** Those with this commit as their head. For an older commit, the failure is out of date. */
export async function pullsAt(github: GitHub, { commit, branch }: RedCi): Promise<Pull[]> {
  const pulls = await listOpenPulls(github, { head: branch });
  return pulls.filter(({ head }) => head.sha === commit);
}

/** An error with one, such as a damaged state, is thrown only after the others have had their turn. */
export async function forEachPull<Listed>(
  pulls: Listed[],
  act: (pull: Listed) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  for (const pull of pulls) await act(pull).catch((error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}

/** Tells most pull requests from those that matter, before any state is read. */
export function mayBeCandidate(pull: Pull, policy: Policy): boolean {
  return runNameOfBranch(pull.head.ref) !== undefined || botOf(pull, policy) !== undefined;
}

/** The author's login, if the config lists it. */
export function botOf({ user }: Pull, { bots }: Policy): string | undefined {
  const login = user?.login.toLowerCase();
  // GitHub's pages show an App's login without its ending.
  return bots.some((bot) => login === bot || login === `${bot}[bot]`) ? user?.login : undefined;
}

/** A bot resolves its own conflicts, and would stop doing so after a merge by Ralph. */
export function causesFor(
  { github, workflow }: GitHubContext,
  { pull, guest }: PullRun,
  policy: Policy,
): Trouble["cause"][] {
  if (!isOpen(pull) || isFromFork(github, pull) || pull.head.ref === workflow.branch) return [];
  if (!guest) return policy["keep-green"];
  return botOf(pull, policy) ? ["ci"] : [];
}
