import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ANTHROPIC, upstreamOf } from "../../src/agents/providers.ts";
import { openGateway } from "../../src/sandbox/gateway.ts";

export const KEY = "dummy-provider-key-0123456789";
export const STREAM = { "content-type": "text/event-stream" };

export function events(...list) {
  const texts = list.map((data) => (typeof data === "string" ? data : JSON.stringify(data)));
  return texts.map((text) => `data: ${text}\n\n`).join("");
}

export function streaming(...list) {
  return (reply) => reply.writeHead(200, STREAM).end(events(...list));
}

/** A gateway in front of a provider whose every reply is written by `respond`. */
export async function startGateway(respond, options = {}) {
  const { provider = ANTHROPIC, usd = Infinity, suffix = "" } = options;
  const received = [];
  const server = createServer(async (request, reply) => {
    received.push({ url: request.url, headers: request.headers, body: await json(request) });
    respond(reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const charges = [];
  const budget = {
    isSpent: () => charges.reduce((sum, charge) => sum + charge.usd, 0) >= usd,
    charge: async (charge) => void charges.push(charge),
  };
  const upstream = upstreamOf(provider, KEY, `http://127.0.0.1:${server.address().port}${suffix}`);
  const gateway = await openGateway(upstream, budget);
  onTestFinished(() => gateway.close().catch(() => {}));

  function send({ path = upstream.endpoints[0], body, headers, ...init } = {}) {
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

  return { gateway, budget, received, charges, send, ask };
}
