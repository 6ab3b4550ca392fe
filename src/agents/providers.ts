import * as z from "zod";
import type { Meter, Upstream } from "../sandbox/relay.ts";
import { type Billing, meterFor } from "./metering.ts";

export interface Provider {
  name: string;
  baseUrl: string;
  /** One that the price table knows, which a CLI's own default may be too new for. */
  defaultModel: string;
  keyHeaders(key: string): Record<string, string>;
  /** The model endpoints, and how each is billed. */
  endpoints: Record<string, Billing | "free">;
}

export const ANTHROPIC: Provider = {
  name: "Anthropic",
  baseUrl: "https://api.anthropic.com",
  defaultModel: "claude-sonnet-5-5",
  keyHeaders: (key) => ({ "x-api-key": key }),
  endpoints: { "/v1/messages": { providerId: "anthropic" }, "/v1/messages/count_tokens": "free" },
};

export const OPENAI: Provider = {
  name: "OpenAI",
  baseUrl: "https://api.openai.com",
  defaultModel: "gpt-5.5",
  keyHeaders: (key) => ({ authorization: `Bearer ${key}` }),
  endpoints: {
    "/v1/responses": { providerId: "openai", flavor: "responses" },
    "/v1/responses/compact": { providerId: "openai", flavor: "responses" },
    "/v1/chat/completions": { providerId: "openai", flavor: "chat" },
  },
};

const UNMETERED: Meter = { read: () => {}, total: () => ({}) };

export function upstreamOf(provider: Provider, key: string, baseUrl = provider.baseUrl): Upstream {
  return {
    // People give the address with and without its version.
    baseUrl: baseUrl.replace(/(\/v1)?\/*$/, ""),
    key,
    keyHeaders: provider.keyHeaders(key),
    endpoints: Object.keys(provider.endpoints),
    objection,
    meter(request) {
      const billing = provider.endpoints[request.path];
      return typeof billing === "object" ? meterFor(billing, request) : UNMETERED;
    },
  };
}

// Tools that the agent runs itself. The provider runs the others, which reach the network and
// cost money that no token count shows.
const LOCAL_TOOL =
  /^(custom|function|namespace|local_shell|apply_patch|tool_search.*|(bash|text_editor|memory)_\d+)$/;

/** A request lists tools. So may a namespace among them, and an item of the conversation. */
const Holder = z.object({
  type: z.string().nullish(),
  get tools() {
    return z.array(Holder).nullish();
  },
});
type Holder = z.infer<typeof Holder>;

function toolsOf({ tools }: Holder): Holder[] {
  return (tools ?? []).flatMap((tool) => [tool, ...toolsOf(tool)]);
}

const Request = z.object({
  tools: z.array(Holder).nullish(),
  input: z.union([z.array(Holder), z.string().transform(() => [])]).nullish(),
  mcp_servers: z.array(z.unknown()).nullish(),
  web_search_options: z.unknown().optional(),
  background: z.boolean().nullish(),
  service_tier: z.string().nullish(),
  speed: z.string().nullish(),
});

function objection(json: unknown): string | undefined {
  const request = Request.safeParse(json).data;
  if (!request) return "Its body is not a model request.";
  if (request.background) return "A background request cannot be metered.";
  if (request.speed === "fast" || ["priority", "fast"].includes(request.service_tier ?? "")) {
    return "Faster service costs more than the price table says.";
  }
  if (request.mcp_servers?.length || request.web_search_options) {
    return "The provider may not reach other servers for an agent.";
  }
  const tools = [request, ...(request.input ?? [])].flatMap(toolsOf);
  const remote = tools.find(({ type }) => type && !LOCAL_TOOL.test(type));
  return remote && `The tool "${remote.type}" runs at the provider, outside the sandbox.`;
}
