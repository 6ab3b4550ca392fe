// Turns tokens into dollars: by the config's prices, else by the list, else as a dear model.
import { calcPrice, type Usage } from "@pydantic/genai-prices";
import type { Config, Price } from "../../contract/config.ts";
import type { Tokens } from "../../contract/evidence.ts";
import type { ProviderName } from "../../contract/settings.ts";
import type { Charge } from "../../sandbox/relay.ts";
import type { Route } from "./routes.ts";

export const FALLBACK_PRICE = { input: 15, cached: 1.5, output: 75 };

/** The price table's names for the clouds. */
const SELLERS: Partial<Record<ProviderName, string>> = {
  bedrock: "aws",
  vertex: "google",
  foundry: "azure",
};

export class PriceList {
  private readonly configured: Map<string, Price>;
  private readonly seller: string | undefined;

  constructor(configured: Config["prices"], { provider, root }: Pick<Route, "provider" | "root">) {
    this.configured = new Map(Object.entries(configured));
    this.seller = root.hostname === "openrouter.ai" ? "openrouter" : SELLERS[provider];
  }

  has(model: string): boolean {
    return !this.chargeFor({ input_tokens: 1000 }, model).unpriced;
  }

  /** The model that answers may differ from the one asked for: a local server names its file. */
  chargeFor(usage: Usage, asked: string | undefined, answering = asked): Charge {
    const [model, tokens] = [answering, tokensOf(usage)];
    const own = this.ownPrice(answering) ?? this.ownPrice(asked);
    if (own) return { usd: costOf(tokens, own), model, tokens };

    // A cloud's id of a model also says in which region it runs, and so at which price.
    const usd =
      (this.seller && listPrice(usage, asked, this.seller)) || listPrice(usage, answering);
    if (usd) return { usd, model, tokens };
    return { usd: costOf(tokens, FALLBACK_PRICE), model, tokens, unpriced: asked ?? "unknown" };
  }

  /** pi drops the maker from the front of a name before it asks. */
  private ownPrice(model: string | undefined): Price | undefined {
    const names = ["", "anthropic/", "openai/"].map((prefix) => prefix + model);
    return names.map((name) => this.configured.get(name)).find(Boolean);
  }
}

function costOf(tokens: Tokens, { input, cached = input, output }: Price): number {
  return (tokens.input * input + tokens.cached * cached + tokens.output * output) / 1e6;
}

/** The price table counts cached tokens as part of the input, whichever the provider. */
function tokensOf({ input_tokens = 0, cache_read_tokens = 0, output_tokens = 0 }: Usage): Tokens {
  return {
    input: Math.max(0, input_tokens - cache_read_tokens),
    cached: cache_read_tokens,
    output: output_tokens,
  };
}

function listPrice(usage: Usage, model = "", providerId?: string): number | undefined {
  try {
    return calcPrice(usage, model, { providerId })?.total_price;
  } catch {
    return undefined; // The counts contradict each other.
  }
}
