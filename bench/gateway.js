// The delay that the gateway adds to a streamed reply. No command runs it alone, so it is bundled here.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../test/support/build.js";
import { atMost, medians } from "./figures.js";

const EXPORTS = [
  "sandbox/gateway",
  "agents/providers/account",
  "agents/providers/upstream",
  "agents/providers/prices",
]
  .map((file) => `export * from "./src/${file}.ts";`)
  .join("\n");

const EVENTS = [
  { type: "message_start", message: { usage: { input_tokens: 25_000, output_tokens: 0 } } },
  { type: "message_delta", usage: { output_tokens: 100 } },
  { type: "message_stop" },
];

// About the size of an agent's request in the middle of its work.
const BODY = JSON.stringify({
  model: "claude-sonnet-4-6",
  messages: [{ role: "user", content: "word ".repeat(20_000) }],
});

async function firstByte(url, key) {
  const started = performance.now();
  const init = { method: "POST", headers: { "x-api-key": key }, body: BODY };
  const response = await fetch(`${url}/v1/messages`, init);
  if (!response.ok) throw new Error(`The gateway answered ${response.status}.`);
  let ms;
  for await (const _ of response.body) ms ??= performance.now() - started;
  return ms;
}

export async function gateway(scratch) {
  const outfile = join(scratch, "gateway.cjs");
  const stdin = { contents: EXPORTS, resolveDir: ROOT };
  await build({ stdin, outfile, bundle: true, platform: "node", logLevel: "error" });
  const { openGateway, upstreamOf, accountOf, PriceList } = (await import(outfile)).default;

  const provider = createServer((request, reply) => {
    request.resume().on("end", () => {
      reply.writeHead(200, { "content-type": "text/event-stream" });
      reply.end(EVENTS.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    });
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${provider.address().port}`;
  const budget = { isSpent: () => false, charge: async () => {} };
  const account = accountOf({ "api-key": "dummy-key", "base-url": url }, new Set());
  const route = account.routeTo("anthropic");
  const upstream = upstreamOf(account, route, new PriceList({}, route));
  const server = await openGateway(upstream, budget, 60_000);

  const { direct, through } = await medians(201, async () => ({
    direct: await firstByte(url, "dummy-key"),
    through: await firstByte(server.url, server.token),
  }));
  await server.close();
  provider.close().closeAllConnections();
  return [atMost(5, " ms", "Added by the gateway to the first byte", through - direct)];
}
