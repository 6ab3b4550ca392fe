// Follows one reply, to learn what it used and whether it came whole.
import { extractUsage, findProvider, type Usage } from "@pydantic/genai-prices";
import type { Failure, Meter } from "../../sandbox/relay.ts";
import { readEvent } from "./events.ts";
import type { PriceList } from "./prices.ts";

// For a reply that never says what it used. Real text has more characters to a token.
const CHARACTERS_PER_TOKEN = 3;

interface Billing {
  providerId: string;
  flavor?: string;
  /** The model that was asked for. */
  model: string | undefined;
  prices: PriceList;
}

export function meterFor(billing: Billing, request: unknown): Meter {
  let answering: string | undefined;
  let usage: Record<string, unknown> = {};
  let unreported = 0;
  let hasOutput = false;
  let isWhole = false;
  let failure: Failure | undefined;
  let foreign: string | undefined;
  let events = 0;

  return {
    read(json: string): void {
      const event = readEvent(json);
      events += 1;
      // A proxy may put a line of its own into a stream. A web page is the only one.
      foreign = !event && events === 1 ? json : undefined;
      if (!event) return;

      // Some proxies report nothing but zeros.
      if (Object.values(event.usage).some((count) => typeof count === "number" && count > 0)) {
        usage = { ...usage, ...event.usage };
        unreported = 0;
      } else if (event.isOutput) {
        unreported += json.length;
      }
      answering = event.model ?? answering;
      hasOutput ||= event.isOutput || Boolean(event.error && Number(event.usage.output_tokens));
      isWhole ||= event.isLast;
      if (event.error) failure ??= { kind: "error", text: event.error };
      if (event.refusal) failure ??= { kind: "refusal", text: event.refusal };
    },

    failure() {
      if (failure || isWhole) return failure;
      // Half of a JSON body is a reply that broke off.
      if (foreign && !foreign.startsWith("{")) return { kind: "not-a-reply", text: foreign };
      return { kind: "connection", text: "The reply broke off." };
    },

    hasOutput: () => hasOutput,

    charge() {
      const used = reported(billing, usage) ?? {
        input_tokens: estimate(JSON.stringify(request).length),
      };
      // What came after the last report is the output of a reply that was cut short.
      used.output_tokens = (used.output_tokens ?? 0) + estimate(unreported);
      return billing.prices.chargeFor(used, billing.model, answering);
    },
  };
}

function reported({ providerId, flavor }: Billing, usage: unknown): Usage | undefined {
  const provider = findProvider({ providerId });
  try {
    return provider && extractUsage(provider, { model: "", usage }, flavor).usage;
  } catch {
    return undefined;
  }
}

function estimate(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}
