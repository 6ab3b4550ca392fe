// What can reach a run while it works: people's orders, a cancelled job, and the job's time limit.
import { RalphError } from "../../contract/errors.ts";
import { Halt } from "../halt.ts";
import type { Job, Order } from "../host.ts";
import type { Journal } from "../journal.ts";
import { obey } from "./orders.ts";

const POLL_MS = 15_000;
const MAX_HANDOVERS = 5;

export interface Watch extends Disposable {
  /** Whether an order has changed the run since this was last asked. */
  hasNews(): boolean;
}

export function watch(job: Job, journal: Journal): Watch {
  const { state } = journal;
  const { handOverAt } = job.host;
  let isOpen = true;
  let hasNews = false;

  async function poll(): Promise<void> {
    // What a failed poll missed, the next one finds.
    for (const order of await newOrders(job, journal).catch(() => [])) {
      if (!isOpen || journal.signal.aborted || isHandled(journal, order)) continue;
      if (order.id !== undefined) state.handled.push(order.id);
      if (order.kind === "stop") journal.abort(paused(order.reason));
      else if (!obey(state, order)) hasNews = true;
      journal.say(`Took in a command: ${order.kind}`);
      journal.saveSoon("Take in a command");
    }
  }

  function cancel(): void {
    const { reason } = job.signal;
    journal.abort(reason instanceof RalphError ? reason : paused("The job was cancelled."));
  }

  const poller = setInterval(poll, POLL_MS);
  const timer = handOverAt && setTimeout(handOver, Math.max(0, handOverAt - Date.now()), journal);
  job.signal.addEventListener("abort", cancel);
  if (job.signal.aborted) cancel();

  return {
    hasNews(): boolean {
      const had = hasNews;
      hasNews = false;
      return had;
    },
    [Symbol.dispose](): void {
      isOpen = false;
      clearInterval(poller);
      clearTimeout(timer);
      job.signal.removeEventListener("abort", cancel);
    },
  };
}

export async function newOrders(job: Job, journal: Journal): Promise<Order[]> {
  const orders = await job.host.orders(journal.state);
  return orders.filter((order) => !isHandled(journal, order)).map((order) => redacted(job, order));
}

/** What people write ends up in prompts and in the state. */
export function redacted({ secrets }: Job, order: Order): Order {
  return JSON.parse(secrets.redact(JSON.stringify(order)));
}

export function paused(reason: string): Halt {
  return new Halt(reason, { outcome: "paused" });
}

function isHandled({ state }: Journal, { id }: Order): boolean {
  return id !== undefined && state.handled.includes(id);
}

function handOver(journal: Journal): void {
  const reason = "The job came close to its time limit";
  if (journal.state.handovers >= MAX_HANDOVERS) {
    journal.abort(
      paused(`${reason}, after the run had moved to a new job ${MAX_HANDOVERS} times.`),
    );
  } else {
    journal.state.handovers += 1;
    journal.abort(new Halt(`${reason}.`, { outcome: "paused", awaits: "next-job" }));
  }
}
