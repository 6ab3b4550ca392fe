// Two controllers never own one run: the lease is taken by a compare-and-swap on the state.
import { isDeepStrictEqual } from "node:util";
import { branchOf } from "../../contract/refs.ts";
import { newState, type State } from "../../contract/state.ts";
import { unaskedRound } from "../../contract/unasked.ts";
import { LeaseLost, RunStore } from "../../git/run-store.ts";
import type { Command, Conclusion, Host, Job, Request } from "../host.ts";
import { Journal, LEASE_MS, leaseDeadline } from "../journal.ts";
import { isHandled, obey, redacted } from "./commands.ts";

const RUNNING = "Ralph is already working on this.";

/**
 * Takes the lease and applies the command, or says why the command is ignored. `passedOver` are
 * this job's earlier commands, for which it could not take the lease.
 */
export async function claim(
  job: Job,
  command: Command,
  passedOver: Command[],
): Promise<Journal | Conclusion> {
  const { clone, host, request, secrets } = job;
  const store = new RunStore(clone.repo, clone.remote, secrets, request.name);
  const stored = await store.load();
  const ignored = (reason: string): Conclusion => ({ outcome: "ignored", reason, state: stored });

  const state = stored ? structuredClone(stored) : firstState(request, command);
  if (!state) return ignored("Ralph has no run here yet.");
  if (await isOwned(state, host)) return ignored(RUNNING);

  const isRepeat = isHandled(state, command);
  if (isRepeat && !isLeftUnfinished(state, request)) {
    return ignored("This event was already handled.");
  }

  const backlog = (await host.backlog(state)).map((earlier) => redacted(job, earlier));
  const missed = [...backlog, ...passedOver].filter(({ id }) => id !== command.id);
  const isWanted = await catchUp(job, state, missed);
  // What a person has asked for must not be held to the bounds of unasked work.
  const isMoot = isRepeat || (isWanted && command.kind === "keep-green");
  const refusal = isMoot ? undefined : await obeyOrRefuse(job, state, command);
  if (refusal && !isWanted) {
    if (stored && state.stopped && !stored.stopped) await rememberStop(store, stored);
    return ignored(refusal);
  }
  if (!stored) countFromOne(state);

  reopen(state);
  state.lease = { owner: host.owner, deadline: leaseDeadline() };
  const journal = new Journal(job, store, state);
  try {
    await journal.save("Take the lease");
  } catch (error) {
    if (error instanceof LeaseLost) return ignored(RUNNING);
    throw error;
  }
  return journal;
}

/**
 * Jobs start in any order, and a job may die before it polls, so earlier commands are applied
 * first. Says whether they give the run work to do, even if this job's own command is refused.
 */
async function catchUp(job: Job, state: State, missed: Command[]): Promise<boolean> {
  let isWanted = false;
  for (const command of missed) {
    if (isHandled(state, command)) continue;
    const refusal = await obeyOrRefuse(job, state, command);
    if (command.kind === "stop") isWanted = false;
    else if (!refusal) isWanted = true;
  }
  return isWanted;
}

async function obeyOrRefuse(job: Job, state: State, command: Command): Promise<string | undefined> {
  const refusal = obey(state, command);
  if (refusal) await job.host.refuse(command, refusal);
  return refusal;
}

/** There was nothing to stop, but nothing may start unasked from now on. */
async function rememberStop(store: RunStore, stored: State): Promise<void> {
  await store.save({ ...stored, stopped: true }, "Note a stop").catch((error) => {
    // A job has just taken the lease, and it will read the command itself.
    if (!(error instanceof LeaseLost)) throw error;
  });
}

/** The commands that start a run are all its first round. */
function countFromOne(state: State): void {
  const latest = unaskedRound(state);
  state.round = 1;
  state.unasked = latest ? [{ ...latest, round: 1 }] : [];
}

function firstState({ name, guestBranch, base }: Request, { issue }: Command): State | undefined {
  const branch = guestBranch ?? branchOf(name);
  return issue && newState({ name, branch, guest: guestBranch !== undefined, issue, base });
}

async function isOwned({ lease }: State, host: Host): Promise<boolean> {
  // A lease in this controller's own name was left by an earlier process.
  if (!lease || isDeepStrictEqual(lease.owner, host.owner)) return false;
  const deadline = Date.parse(lease.deadline);
  return (await host.isAlive(lease.owner, deadline - LEASE_MS)) ?? Date.now() < deadline;
}

function isLeftUnfinished({ lease, ending }: State, { isRerun }: Request): boolean {
  const wasCutShort = ending?.outcome === "error" || ending?.outcome === "paused";
  return lease !== undefined || (Boolean(isRerun) && wasCutShort);
}

/** Clears the last ending. A saved pass does not count until this job has run the checks again. */
function reopen(state: State): void {
  state.ending = undefined;
  if (state.checked) state.checked.final = false;
  closeAttempts(state);
}

export function closeAttempts(state: State): void {
  for (const attempt of state.attempts) {
    if (attempt.result === "running") attempt.result = "interrupted";
  }
}
