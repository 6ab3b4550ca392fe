// The built product and the real CLIs, through the gateway, to a server that is no stand-in.
// Its model is too weak to solve anything, so each run must fail, and say truly why.
import { expect, it } from "vitest";
import { startProject } from "../support/project.js";
import { FILES, listing, TASKS, TESTS } from "../support/slug.js";
import { CLIS, node24 } from "../system/agent-clis.js";
import { MODEL, startLlama } from "./llama-server.js";

const LISTED_TASK = {
  files: { ...FILES, "test/normalize.test.js": TESTS.normalize },
  issue: listing({ ...TASKS.normalize, check: "node --test test/normalize.test.js" }),
};

/** As a person with a local model runs it: with an address and a price, and no key. */
async function run(agent, server, { config, ...repo } = {}) {
  const checks = { test: "node --test test/exports.test.js" };
  const prices = { [MODEL]: { input: 0, cached: 0, output: 0 } };
  const project = startProject({ ...repo, config: JSON.stringify({ checks, prices, ...config }) });
  const flags = ["--agent", agent, "--model", MODEL, "--base-url", server.url];
  const { code, stdout, stderr } = await project.ralph(
    ["run", project.issueFile, "--json", "--sandbox", "bubblewrap", ...flags],
    { node: node24() },
  ).done;
  if (!stdout) throw new Error(`ralph printed no JSON. It said: ${stderr}`);
  return { result: { ...JSON.parse(stdout), code }, stderr, project };
}

function tokensOf(attempts) {
  const sum = (kind) => attempts.reduce((total, { tokens }) => total + tokens[kind], 0);
  return { input: sum("input"), cached: sum("cached"), output: sum("output") };
}

function expectNothingAccepted({ result, project }) {
  expect(result.head).toBeNull();
  expect(project.state().slices).toEqual([]);
  expect(project.hasBranch()).toBe(false);
  expect(project.git("status", "--porcelain")).toBe("");
}

it("gives up on a planner that writes no plan, and counts tokens as the server does", async () => {
  const server = await startLlama();
  const prices = { [MODEL]: { input: 2, cached: 1, output: 10 } };

  const ran = await run("pi", server, { config: { prices } });

  expect(ran.result, ran.stderr).toMatchObject({ outcome: "failed", code: 1, tasks: [] });
  expect(ran.result.reason).toMatch(/^The planner gave no usable plan in 3 tries/);
  expectNothingAccepted(ran);

  const { attempts } = ran.project.state();
  const failure = { role: "planner", result: "failed", model: MODEL };
  expect(attempts).toMatchObject([failure, failure, failure]);
  const counted = await server.tokens();
  expect(tokensOf(attempts)).toEqual(counted);
  // The later tries start as the first did, so all three kinds are compared.
  expect(Math.min(...Object.values(counted))).toBeGreaterThan(0);
  const usd = (counted.input * 2 + counted.cached + counted.output * 10) / 1e6;
  expect(ran.result.usd).toBeCloseTo(usd, 9);
});

it("fails a task whose worker only talks, and names the check", async () => {
  const server = await startLlama();

  const ran = await run("pi", server, { ...LISTED_TASK, config: { budget: { attempts: 1 } } });

  expect(ran.result, ran.stderr).toMatchObject({
    outcome: "failed",
    code: 1,
    usd: 0,
    tasks: [{ id: "normalize", status: "failed", attempts: 1 }],
  });
  expect(ran.result.reason).toMatch(/Gave up after 1 attempt.*normalize.test.js > joins words/);
  expect(ran.result.report).not.toContain("The cost is an estimate");
  expectNothingAccepted(ran);
  expect(tokensOf(ran.project.state().attempts)).toEqual(await server.tokens());
});

it.each(CLIS)("says that the context is too small for $agent", async ({ agent }) => {
  const server = await startLlama({ context: 512 });

  const ran = await run(agent, server);

  expect(ran.result, ran.stderr).toMatchObject({ outcome: "error", code: 2, usd: 0 });
  expect(ran.result.reason).toContain("exceeds the available context size (512 tokens)");
  expect(ran.result.reason).toContain("Use a model with a larger context.");
  expectNothingAccepted(ran);
});
