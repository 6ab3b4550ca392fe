// One call of a real CLI, in this process and with no sandbox.
import { onTestFinished, vi } from "vitest";
import { modelAgent } from "../../src/agents/model-agent.ts";
import { accountOf } from "../../src/agents/providers/account.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { foldersUnder, noSandbox } from "../../src/sandbox/sandbox.ts";
import { CACHE } from "../support/build.js";
import { createRepository, scratch } from "../support/machine.js";
import { MODEL_KEY, startModel } from "../support/model.js";
import { FILES } from "../support/slug.js";
import { node24 } from "./agent-clis.js";

/** The pinned versions exit 1 after an API error. Other versions and modes exit 0. */
function placeWhereAllExitZero() {
  const root = scratch();
  const folders = foldersUnder(root);
  createRepository(folders.checkout, FILES);
  const { signal } = new AbortController();

  async function run(command) {
    const argv = command.argv.map((word) => (word === process.execPath ? node24() : word));
    return { ...(await noSandbox.run({ ...command, argv, root, signal })), exitCode: 0 };
  }
  return { inside: folders, outside: folders, env: { PATH: process.env.PATH, HOME: root }, run };
}

/** `through` puts a stand-in before the model, and gives the settings that lead to it. */
export async function callOnce({ agent, adapter }, script, { through, ...more } = {}) {
  const place = placeWhereAllExitZero();
  const model = await startModel(script(place.inside.checkout));
  onTestFinished(model.stop);
  vi.stubEnv("RALPH_CACHE", CACHE);

  const settings = { "api-key": MODEL_KEY, "base-url": model.url, ...(await through?.(model)) };
  const onAnyNode = { ...adapter, package: { ...adapter.package, node: undefined } };
  const cli = modelAgent(agent, onAnyNode, accountOf(settings, new Secrets()));
  const call = {
    prompt: "You are the worker in Ralph",
    env: {},
    skills: [],
    prices: {},
    timeoutMs: 120_000,
    silenceMs: 120_000,
    budget: { isSpent: () => false, charge: async () => {} },
    onActivity: () => {},
    ...more,
  };
  return cli.call(call, place);
}
