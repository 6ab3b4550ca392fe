// The proof map: which changes on the head a test would miss, and which nothing would.
import { messageOf } from "../contract/errors.ts";
import type { State } from "../contract/state.ts";
import { count } from "../contract/text.ts";
import { codeChanges } from "../verify/proof/changes.ts";
import { checksToProbe } from "../verify/proof/checks.ts";
import { findingOn, UNCHECKED } from "../verify/proof/probe.ts";
import type { Run } from "./run.ts";
import type { Footing, Trunk } from "./trunk/trunk.ts";

/** It only informs the reviewer: no fault or interruption in here reaches the outcome. */
export async function mapProof(run: Run, trunk: Trunk): Promise<void> {
  const { state, journal, config } = run;
  state.proofMap = undefined;
  if (config.budget["proof-time"] === 0 || !isSound(state)) return;

  journal.tick();
  const { msThisRound } = state.spent;
  try {
    await fillMap(run, trunk.footing);
  } catch (error) {
    if (!journal.signal.aborted) journal.warn(`The proof map stopped early: ${messageOf(error)}`);
  }
  // Its time is its own, and is not taken from the agents.
  journal.tick();
  state.spent.msThisRound = Math.min(state.spent.msThisRound, msThisRound);
}

/** Where the checks fail already, they would seem to pin everything. */
function isSound({ slices, head, checked }: State): boolean {
  if (slices.length === 0 || !checked || checked.commit !== head) return false;
  return checked.checks.every(({ status }) => status !== "failed");
}

async function fillMap(run: Run, { commit, gates }: Footing): Promise<void> {
  const { state, journal, verifier } = run;
  const deadline = Date.now() + run.config.budget["proof-time"];
  const changes = await codeChanges(run, await forkPoint(run, commit), commit);
  const hunks = changes.map(({ path, start, end }) => ({ path, start, end, ...UNCHECKED }));
  state.proofMap = { commit, hunks };
  if (changes.length > 0) journal.say(`Undoing ${count(changes.length, "change")}, one at a time`);

  const checks = checksToProbe(gates, state.checked?.checks ?? []);
  const probe = { verifier, checks, flaky: state.flaky, deadline };
  // Such a head was never seen to pass with the setup of an earlier commit.
  const fresh = state.adopted.length > 0 || state.tasks.some(({ origin }) => origin === "repair");
  for (const [i, { undo, ...place }] of changes.entries()) {
    if (Date.now() >= deadline) return;
    journal.signal.throwIfAborted();
    const view = { tree: await undo(), parent: commit, fresh };
    hunks[i] = { ...place, ...(await findingOn(view, probe)) };
  }
}

/** Where the pull request's diff starts: past the pinned base, once a person has merged it in. */
async function forkPoint({ state, repo, remote }: Run, head: string): Promise<string> {
  const { base, adopted } = state;
  const tip = adopted.length > 0 && (await remote.fetchOne(`refs/heads/${base.branch}`));
  const shared = tip && (await repo.git(["merge-base", tip, head], { answers: [1] }));
  return shared && (await repo.isAncestor(base.commit, shared)) ? shared : base.commit;
}
