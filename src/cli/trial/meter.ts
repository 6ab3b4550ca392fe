// Counts what one trial's agent calls use, as they use it.
import type { Agent, Call, Place, Reply } from "../../agents/agent.ts";
import { findIn } from "../../sandbox/folders.ts";
import type { Charge } from "../../sandbox/relay.ts";
import type { Tried } from "./record.ts";

export interface Meter {
  entry: Pick<Tried, "usd" | "tokens" | "tokensBeforeEdit">;
  /** Asked before each request. */
  isCapped(): boolean;
  /** No further request goes out until the new figures are saved. */
  save(): Promise<void>;
}

/** The files that had been written when a request went out, and the call's tokens by then. */
interface Sample {
  tokens: number;
  written: Promise<string[]>;
}

export function metered(agent: Agent, { entry, isCapped, save }: Meter): Agent {
  if (!agent.providerOf) return agent;

  async function call(call: Call, place: Place): Promise<Reply> {
    const isWorker = call.env.RALPH_ROLE === "worker";
    const started = Date.now();
    const samples: Sample[] = [];
    let tokens = 0;

    function isSpent(): boolean {
      if (isWorker) samples.push({ tokens, written: writtenSince(started, place) });
      return isCapped() || call.budget.isSpent();
    }
    async function charge(charge: Charge): Promise<void> {
      const used = charge.tokens.input + charge.tokens.cached + charge.tokens.output;
      tokens += used;
      entry.tokens = (entry.tokens ?? 0) + used;
      entry.usd += charge.usd;
      await Promise.all([save(), call.budget.charge(charge)]);
    }

    const reply = await agent.call({ ...call, budget: { isSpent, charge } }, place);
    if (isWorker) {
      const before = (await firstWithEdit(samples, place))?.tokens ?? tokens;
      entry.tokensBeforeEdit = (entry.tokensBeforeEdit ?? 0) + before;
    }
    return reply;
  }
  return { ...agent, call };
}

/** By the files themselves, since an agent may edit with its shell as well as with its tools. */
async function writtenSince(start: number, { outside }: Place): Promise<string[]> {
  const between = ["-newerct", `@${start / 1000}`, "!", "-newerct", `@${Date.now() / 1000}`];
  const args = [".", "-ignore_readdir_race", "-name", ".git", "-prune", "-o", ...between];
  return (await findIn(outside.checkout, [...args, "-printf", "%P\\0"])) ?? [];
}

/** A cache that a test run wrote is no edit, so only the files that end up changed count. */
async function firstWithEdit(samples: Sample[], place: Place): Promise<Sample | undefined> {
  const written = await Promise.all(samples.map((sample) => sample.written));
  const edited = new Set((await place.edits()).changes.map(({ path }) => path));
  return samples.find((_, i) => written[i]?.some((path) => edited.has(path)));
}
