import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { chooseAgent } from "../../src/agents/choose.ts";
import { install, requireNode } from "../../src/agents/install.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { readSettings } from "../../src/contract/settings.ts";
import { foldersUnder, noSandbox } from "../../src/sandbox/sandbox.ts";
import { scratch, withoutCloudVariables } from "../support/machine.js";

afterEach(() => vi.unstubAllEnvs());

it.each([
  [{}, /claude needs an Anthropic API key.*RALPH_API_KEY/],
  [{ agent: "codex", "api-key": " " }, /codex needs an OpenAI API key/],
  [{ agent: "pi", model: "gpt-5.5" }, /pi needs an OpenAI API key/],
  [{ "api-key": "dummy\nkey" }, /^The API key holds a space, a line break/],
  [{ "auth-token": "two words" }, /^The token holds a space/],
  [{ "api-key": "sk-ant-oat01-dummy" }, /subscription's token: Anthropic's terms bar/],
  [{ "auth-token": "sk-ant-oat01-dummy" }, /subscription's token/],
  [{ "api-key": "k", headers: "Authorization: Bearer sk-ant-oat01-a" }, /subscription's token/],
  [{ "api-key": "k", headers: "A: b\ndummy-secret" }, /^Line 2 of "headers" must be "Name: value"/],
  [{ "api-key": "k", headers: "X-Key: " }, /check that the secret exists/],
  [{ "api-key": "k", headers: "Host: example.com" }, /Ralph sets the header host itself/],
  [{ provider: "azure" }, /"provider" must be one of: anthropic, openai, bedrock, vertex, foundry/],
  [{ provider: "OpenAI" }, /claude cannot use the provider openai/],
  [{ agent: "codex", provider: "bedrock" }, /one of: openai, foundry/],
  [{ provider: "bedrock" }, /needs a region. Set AWS_REGION/],
  [{ provider: "vertex" }, /needs a project. Set ANTHROPIC_VERTEX_PROJECT_ID/],
  [{ provider: "foundry" }, /needs "base-url"/],
  [{ agent: "command" }, /needs "agent-command"/],
  [{ "agent-command": "true" }, /Set "agent" to "command"/],
])("refuses the settings %j", (settings, message) => {
  withoutCloudVariables();

  expect(() => chooseAgent(readSettings(settings), new Secrets())).toThrow(message);
});

it("compares versions of Node as numbers", () => {
  expect(() => requireNode({ name: "tool", node: "9.0" })).not.toThrow();
  expect(() => requireNode({ name: "tool", node: "100.0" })).toThrow("tool needs Node 100.0");
});

it("says why a CLI cannot be installed, and leaves no half of it", async () => {
  const [cache, bin] = [scratch(), scratch()];
  writeFileSync(join(bin, "npm"), "#!/bin/sh\necho 'no route' >&2; exit 1\n", { mode: 0o755 });
  vi.stubEnv("RALPH_CACHE", cache);
  vi.stubEnv("PATH", bin);

  await expect(install({ name: "@some/cli", version: "1.0.0" })).rejects.toThrow(
    /Cannot install @some\/cli@1\.0\.0.*no route/,
  );
  expect(readdirSync(join(cache, "agents"))).toEqual([]);
});

it.each([
  ['cat; echo " $RALPH_ROLE"; echo noise >&2', { kind: "answered", text: "Prompt judge\n" }],
  ["echo 'rate limit'", { kind: "answered", text: "rate limit\n" }],
  ["echo busy >&2; exit 75", { kind: "transient", reason: expect.stringContaining("busy") }],
  ["echo 'rate limit'; exit 1", { kind: "failed", reason: expect.stringContaining("exit code 1") }],
  ["no-such-agent", { kind: "failed", reason: expect.stringMatching(/no-such-agent.*\n.*PATH/) }],
  ["sleep 60", { kind: "killed", reason: "timed out after 1 s" }],
])("reads the ending of the command %j", async (command, reply) => {
  const root = scratch();
  mkdirSync(foldersUnder(root).checkout);
  const { signal } = new AbortController();
  const place = {
    env: { PATH: process.env.PATH },
    run: (confined) => noSandbox.run({ ...confined, root, signal }),
  };
  const agent = chooseAgent({ agent: "command", "agent-command": command });

  const timeoutMs = reply.kind === "killed" ? 1000 : 60_000;
  const call = { prompt: "Prompt", env: { RALPH_ROLE: "judge" }, timeoutMs };

  expect(await agent.call(call, place)).toEqual(reply);
});
