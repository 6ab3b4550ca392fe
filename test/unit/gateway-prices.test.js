import { expect, it } from "vitest";
import { MESSAGES, RESPONSES } from "../../src/agents/providers/apis.ts";
import { streaming } from "../support/provider-faults.js";
import { startGateway } from "./gateway-provider.js";

async function chargeFor(respond, model, { path, ...options } = {}) {
  const { outcome } = await startGateway(respond, options);
  return (await outcome({ path, body: { model } })).charge;
}

function whole(body) {
  return (reply) => reply.end(JSON.stringify({ content: [], ...body }));
}

function dollarsPerMillion(...parts) {
  return expect.closeTo(
    parts.reduce((sum, [tokens, rate]) => sum + (tokens * rate) / 1e6, 0),
    8,
  );
}

const USAGE = { input_tokens: 1000, output_tokens: 100 };

it("prices Anthropic's stream, with both kinds of cache write and cache reads", async () => {
  const usage = {
    input_tokens: 1000,
    output_tokens: 1,
    cache_read_input_tokens: 50_000,
    cache_creation_input_tokens: 6000,
    cache_creation: { ephemeral_5m_input_tokens: 4000, ephemeral_1h_input_tokens: 2000 },
  };
  const respond = streaming(
    { type: "message_start", message: { model: "claude-sonnet-4-6", usage } },
    { type: "content_block_delta", delta: { text: "Hello" } },
    { type: "message_delta", usage: { input_tokens: null, output_tokens: 500 } },
    { type: "message_stop" },
  );

  expect(await chargeFor(respond, "claude-sonnet-4-6")).toEqual({
    usd: dollarsPerMillion([1000, 3], [50_000, 0.3], [4000, 3.75], [2000, 6], [500, 15]),
    model: "claude-sonnet-4-6",
    tokens: { input: 7000, cached: 50_000, output: 500 },
  });
});

it("prices both of OpenAI's streams, where cached tokens are part of the input", async () => {
  const cached = { cached_tokens: 8000 };
  const usage = { input_tokens: 10_000, input_tokens_details: cached, output_tokens: 500 };
  const responses = streaming({ type: "response.completed", response: { usage } });
  const chat = streaming(
    { usage: { prompt_tokens: 10_000, prompt_tokens_details: cached, completion_tokens: 500 } },
    "[DONE]",
  );
  const charge = {
    usd: dollarsPerMillion([2000, 5], [8000, 0.5], [500, 30]),
    model: "gpt-5.5",
    tokens: { input: 2000, cached: 8000, output: 500 },
  };
  const path = "/v1/chat/completions";

  expect(await chargeFor(responses, "gpt-5.5", { maker: "openai" })).toEqual(charge);
  expect(await chargeFor(chat, "gpt-5.5", { maker: "openai", path })).toEqual(charge);
});

it("prices the model that answered, and not the one that was asked for", async () => {
  const respond = whole({ model: "claude-opus-5", usage: USAGE });

  expect(await chargeFor(respond, "claude-haiku-4-5")).toEqual({
    usd: dollarsPerMillion([1000, 5], [100, 25]),
    model: "claude-opus-5",
    tokens: { input: 1000, cached: 0, output: 100 },
  });
});

it.each([
  [MESSAGES.defaultModel, "anthropic"],
  [RESPONSES.defaultModel, "openai"],
])("knows the price of %s", async (model, maker) => {
  const charge = await chargeFor(whole({ usage: USAGE }), model, { maker });

  expect(Object.keys(charge)).toEqual(["usd", "model", "tokens"]);
});

it("counts an unknown model as a dear one, and names it", async () => {
  const respond = whole({ usage: { ...USAGE, cache_read_input_tokens: 2000 } });

  expect(await chargeFor(respond, "home-made")).toEqual({
    usd: dollarsPerMillion([1000, 15], [2000, 1.5], [100, 75]),
    model: "home-made",
    tokens: { input: 1000, cached: 2000, output: 100 },
    unpriced: "home-made",
  });
});

it.each([
  ["an unknown model", "home-made", { input: 2, cached: 1, output: 4 }, 0.0044],
  ["one with a list price", "claude-opus-5", { input: 2, cached: 1, output: 4 }, 0.0044],
  ["cached tokens, as input", "home-made", { input: 2, output: 4 }, 0.0064],
  ["a free model", "home-made", { input: 0, output: 0 }, 0],
])("takes the config's price for %s", async (_, model, price, usd) => {
  const usage = { ...USAGE, cache_read_input_tokens: 2000 };
  const respond = whole({ model: "weights.gguf", usage });

  expect(await chargeFor(respond, model, { prices: { [model]: price } })).toEqual({
    usd: expect.closeTo(usd, 8),
    model: "weights.gguf",
    tokens: { input: 1000, cached: 2000, output: 100 },
  });
});

const TEXT = { delta: { text: "x".repeat(3000) } };

it.each([
  ["no usage", streaming(TEXT, "[DONE]")],
  ["only zeros", streaming(TEXT, { usage: { input_tokens: 0, output_tokens: 0 } })],
  ["no final usage", streaming({ message: { usage: USAGE } }, TEXT, { type: "message_stop" })],
])("estimates the output of a reply with %s", async (_, respond) => {
  const { usd } = await chargeFor(respond, "claude-sonnet-4-6");

  expect(usd).toBeGreaterThan((1000 * 15) / 1e6);
  expect(usd).toBeLessThan((1500 * 15) / 1e6);
});

it("counts the text of a reply that broke off, and not the JSON around each token", async () => {
  const token = {
    type: "content_block_delta",
    index: 0,
    delta: { type: "text_delta", text: "The" },
  };

  const { tokens } = await chargeFor(streaming(...Array(32).fill(token)), "claude-sonnet-4-6");

  expect(tokens.output).toBe(32);
});

it("still charges when the counts contradict each other", async () => {
  const usage = { ...USAGE, input_tokens_details: { cached_tokens: 5000 } };

  const { usd } = await chargeFor(whole({ usage }), "gpt-5.5", { maker: "openai" });

  expect(usd).toBeGreaterThan(0);
});

it("counts tokens for free", async () => {
  const path = "/v1/messages/count_tokens";

  expect(await chargeFor(whole({ input_tokens: 9 }), "any", { path })).toBeUndefined();
});
