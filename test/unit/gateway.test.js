import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { events, STREAM, streaming } from "../support/provider-faults.js";
import { KEY, startGateway } from "./gateway-provider.js";

const START = {
  type: "message_start",
  message: { usage: { input_tokens: 1e5, output_tokens: 0 } },
};
const END = {
  type: "message_delta",
  delta: { stop_reason: "end_turn" },
  usage: { output_tokens: 2e4 },
};
const sixtyCents = streaming(START, END);

describe("the token", () => {
  it("is swapped for the key, and other headers stay behind", async () => {
    const { gateway, ask, received } = await startGateway(sixtyCents);
    const headers = { "anthropic-version": "2023-06-01", cookie: "a=b" };

    await ask({ path: "/v1/messages?beta=true", headers });

    expect(received).toMatchObject([
      {
        url: "/v1/messages?beta=true",
        headers: { "x-api-key": KEY, "anthropic-version": "2023-06-01" },
      },
    ]);
    expect(JSON.stringify(received)).not.toMatch(new RegExp(`${gateway.token}|cookie`));
  });

  it("is good for one attempt", async () => {
    const [first, second] = [await startGateway(sixtyCents), await startGateway(sixtyCents)];
    const headers = { "x-api-key": first.gateway.token };

    expect(await first.ask({ headers })).toMatchObject({ status: 200 });
    expect(await second.ask({ headers })).toMatchObject({ status: 401 });
    await first.gateway.close();
    await expect(first.ask({ headers })).rejects.toThrow("fetch failed");
    expect([first.received.length, second.received.length]).toEqual([1, 0]);
  });
});

describe("what is forwarded", () => {
  const search = { type: "web_search" };

  it.each([
    ["another endpoint", { path: "/v1/files" }],
    ["an endpoint below a model's", { path: "/v1/messages/batches" }],
    ["an encoded path", { path: "/v1/messages/..%2Ffiles" }],
    ["another method", { method: "GET" }],
    ["a tool that the provider runs", { body: { tools: [{ type: "web_fetch_20250910" }] } }],
    ["such a tool in the conversation", { body: { input: [{ tools: [search] }] } }],
    ["such a tool in a namespace", { body: { tools: [{ type: "namespace", tools: [search] }] } }],
    ["an MCP server", { body: { mcp_servers: [{ name: "any" }] } }],
    ["a background request", { body: { background: true } }],
    ["dearer service", { body: { service_tier: "priority" } }],
  ])("is never %s", async (_, request) => {
    const { ask, received } = await startGateway(sixtyCents);

    expect(await ask(request)).toMatchObject({ status: 403 });
    expect(received).toEqual([]);
  });

  it("keeps the headers by which codex chooses its protocol", async () => {
    const { ask, received } = await startGateway(sixtyCents, { maker: "openai" });
    const headers = { "x-openai-internal-codex-responses-lite": "true", "x-codex-turn-state": "a" };

    await ask({ headers });

    expect(received).toMatchObject([{ headers }]);
  });

  it("has the user's headers, with beta features added to the CLI's", async () => {
    const settings = {
      headers: "Anthropic-Workspace-Id: wrkspc_1\r\n\r\n anthropic-beta : b, c\n",
    };
    const { ask, received } = await startGateway(sixtyCents, { settings });

    await ask({ headers: { "anthropic-beta": "a,b", "anthropic-workspace-id": "other" } });

    const headers = { "anthropic-workspace-id": "wrkspc_1", "anthropic-beta": "a,b,c" };
    expect(received).toMatchObject([{ headers }]);
  });

  it("has no credential, for a server that needs none", async () => {
    const { ask, received } = await startGateway(sixtyCents, {
      settings: { "api-key": undefined },
    });

    await ask();

    expect(Object.keys(received[0].headers).join()).not.toMatch(/key|authorization/);
  });

  it.each(["", "/", "/v1", "/v1/", "/v1/responses"])(
    "goes to a base URL that ends in %j",
    async (suffix) => {
      const { ask, received } = await startGateway(sixtyCents, { maker: "openai", suffix });

      await ask();

      expect(received).toMatchObject([
        { url: "/v1/responses", headers: { authorization: `Bearer ${KEY}` } },
      ]);
    },
  );
});

describe("the reply", () => {
  it("arrives while the provider is still writing it", async () => {
    const { send } = await startGateway((reply) =>
      reply.writeHead(200, STREAM).write(events(START)),
    );

    const { value } = await (await send()).body.getReader().read();

    expect(String(Buffer.from(value))).toBe(events(START));
  });

  it.each([401, 200])("with status %i never holds the key, even in pieces", async (status) => {
    const body = events({ type: "error", error: { message: `Bad key ${KEY}` } });
    const cut = body.indexOf(KEY) + 10;
    const { gateway, send } = await startGateway(async (reply) => {
      reply.writeHead(status, { ...STREAM, "x-echo": KEY }).write(body.slice(0, cut));
      await sleep(20);
      reply.end(body.slice(cut));
    });

    const response = await send();

    expect(await response.text()).toBe(body.replace(KEY, "[redacted]"));
    expect(response.headers.has("x-echo")).toBe(false);
    expect(gateway.failure().text).toContain("Bad key [redacted]");
  });

  it.each([
    [{ type: "error", error: { message: "Overloaded" } }],
    [{ type: "error", message: "Overloaded" }],
    [{ type: "response.failed", response: { error: { message: "Overloaded" } } }],
  ])("is a failure when it holds %j", async (event) => {
    const { gateway, ask } = await startGateway(streaming(START, event));

    await ask();

    expect(gateway.failure()).toEqual({
      kind: "error",
      text: expect.stringContaining("Overloaded"),
    });
  });
});

describe("the budget", () => {
  it("refuses requests once it is empty, however many come at once", async () => {
    const { gateway, ask, received } = await startGateway(sixtyCents, { usd: 1 });

    const replies = await Promise.all([ask(), ask(), ask(), ask()]);

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 402, 402]);
    expect(received).toHaveLength(2);
    expect(gateway.failure()).toBe("unfunded");
  });

  it("pays for the whole reply when the agent hangs up early", async () => {
    let open;
    const { send, charges } = await startGateway((reply) => {
      open = reply.writeHead(200, STREAM);
      open.write(events(START));
    });

    await (await send()).body.cancel();
    await sleep(20);
    open.end(events(END));

    await expect.poll(() => charges).toMatchObject([{ usd: expect.closeTo(0.6) }]);
  });

  it("pays for a request that is still unanswered when the attempt ends", async () => {
    const { gateway, send, received, charges } = await startGateway(() => {});
    send({ body: { system: "x".repeat(300_000) } }).catch(() => {});
    await expect.poll(() => received).toHaveLength(1);

    await gateway.close();

    expect(charges).toMatchObject([{ usd: expect.closeTo(0.3) }]);
  });

  it("pays nothing for a refused request", async () => {
    const { gateway, ask, charges } = await startGateway((reply) => reply.writeHead(429).end("No"));

    await ask();

    expect(gateway.failure()).toEqual({ kind: "error", status: 429, text: "No" });
    expect(charges).toEqual([]);
  });

  it("spends no more after a charge that it could not store", async () => {
    const { gateway, budget, ask, received } = await startGateway(sixtyCents);
    budget.charge = () => Promise.reject(new Error("The lease is lost."));

    await ask();

    expect((await ask()).text).toContain("The lease is lost.");
    expect(received).toHaveLength(1);
    await expect(gateway.close()).rejects.toThrow("The lease is lost.");
  });
});
