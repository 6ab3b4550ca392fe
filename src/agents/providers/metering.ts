// Follows one reply, to learn what it used and whether it came whole.
import { extractUsage, findProvider, type Usage } from "@pydantic/genai-prices";
import type { Failure, Meter } from "../../sandbox/relay.ts";
import { type ReplyEvent, readEvent } from "./events.ts";
import type { PriceList } from "./prices.ts";

// For a reply that never says what it used. Real text has more characters to a token.
const CHARACTERS_PER_TOKEN = 3;

const BROKE_OFF: Failure = { kind: "connection", text: "The reply broke off." };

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
  let isOver = false;
  let failure: Failure | undefined;

  function take(event: ReplyEvent): void {
    // Some proxies report nothing but zeros.
    if (Object.values(event.usage).some((count) => typeof count === "number" && count > 0)) {
      usage = { ...usage, ...event.usage };
      unreported = 0;
    } else if (event.isOutput) {
      unreported += event.length;
    }
    answering = event.model ?? answering;
    hasOutput ||= event.isOutput || Boolean(event.error && Number(event.usage.output_tokens));
    isOver ||= event.isLast;
    if (event.error) failure ??= { kind: "error", text: event.error };
    if (event.refusal) failure ??= { kind: "refusal", text: event.refusal };
  }

  return {
    read({ events, isWhole }): void {
      for (const json of events) {
        const event = readEvent(json);
        if (isWhole && isForeign(json, event)) failure = { kind: "not-a-reply", text: json };
        else if (event) take(event);
      }
    },

    failure: () => failure ?? (isOver ? undefined : BROKE_OFF),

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

/** A web page, say, or a server's word that it has no such path. Half of a JSON body is neither. */
function isForeign(body: string, event: ReplyEvent | undefined): boolean {
  if (!event) return !body.trimStart().startsWith("{");
  return !event.isLast && !event.error?.startsWith("{");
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
