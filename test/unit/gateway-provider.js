import { onTestFinished } from "vitest";
import { accountOf } from "../../src/agents/providers/account.ts";
import { faultOf } from "../../src/agents/providers/faults.ts";
import { PriceList } from "../../src/agents/providers/prices.ts";
import { upstreamOf } from "../../src/agents/providers/upstream.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { openGateway } from "../../src/sandbox/gateway.ts";
import { serve } from "../support/provider.js";

export const KEY = "dummy-provider-key-0123456789";

/** A gateway in front of a provider whose every reply is written by `respond`. */
export async function startGateway(respond, options = {}) {
  const { maker = "anthropic", usd = Infinity, suffix = "", silenceMs = 60_000 } = options;
  const { url, requests: received } = await serve(() => respond);

  const charges = [];
  const budget = {
    isSpent: () => charges.reduce((sum, charge) => sum + charge.usd, 0) >= usd,
    charge: async (charge) => void charges.push(charge),
  };
  const settings = { "api-key": KEY, "base-url": url + suffix, ...options.settings };
  const account = accountOf(settings, new Secrets());
  const route = account.routeTo(maker);
  const upstream = upstreamOf(account, route, new PriceList(options.prices ?? {}, route));
  const gateway = await openGateway(upstream, budget, silenceMs);
  onTestFinished(() => gateway.close().catch(() => {}));

  function send({ path = route.api.tiny("any").path, body, headers, ...init } = {}) {
    return fetch(gateway.url + path, {
      method: "POST",
      headers: { "x-api-key": gateway.token, ...headers },
      body: init.method === "GET" ? null : JSON.stringify({ model: "claude-sonnet-4-6", ...body }),
      ...init,
    });
  }

  async function ask(request) {
    const response = await send(request);
    return { status: response.status, text: await response.text() };
  }

  /** How Ralph sorts the reply to one request, and what that cost. */
  async function outcome(request) {
    await ask(request).catch(() => {});
    await gateway.close();
    const failure = gateway.failure();
    return { ...(failure && faultOf(failure, route.signIn)), charge: charges[0] };
  }

  return { gateway, budget, received, charges, send, ask, outcome };
}
