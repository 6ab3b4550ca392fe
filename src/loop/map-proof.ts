// The proof map only informs the reviewer: no error or interruption in here reaches the outcome.
import { messageOf } from "../contract/errors.ts";
import { hasUpdate, type State } from "../contract/state.ts";
import { isPlanned } from "../contract/task-kind.ts";
import { checksOf, mustHold, type TaskState } from "../contract/task-state.ts";
import { count } from "../contract/text.ts";
import { forkPoint } from "../git/branch-history.ts";
import type { Remote } from "../git/remote.ts";
import { changesBetween } from "../git/trees.ts";
import type { Project } from "../verify/project.ts";
import { type ProofMap, startMap } from "../verify/proof/map.ts";
import { ownTests } from "./mutants/own-tests.ts";
import type { Uses } from "./services.ts";

/** Past this, one run of the suite is likely to be quicker than their checks. */
const MOST_AUTHORS = 3;

export interface FilledMap extends ProofMap {
  /** What is left of `budget.proof-time`. */
  msLeft: number;
}

export async function mapProof(
  { journal, project, branch }: Uses<"journal" | "project" | "branch">,
  remote: Remote,
): Promise<FilledMap | undefined> {
  const { state } = journal;
  const { commit: head, tree, required } = branch.head;
  const records = state.checked?.commit === head ? state.checked.checks : undefined;
  state.proofMap = undefined;
  if (project.config.budget["proof-time"] === 0 || state.slices.length === 0) return;
  // Where the checks fail already, they would seem to pin everything.
  if (!records || records.some(({ status }) => status === "failed")) return;

  journal.tick();
  const { msThisRound } = state.spent;
  const deadline = Date.now() + project.config.budget["proof-time"];
  let filled: FilledMap | undefined;
  try {
    const base = await forkPoint({ repo: project.repo, remote }, state, head);
    // Such a head was never seen to pass with the setup of an earlier commit.
    const fresh = state.adopted.length > 0 || !state.tasks.every(isPlanned) || hasUpdate(state);
    const testsOf = ownTests({ journal, project, branch }, { tree, parent: head, fresh });
    const subject = { base, head, required, records, flaky: state.flaky, fresh, testsOf };
    const map = await startMap(project, {
      ...subject,
      likeliestFor: await checksByPath(project, state),
    });
    const { hunks } = map;
    state.proofMap = { commit: head, hunks };
    if (hunks.length > 0) journal.say(`Undoing ${count(hunks.length, "change")}, one at a time`);
    await map.fill();
    filled = { ...map, msLeft: deadline - Date.now() };
  } catch (error) {
    if (!journal.signal.aborted) journal.warn(`The proof map stopped early: ${messageOf(error)}`);
  }
  // Its time is its own, and is not taken from the agents.
  journal.tick();
  state.spent.msThisRound = Math.min(state.spent.msThisRound, msThisRound);
  return filled;
}

/** For each file, the checks of the last few tasks that changed it. */
async function checksByPath({ repo }: Project, state: State): Promise<(path: string) => string[]> {
  const byPath = new Map<string, TaskState[]>();
  for (const task of state.tasks.filter(mustHold)) {
    const commit = task.landed?.commit;
    if (!state.slices.some((slice) => slice.commit === commit)) continue;
    for (const { path } of await changesBetween(repo, `${commit}^`, `${commit}`)) {
      byPath.set(path, [...(byPath.get(path) ?? []), task].slice(-MOST_AUTHORS));
    }
  }
  return (path) => byPath.get(path)?.flatMap(checksOf) ?? [];
}
