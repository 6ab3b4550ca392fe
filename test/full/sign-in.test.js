import { expect, it } from "vitest";
import { FAR_HOST, PROXY_HOST, startProxy, startTlsFront } from "../support/runner-proxy.js";
import {
  bearerToken,
  bedrock,
  bedrockKey,
  federation,
  foundryEntra,
  foundryKey,
  vertex,
} from "../support/sign-in.js";
import { run } from "../system/agent-clis.js";
import { signsIn } from "../system/sign-in-case.js";

const IN_EUROPE = ["--model", "eu.anthropic.claude-sonnet-4-5-20250929-v1:0"];

it.each([
  { agent: "claude", through: bearerToken, price: 0.003 },
  { agent: "claude", through: bedrockKey, price: 0.003 },
  // A regional profile costs a tenth more, and its id has a colon, which the signature escapes twice.
  { agent: "claude", through: bedrock, flags: IN_EUROPE, price: 0.00495 },
  {
    agent: "claude",
    through: vertex,
    flags: ["--model", "claude-haiku-4-5@20251001"],
    price: 0.0015,
  },
  { agent: "claude", through: foundryKey, price: 0.003 },
  { agent: "codex", through: bearerToken, price: 0.008 },
  { agent: "codex", through: foundryKey, price: 0.008 },
  { agent: "codex", through: foundryEntra, price: 0.008 },
  { agent: "pi", through: bearerToken, price: 0.003 },
  { agent: "pi", through: federation, price: 0.003 },
  { agent: "pi", through: foundryEntra, price: 0.003 },
])("$agent signs in by $through.name", signsIn);

/** Federation over TLS, on a runner that has a proxy. */
async function behindProxy(variables) {
  const proxy = await startProxy();
  let front;
  async function through(model) {
    const { door, env } = await federation(model);
    front = await startTlsFront(door.url);
    const own = { HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: front.certificate };
    return { flags: ["--base-url", front.url], env: { ...env, ...own, ...variables(proxy) } };
  }
  const { result } = await run("claude", { through, config: "judge: false" });
  return { result, proxy, from: [...front.from] };
}

it("signs in and reaches the model through HTTPS_PROXY", async () => {
  const { result, from } = await behindProxy(() => ({}));

  expect([result.outcome, from]).toEqual(["accepted", [PROXY_HOST]]);
});

it("goes straight to a provider that NO_PROXY lists", async () => {
  const { result, proxy } = await behindProxy(() => ({ NO_PROXY: FAR_HOST }));

  expect([result.outcome, proxy.asked]).toEqual(["accepted", []]);
});

it.each([
  ["a proxy that wants a login", ({ address }) => ({ HTTPS_PROXY: address }), /407.*HTTPS_PROXY/s],
  ["an unknown certificate", () => ({ NODE_EXTRA_CA_CERTS: "" }), /certificate.*NODE_EXTRA_CA/s],
])("names %s at once", async (_, variables, words) => {
  const { result } = await behindProxy(variables);

  expect(result).toMatchObject({ outcome: "error", calls: 0 });
  expect(result.report.replaceAll("\\", "")).toMatch(words);
});
