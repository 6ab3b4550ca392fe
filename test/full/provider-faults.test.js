// Every CLI against every kind of fault, and outages that last.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../support/machine.js";
import { isOf, passTo, serve, withFaults } from "../support/provider.js";
import { ANTHROPIC, OPENAI } from "../support/provider-faults.js";
import { callOnce } from "../system/agent-call.js";
import { CLIS, run } from "../system/agent-clis.js";

const MINUTE = 60_000;

describe.each(CLIS)("$agent, which exits 0 whatever happens,", (cli) => {
  const faults = cli.agent === "codex" ? OPENAI : ANTHROPIC;

  async function meet(fault, options) {
    const charges = [];
    const budget = { isSpent: () => false, charge: async ({ usd }) => void charges.push(usd) };
    const through = async () => ({ "base-url": (await serve(() => fault)).url });
    const reply = await callOnce(cli, () => ({}), { through, budget, ...options });
    return { ...reply, isFree: charges.length === 0 };
  }

  it.each([
    ["overloaded", "transient", true],
    ["failsInStream", "transient", true],
    ["closesEarly", "transient", true],
    ["closesInText", "transient", false],
    ["badRequest", "refused", true],
    ["declines", "refused", false],
  ])("meets %s", async (name, kind, isFree) => {
    expect(await meet(faults[name])).toMatchObject({ kind, isFree });
  });

  it("meets a stream that stalls", async () => {
    const reply = await meet(faults.stalls, { silenceMs: 300 });

    expect(reply).toMatchObject({ kind: "transient", isFree: true });
  });

  it("meets a spend limit", async () => {
    const reply = await meet(ANTHROPIC.spendLimit);

    expect(reply).toMatchObject({ kind: "failed", reason: expect.stringContaining("spend limit") });
  });
});

it("has claude end a command that outlasts its timeout, and answer", async () => {
  const worker = {
    tool: "Bash",
    input: { command: "sh -c 'sleep 1; exec sleep 500'", timeout: 1000 },
  };

  const reply = await callOnce(CLIS[0], () => ({ worker }));

  expect(reply).toEqual({ kind: "answered", text: expect.stringMatching(/timed out/i) });
});

/** The provider is down for the worker, until the product's clock has moved on by `ms`. */
function duringOutage(ms, config) {
  const clock = join(scratch(), "clock");
  writeFileSync(clock, "0");
  const waited = () => Number(readFileSync(clock, "utf8"));
  const kinds = [ANTHROPIC.overloaded, ANTHROPIC.failsAfterStart, ANTHROPIC.closesEarly];
  let count = 0;
  const isDown = (request) => isOf("worker", request) && waited() < ms;
  const through = withFaults((request) => isDown(request) && kinds[count++ % kinds.length]);
  const preload = join(import.meta.dirname, "../support/fake-clock.js");
  const env = { NODE_OPTIONS: `--import=${preload}`, FAKE_CLOCK: clock };
  return { waited, ran: run("claude", { through, env, config }) };
}

it("spends no attempt and no money on an outage of 30 minutes", async () => {
  const { waited, ran } = duringOutage(30 * MINUTE, "judge: false\nbudget: { attempts: 1 }");

  const { result, stderr, requests } = await ran;

  expect(waited()).toBeGreaterThanOrEqual(30 * MINUTE);
  expect(result, stderr).toMatchObject({
    outcome: "accepted",
    tasks: [{ attempts: 1 }],
    calls: 3,
    usd: expect.closeTo(requests.length * 0.003, 6),
  });
  expect(stderr).toMatch(/Waiting \d+ s after a transient error/);
});

it("pauses when an outage outlasts the time budget, and a retry goes on", async () => {
  const config = "judge: false\nbudget: { attempts: 1, time: 5m }";
  const { result, project, route } = await duringOutage(Infinity, config).ran;

  expect(result).toMatchObject({ outcome: "paused", tasks: [{ attempts: 0 }] });
  expect(result.report).toMatch(/does not allow Ralph to wait any longer\. The model provider/);

  const door = await serve((request) => passTo(route.model, request));
  const flags = ["--json", "--retry", "--base-url", door.url];
  const { stdout } = await project.ralph(["run", project.issueFile, ...flags]).done;

  expect(JSON.parse(stdout)).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
});

it("does not wait for a server that was never there", async () => {
  async function through() {
    const { url, close } = await serve(() => {});
    close();
    return { flags: ["--base-url", url], env: {} };
  }

  const { result } = await run("claude", { through });

  expect(result).toMatchObject({ outcome: "error", calls: 0 });
  expect(result.report).toMatch(/ECONNREFUSED.*that the server is running/s);
});
