// Waits out a provider's transient errors, for as long as the time budget allows.
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "../../agents/agent.ts";
import { duration } from "../../contract/text.ts";
import type { Budget } from "../budget.ts";
import { paused } from "../halt.ts";
import type { Journal } from "../journal.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

interface Parts {
  journal: Pick<Journal, "say" | "signal">;
  budget: Pick<Budget, "timeLeft">;
}

export async function outlast(
  call: () => Promise<Reply>,
  { journal, budget }: Parts,
): Promise<Reply> {
  for (let failures = 0; ; failures++) {
    const reply = await call();
    if (reply.kind !== "transient") return reply;

    const backoff = backoffAfter(failures);
    const wait = Math.max(backoff, reply.retryAfterMs ?? 0);
    // An agent that started with no time left would fail, and so spend the attempt.
    if (budget.timeLeft() < wait + backoff) {
      const words = ["The time budget does not allow Ralph to wait any longer.", reply.reason];
      throw paused([...words, reply.ifItLasts ?? ""].join(" ").trim());
    }
    journal.say(
      `Waiting ${duration(wait)} after a transient error, which costs no attempt: ${reply.reason}`,
    );
    await sleep(wait, undefined, { signal: journal.signal });
  }
}

/** With jitter, so that runs that failed together do not come back together. */
function backoffAfter(failures: number): number {
  const longest = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
  return (longest * (1 + Math.random())) / 2;
}
