// Each fault as the provider sends it, through the gateway: what follows, and what it costs.
import { createServer } from "node:net";
import { expect, it, vi } from "vitest";
import { faultOf } from "../../src/agents/providers/faults.ts";
import { withoutCloudVariables } from "../support/machine.js";
import {
  ANTHROPIC,
  answering,
  anthropicError,
  bedrockError,
  bedrockStream,
  events,
  OPENAI,
  openaiError,
  responseFailed,
  streaming,
} from "../support/provider-faults.js";
import { KEY, startGateway } from "./gateway-provider.js";

const ON = {
  anthropic: {},
  openai: { maker: "openai" },
  bedrock: { settings: { provider: "bedrock" } },
};

async function outcomeOf(provider, respond, more) {
  withoutCloudVariables();
  vi.stubEnv("AWS_REGION", "eu-west-1");
  return (await startGateway(respond, { ...ON[provider], ...more })).outcome();
}

const throttled = { exception: "throttlingException", message: "Too many requests" };

it.each([
  ["anthropic", "529", ANTHROPIC.overloaded],
  ["anthropic", "a rate limit", anthropicError(429, "rate_limit_error", "Slow down")],
  ["anthropic", "a stream that is only an error", ANTHROPIC.failsInStream],
  ["anthropic", "an error before any output", ANTHROPIC.failsAfterStart],
  ["anthropic", "two events and a clean close", ANTHROPIC.closesEarly],
  ["anthropic", "an empty reply", (reply) => reply.end()],
  ["anthropic", "half of a JSON reply", (reply) => reply.end('{"content": [')],
  ["anthropic", "a dropped connection", (reply) => reply.destroy()],
  ["anthropic", "a gateway's web page", (reply) => reply.writeHead(502).end("<html>Bad Gateway")],
  ["openai", "503", OPENAI.overloaded],
  ["openai", "response.failed", OPENAI.failsInStream],
  ["openai", "a rate limit in a stream", responseFailed("rate_limit_exceeded", "Try again in 3s")],
  ["openai", "two events and a clean close", OPENAI.closesEarly],
  ["bedrock", "throttling", bedrockError(429, "ThrottlingException", "Too many requests")],
  ["bedrock", "a spent quota", bedrockError(400, "ServiceQuotaExceededException", "Later")],
  ["bedrock", "a failed model", bedrockError(424, "ModelErrorException", "It failed")],
  ["bedrock", "throttling in a stream", bedrockStream(throttled)],
])("waits, and pays nothing, when %s sends %s", async (provider, _, respond) => {
  expect(await outcomeOf(provider, respond)).toMatchObject({
    kind: "transient",
    charge: undefined,
  });
});

it.each([
  ["anthropic", ANTHROPIC.stalls],
  ["openai", OPENAI.stalls],
  ["anthropic", () => {}],
])("gives up on a reply of %s that stalls, and pays nothing", async (provider, respond) => {
  expect(await outcomeOf(provider, respond, { silenceMs: 100 })).toEqual({
    kind: "transient",
    reason: expect.stringContaining("It sent nothing for"),
  });
});

it.each([
  ["anthropic", ANTHROPIC.failsAfterText],
  ["anthropic", ANTHROPIC.closesInText],
  ["openai", OPENAI.closesInText],
])("pays for the little that %s wrote before it failed", async (provider, respond) => {
  const { kind, charge } = await outcomeOf(provider, respond);

  expect(kind).toBe("transient");
  expect(charge.tokens.output).toBeGreaterThan(0);
  expect(charge.tokens.output).toBeLessThan(100);
});

it("breaks the agent's connection when the provider ends half a reply cleanly", async () => {
  const { ask } = await startGateway(ANTHROPIC.closesInText);

  await expect(ask()).rejects.toThrow(/terminated|fetch failed/);
});

it("takes a whole reply for one, however its connection ends", async () => {
  const whole = 'data: {"type":"message_stop"}\n\n';
  const hangs = (reply) =>
    reply.writeHead(200, { "content-type": "text/event-stream" }).write(whole);

  const outcome = await outcomeOf("anthropic", hangs, { silenceMs: 1000 });

  expect(Object.keys(outcome)).toEqual(["charge"]);
});

it("meters a stream that is sent as plain text", async () => {
  const stream = events({
    delta: { stop_reason: "end_turn" },
    usage: { input_tokens: 9, output_tokens: 7 },
  });

  const outcome = await outcomeOf("anthropic", (reply) => reply.end(stream));

  expect(outcome).toEqual({
    charge: expect.objectContaining({ tokens: { input: 9, cached: 0, output: 7 } }),
  });
});

it("gives the agent nothing of a reply that it cannot meter", async () => {
  const { ask } = await startGateway(answering(200, { completion: "Hello" }));

  expect((await ask()).text).toBe("");
});

it("does not pay for a retry that is still unanswered when the attempt ends", async () => {
  const replies = [ANTHROPIC.overloaded, () => {}];
  const { gateway, ask, received, charges } = await startGateway((reply) => replies.shift()(reply));
  await ask();
  ask().catch(() => {});
  await expect.poll(() => received).toHaveLength(2);

  await gateway.close();

  expect([charges, gateway.failure().status]).toEqual([[], 529]);
});

it("waits as long as the provider asks", async () => {
  const respond = answering(429, {}, { "retry-after": "90" });

  expect(await outcomeOf("anthropic", respond)).toMatchObject({ retryAfterMs: 90_000 });
});

const tooLong = "prompt is too long: 210000 tokens > 200000 maximum";
const overRate = "Request too large for gpt-5.5 on tokens per min: Limit 10000, Requested 11875";
const RAISE = "Raise the account's limit on tokens a minute.";
const LARGER = "Use a model with a larger context.";

it.each([
  ["anthropic", ANTHROPIC.badRequest, "answered 400: messages.3: unexpected tool_use_id"],
  ["anthropic", ANTHROPIC.declines, "declined to go on (refusal)"],
  ["anthropic", anthropicError(400, "invalid_request_error", tooLong), tooLong, LARGER],
  ["openai", OPENAI.badRequest, "No tool output found"],
  ["openai", openaiError(429, "rate_limit_exceeded", overRate), overRate, RAISE],
  ["openai", OPENAI.declines, "declined to go on (content_filter)"],
  ["openai", responseFailed("invalid_prompt", "It was flagged"), "mid-reply: It was flagged"],
  ["openai", responseFailed("context_length_exceeded", "Too long"), "Too long", LARGER],
  ["bedrock", bedrockStream({ exception: "validationException", message: "Bad" }), "Bad"],
])(
  "starts afresh when %s refuses a conversation (%#)",
  async (provider, respond, words, remedy) => {
    const { kind, reason, ifItLasts } = await outcomeOf(provider, respond);

    expect([kind, ifItLasts]).toEqual(["refused", remedy]);
    expect(reason).toContain(words);
  },
);

const ownLimit = "You have reached your specified workspace API usage limits.";
const noProfile = "Invocation of model ID x with on-demand throughput isn’t supported.";

it.each([
  ["anthropic", ANTHROPIC.spendLimit, /API usage limits\.\n.*reached its spend limit/],
  ["anthropic", anthropicError(400, "invalid_request_error", ownLimit), /reached its spend limit/],
  ["anthropic", ANTHROPIC.noWorkspace, /"anthropic-workspace-id: ID" to the "headers" input/],
  ["anthropic", anthropicError(400, "x", "Your credit balance is too low"), /Add credit/],
  ["anthropic", anthropicError(401, "authentication_error", "No"), /rejects the API key/],
  ["anthropic", anthropicError(404, "not_found_error", "model: x"), /no such model for this/],
  ["anthropic", (reply) => reply.end("<!doctype html>"), /not from a model's API.*\n.*"base-url"/],
  ["anthropic", answering(200, { status: "ok" }), /not from a model's API/],
  ["anthropic", answering(200, { error: "Unexpected endpoint" }), /not from a model's API/],
  ["anthropic", streaming({ type: "error", error: { type: "authentication_error" } }), /rejects/],
  ["bedrock", bedrockError(429, "ThrottlingException", "Too many tokens per day"), /daily quota/],
  ["anthropic", answering(301, {}), /follows no redirect/],
  ["openai", openaiError(429, "insufficient_quota", "No more"), /Add credit/],
  ["openai", responseFailed("insufficient_quota", "No more"), /Add credit/],
  ["openai", openaiError(404, "DeploymentNotFound", "No"), /no such model for this/],
  [
    "bedrock",
    bedrockError(403, "AccessDeniedException", "Not allowed"),
    /Not allowed\nIt does not/,
  ],
  ["bedrock", bedrockError(400, "ValidationException", noProfile), /an inference profile/],
])("stops with the remedy for a permanent fault of %s (%#)", async (provider, respond, words) => {
  expect(await outcomeOf(provider, respond)).toEqual({
    kind: "failed",
    reason: expect.stringMatching(words),
  });
});

it("quotes a fault that it does not know, and guesses nothing", async () => {
  const { reason } = await outcomeOf("anthropic", anthropicError(451, "new_error", "Not here"));

  expect(reason).toBe("The model provider answered 451: Not here");
});

it("takes no output of the model's for an error", async () => {
  const text = '{"type":"error","error":{"type":"overloaded_error"}} credit balance';
  const respond = streaming({ delta: { text } }, { type: "message_stop" });

  expect(Object.keys(await outcomeOf("anthropic", respond))).toEqual(["charge"]);
});

it("keeps the credential out of Bedrock's frames", async () => {
  withoutCloudVariables();
  vi.stubEnv("AWS_REGION", "eu-west-1");
  const { ask } = await startGateway(bedrockStream({ ...throttled, message: KEY }), ON.bedrock);

  expect((await ask()).text).toContain('{"message":"[redacted]"}');
});

it("says that a server does not speak HTTPS", async () => {
  const server = createServer((socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const settings = { "base-url": `https://127.0.0.1:${server.address().port}` };

  const { kind, reason } = await outcomeOf("anthropic", () => {}, { settings });
  server.close();

  expect([kind, reason]).toEqual(["failed", expect.stringContaining("does not speak HTTPS")]);
});

it.each([
  [{ kind: "connection", code: "SELF_SIGNED_CERT_IN_CHAIN" }, "failed", "NODE_EXTRA_CA_CERTS"],
  [{ kind: "connection", status: 407 }, "failed", "Check HTTPS_PROXY"],
  [{ kind: "connection", status: 503 }, "transient", "no whole reply: Words"],
  [{ kind: "sign-in", status: 400 }, "failed", "could not get the token: Words\nSign in."],
  [{ kind: "sign-in", code: "CredentialsProviderError" }, "failed", "Sign in."],
  [{ kind: "sign-in", status: 503 }, "transient", "could not get the token"],
  [{ kind: "sign-in", code: "ECONNRESET", status: 400 }, "transient", "could not get the token"],
])("sorts %j", (failure, kind, words) => {
  const fault = faultOf({ ...failure, text: "Words" }, { name: "the token", remedy: "Sign in." });

  expect(fault).toMatchObject({ kind, reason: expect.stringContaining(words) });
});
