import { expect, it, vi } from "vitest";
import { modelFor } from "../../../src/loop/agents/models.ts";
import { outlast } from "../../../src/loop/agents/outage.ts";

const MINUTE = 60_000;
const clock = vi.hoisted(() => ({ now: 0, waits: [] }));

vi.mock("node:timers/promises", () => ({
  async setTimeout(ms) {
    clock.now += ms;
    clock.waits.push(ms);
  },
}));

function duringOutage(ms, fault = {}) {
  Object.assign(clock, { now: 0, waits: [] });
  const said = [];
  const journal = { say: (line) => said.push(line) };
  const budget = { timeLeft: () => 120 * MINUTE - clock.now };
  const call = async () =>
    clock.now < ms ? { kind: "transient", reason: "Overloaded.", ...fault } : { kind: "answered" };
  return { said, reply: outlast(call, { journal, budget }) };
}

it("outlasts half an hour, with waits that grow, differ and are announced", async () => {
  const { said, reply } = duringOutage(30 * MINUTE);

  expect(await reply).toEqual({ kind: "answered" });
  expect(clock.waits[0]).toBeLessThanOrEqual(1000);
  expect(Math.min(...clock.waits.slice(6))).toBeGreaterThanOrEqual(MINUTE / 2);
  expect(Math.max(...clock.waits)).toBeLessThanOrEqual(MINUTE);
  expect(new Set(clock.waits).size).toBe(clock.waits.length);
  expect(said).toHaveLength(clock.waits.length);
  expect(said.at(-1)).toMatch(/^Waiting \d+ s after a transient error.*Overloaded/);
});

it("waits as long as the provider asks", async () => {
  await duringOutage(MINUTE, { retryAfterMs: 5 * MINUTE }).reply;

  expect(clock.waits).toEqual([5 * MINUTE]);
});

it("pauses the run just before its time is spent", async () => {
  await expect(duringOutage(Infinity).reply).rejects.toMatchObject({
    ending: { outcome: "paused" },
    message: expect.stringMatching(/time budget.*Overloaded/),
  });
  expect(clock.now / MINUTE).toBeGreaterThan(118);
  expect(clock.now / MINUTE).toBeLessThan(120);
});

it("pauses at once when the provider asks for more time than is left", async () => {
  const { reply } = duringOutage(MINUTE, { retryAfterMs: 180 * MINUTE });

  await expect(reply).rejects.toMatchObject({ ending: { outcome: "paused" } });
  expect(clock.waits).toEqual([]);
});

const failed = { result: "failed" };

it.each([
  [[], "cheap"],
  [[failed], "middling"],
  [[failed, failed, failed, failed], "strong"],
  [[{ result: "interrupted" }, { result: "passed" }, { ...failed, isFree: true }], "cheap"],
])("after the attempts %j, asks the %s model", (attempts, model) => {
  expect(modelFor(["cheap", "middling", "strong"], attempts)).toBe(model);
});
