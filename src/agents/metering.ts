// Turns the usage that a provider reports into tokens and dollars.
import { calcPrice, extractUsage, findProvider, type Usage } from "@pydantic/genai-prices";
import * as z from "zod";
import type { Tokens } from "../contract/evidence.ts";
import { readJson } from "../contract/json.ts";
import type { Charge, Meter, ModelRequest } from "../sandbox/relay.ts";

/** Dollars for a million tokens of a model with no known price: as much as a dear one. */
const FALLBACK_RATE = { input: 15, cached: 1.5, output: 75 };

// For a reply that never says what it used. Real text has more characters to a token.
const CHARACTERS_PER_TOKEN = 3;

const Report = z.object({
  model: z.string().nullish(),
  usage: z.record(z.string(), z.unknown()).nullish(),
  error: z.object({ message: z.string() }).nullish(),
});

/** Anthropic wraps its first report in `message`, and OpenAI's Responses API each in `response`. */
const Event = Report.extend({
  type: z.string().optional(),
  message: Report.optional().catch(undefined),
  response: Report.optional(),
});

/** The Responses API reports an error in mid-stream without a wrapper. */
const BareError = z.object({ type: z.literal("error"), message: z.string() });

export interface Billing {
  providerId: string;
  /** The price table's name for the shape of this endpoint's usage. */
  flavor?: string;
}

export function meterFor(billing: Billing, request: ModelRequest): Meter {
  let model = Report.safeParse(request.json).data?.model ?? undefined;
  let usage: Record<string, unknown> = {};
  let failure: string | undefined;
  let unreported = 0;

  return {
    read(json: string): void {
      const event = readJson(json, Event);
      const report = event?.message ?? event?.response ?? event;
      const given = Object.entries(report?.usage ?? {}).filter(([, value]) => value !== null);
      // Some proxies report nothing but zeros.
      if (given.some(([, value]) => typeof value === "number" && value > 0)) {
        usage = { ...usage, ...Object.fromEntries(given) };
        unreported = 0;
      } else if (event?.type !== "message_stop" && json !== "[DONE]") {
        unreported += json.length;
      }
      model = report?.model || model;
      failure ??= report?.error?.message ?? readJson(json, BareError)?.message;
    },
    total() {
      const used = reported(billing, usage) ?? {
        input_tokens: estimate(JSON.stringify(request.json).length),
      };
      // What came after the last report is the output of a reply that was cut short.
      used.output_tokens = (used.output_tokens ?? 0) + estimate(unreported);
      return { charge: chargeFor(used, model), failure };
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

function chargeFor(usage: Usage, model: string | undefined): Charge {
  const tokens = tokensOf(usage);
  const usd = model && listPrice(usage, model);
  if (usd) return { usd, model, tokens };
  const fallback =
    tokens.input * FALLBACK_RATE.input +
    tokens.cached * FALLBACK_RATE.cached +
    tokens.output * FALLBACK_RATE.output;
  return { usd: fallback / 1e6, model, tokens, unpriced: model ?? "unknown" };
}

/** The price table counts cached tokens as part of the input, whichever the provider. */
function tokensOf({ input_tokens = 0, cache_read_tokens = 0, output_tokens = 0 }: Usage): Tokens {
  return {
    input: Math.max(0, input_tokens - cache_read_tokens),
    cached: cache_read_tokens,
    output: output_tokens,
  };
}

function listPrice(usage: Usage, model: string): number | undefined {
  try {
    return calcPrice(usage, model)?.total_price;
  } catch {
    return undefined; // The counts contradict each other.
  }
}
