// Two controllers never own one run: the lease is taken by a compare-and-swap on the state.
import { isDeepStrictEqual } from "node:util";
import { branchOf } from "../../contract/refs.ts";
import { newState, type State } from "../../contract/state.ts";
import { LeaseLost, RunStore } from "../../git/run-store.ts";
import type { Conclusion, Host, Job, Order, Request } from "../host.ts";
import { Journal, leaseDeadline } from "../journal.ts";
import { obey } from "./orders.ts";

const RUNNING = "Ralph is already working on this.";

/** Takes the lease and applies the order, or says why the order is ignored. */
export async function claim(job: Job, order: Order): Promise<Journal | Conclusion> {
  const { clone, host, request, secrets } = job;
  const store = new RunStore(clone.repo, clone.remote, secrets, request.name);
  const stored = await store.load();
  const ignored = (reason: string): Conclusion => ({ outcome: "ignored", reason, state: stored });

  const state = stored ? structuredClone(stored) : firstState(request, order);
  if (!state) return ignored("Ralph has no run here yet.");
  if (await isOwned(state, host)) return ignored(RUNNING);

  if (order.id !== undefined && state.handled.includes(order.id)) {
    if (!isLeftUnfinished(state, request)) return ignored("This event was already handled.");
  } else {
    const refusal = obey(state, order);
    if (refusal) return ignored(refusal);
    if (order.id !== undefined) state.handled.push(order.id);
  }
  if (!stored) state.round = 1;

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

function firstState({ name, guestBranch, base }: Request, { issue }: Order): State | undefined {
  const branch = guestBranch ?? branchOf(name);
  return issue && newState({ name, branch, guest: guestBranch !== undefined, issue, base });
}

async function isOwned({ lease }: State, host: Host): Promise<boolean> {
  // A lease in this controller's own name was left by an earlier process.
  if (!lease || isDeepStrictEqual(lease.owner, host.owner)) return false;
  return (await host.isAlive(lease.owner)) ?? Date.now() < Date.parse(lease.deadline);
}

function isLeftUnfinished({ lease, ending }: State, { isRerun }: Request): boolean {
  const wasCutShort = ending?.outcome === "error" || ending?.outcome === "paused";
  return lease !== undefined || (Boolean(isRerun) && wasCutShort);
}

/** A saved success is history, until this controller has checked it again. */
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
