import { mkdirSync } from "node:fs";
import { vi } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { bubblewrap } from "../../src/sandbox/bubblewrap.ts";
import { cleanEnvironment } from "../../src/sandbox/environment.ts";
import { foldersUnder } from "../../src/sandbox/sandbox.ts";
import { systemView } from "../../src/sandbox/system-view.ts";
import { createRepository, scratch } from "../support/machine.js";

// Helpers exist only in the bundle, so the source is told where that is.
vi.mock("../../src/sandbox/sandbox.ts", async (original) => ({
  ...(await original()),
  HELPERS: `${process.env.RALPH_TEST_BUILD}/helpers`,
}));

/** A checkout in a real sandbox. */
export async function openPlace({ config = "", files = {}, closed = [] } = {}) {
  const root = scratch();
  const outside = foldersUnder(root);
  for (const folder of Object.values(outside)) mkdirSync(folder);
  createRepository(outside.checkout, files);

  const rules = readConfig(config);
  const sandbox = bubblewrap(rules, await systemView(closed, scratch()));
  const inside = sandbox.inside(root);
  const env = cleanEnvironment(inside, rules.env);
  const run = (command) => sandbox.run({ ...command, root, signal: new AbortController().signal });
  const sh = (script, options) =>
    run({ argv: ["sh", "-c", script], env, readable: [], timeoutMs: 150_000, ...options });
  return { inside, outside, env, run, sh };
}
