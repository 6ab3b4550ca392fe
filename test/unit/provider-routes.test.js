import { beforeEach, describe, expect, it, vi } from "vitest";
import { chooseAgent } from "../../src/agents/choose.ts";
import { claude } from "../../src/agents/claude.ts";
import { pi } from "../../src/agents/pi.ts";
import { accountOf } from "../../src/agents/providers/account.ts";
import { PriceList } from "../../src/agents/providers/prices.ts";
import { upstreamOf } from "../../src/agents/providers/upstream.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { secretsIn } from "../../src/contract/settings.ts";
import { withoutCloudVariables } from "../support/machine.js";
import { isCounting, serve } from "../support/provider.js";
import { ANTHROPIC, answering, anthropicError } from "../support/provider-faults.js";
import { federation } from "../support/sign-in.js";

beforeEach(withoutCloudVariables);

function stub(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

/** Nothing is sent. */
function open(settings, maker = "anthropic") {
  const account = accountOf({ "api-key": "dummy-key", ...settings }, new Secrets());
  const route = account.routeTo(maker);
  const prices = new PriceList({}, route);
  return { route, prices, upstream: upstreamOf(account, route, prices) };
}

const VERTEX = "locations/REGION/publishers/anthropic/models/m:rawPredict";
const inVertex = (host, region) =>
  `https://${host}.googleapis.com/v1/projects/p-1/${VERTEX.replace("REGION", region)}`;
const AZURE = "https://r.services.ai.azure.com";

it.each([
  [{}, {}, "https://api.anthropic.com/v1/messages"],
  [{ provider: "openai" }, {}, "https://api.openai.com/v1/responses"],
  [{ "base-url": "https://a.example/api/" }, {}, "https://a.example/api/v1/messages"],
  [
    { provider: "bedrock" },
    { AWS_DEFAULT_REGION: "us-east-2" },
    "https://bedrock-runtime.us-east-2.amazonaws.com/model/m/invoke",
  ],
  [{ provider: "vertex" }, {}, inVertex("aiplatform", "global")],
  [{ provider: "vertex" }, { CLOUD_ML_REGION: "eu" }, inVertex("aiplatform.eu.rep", "eu")],
  [
    { provider: "vertex" },
    { CLOUD_ML_REGION: "us-east5" },
    inVertex("us-east5-aiplatform", "us-east5"),
  ],
  [{ provider: "foundry" }, { ANTHROPIC_FOUNDRY_RESOURCE: "r" }, `${AZURE}/anthropic/v1/messages`],
])("finds the address for %j and %j", async (settings, variables, address) => {
  stub({ GOOGLE_CLOUD_PROJECT: "p-1", ...variables });
  const { route, upstream, prices } = open(settings);

  const { url } = await upstream.sign(route.api.tiny("m"));

  expect(url.href).toBe(address);
  expect(prices.has(route.api.defaultModel)).toBe(true);
});

it.each([
  ["anthropic", "", "/anthropic/v1/messages"],
  ["anthropic", "/anthropic/v1/messages", "/anthropic/v1/messages"],
  ["openai", "/", "/openai/v1/responses"],
  ["openai", "/openai/v1/", "/openai/v1/responses"],
  [
    "openai",
    "/openai/responses?api-version=2025-04-01",
    "/openai/responses?api-version=2025-04-01",
  ],
])("reaches %s on Foundry from an address that ends in %j", async (maker, given, path) => {
  const { route, upstream } = open({ provider: "foundry", "base-url": AZURE + given }, maker);

  expect((await upstream.sign(route.api.tiny("m"))).url.href).toBe(AZURE + path);
});

it.each([
  ["vertex", `/v1/projects/other/${VERTEX.replace("REGION", "global")}`],
  ["vertex", `/v1/projects/p-1/${VERTEX.replace("REGION", "us")}`],
  ["vertex", "/v1/projects/p-1/locations/global/batchPredictionJobs"],
  ["bedrock", "/model/../invoke"],
  ["bedrock", "/model/m/converse"],
  ["bedrock", "/async-invoke"],
])("does not let an agent on %s post to %s", (provider, path) => {
  stub({ GOOGLE_CLOUD_PROJECT: "p-1", AWS_REGION: "us-east-2" });

  expect(open({ provider }).upstream.objection({ path, json: {} })).toMatch(/Only the model's/);
});

it("takes only credentials among the headers for secrets", () => {
  const headers = [
    "Authorization: Bearer dummy-one",
    "Ocp-Apim-Subscription-Key: dummy-two",
    "X-Tenant: 0123456789abcdef0123456789",
    "X-Title: my-project-frontend-v2",
    "x-portkey-provider: anthropic",
    "HTTP-Referer: https://example.com/octo/project-2026",
  ].join("\n");

  expect(secretsIn({ headers, "base-url": "https://me:dummy-three@a.example" })).toEqual([
    "dummy-three",
    "dummy-one",
    "dummy-two",
    "0123456789abcdef0123456789",
  ]);
});

describe("federation", () => {
  async function federated(variables) {
    const { door, env } = await federation();
    stub({ ...env, ...variables });
    const secrets = new Secrets();
    const agent = chooseAgent({ agent: "claude", "base-url": door.url }, secrets);
    return { secrets, door, provider: agent.providerOf(undefined, {}) };
  }

  it("makes a secret of each token before it is sent", async () => {
    const { provider, door, secrets } = await federated();

    expect(await provider.tryCredential(AbortSignal.timeout(60_000))).toEqual({});
    expect(secrets.redact(door.requests.at(-1).headers.authorization)).toBe("Bearer [redacted]");
  });

  it("quotes a refused exchange, with the remedy", async () => {
    const { provider } = await federated({ ANTHROPIC_FEDERATION_RULE_ID: "fdrl_other" });

    const { fault } = await provider.tryCredential(AbortSignal.timeout(60_000));

    expect(fault.kind).toBe("failed");
    expect(fault.reason).toMatch(/answered 400: .*invalid_grant.*\n.*federation rule matches/);
  });

  it("names the permission that the job lacks", async () => {
    await expect(federated({ ACTIONS_ID_TOKEN_REQUEST_URL: "" })).rejects.toThrow(
      "id-token: write",
    );
  });
});

it.each([
  [claude, "claude-opus-5[1m]", "claude-opus-5"],
  [claude, "opus", undefined],
  [pi, "openai/gpt-5.5:high", "gpt-5.5"],
  [pi, "qwen3:8b", "qwen3:8b"],
  [pi, "sonnet-5", undefined],
])("knows what a CLI will ask for (%#)", (adapter, model, id) => {
  expect(adapter.idOf(model)).toBe(id);
});

describe("trying the credential", () => {
  const word = answering(200, { content: [], usage: { input_tokens: 8, output_tokens: 1 } });
  const forbidden = anthropicError(403, "permission_error", "No");
  const noModel = anthropicError(404, "not_found_error", "model: claude-sonnet-5-5");

  it.each([
    ["counting works", answering(200, {}), word, 1, undefined],
    ["the server cannot count", answering(404, {}), word, 1, undefined],
    ["the key may not count", forbidden, word, 2, undefined],
    ["the key may do nothing", forbidden, forbidden, 2, "failed"],
    ["the model is unknown", noModel, noModel, 1, undefined],
    ["the key may not count an unknown model", forbidden, noModel, 2, undefined],
    ["the provider is overloaded", ANTHROPIC.overloaded, word, 1, "transient"],
  ])("when %s", async (_, count, message, requests, kind) => {
    const door = await serve((request) => (isCounting(request) ? count : message));
    const agent = chooseAgent({ agent: "claude", "base-url": door.url }, new Secrets());

    const tried = await agent.providerOf(undefined, {}).tryCredential(AbortSignal.timeout(60_000));

    expect([door.requests.length, tried.fault?.kind]).toEqual([requests, kind]);
    expect(door.requests[0].headers["user-agent"]).toMatch(/^ralph\//);
    expect(Boolean(tried.charge)).toBe(requests === 2 && message === word);
  });
});
