import { expect, it } from "vitest";
import { objectionToUnasked, unaskedRound } from "../../../src/contract/unasked.ts";
import { obey } from "../../../src/loop/lease/commands.ts";
import { run } from "./states.js";

const ended = (outcome) => ({ ending: { outcome, reason: "" } });
const ci = (head) => ({ kind: "keep-green", cause: "ci", head });

const accepted = (more) => run({ head: "one", ...ended("accepted"), ...more });

const BOT = { guest: true, bot: "renovate[bot]" };

it.each([
  ["an accepted run", {}, undefined],
  ["a run that is still under way", { ending: undefined }, "waits"],
  ["a partial run", ended("partial"), "waits"],
  ["a blocked run", ended("blocked"), "waits"],
  ["a person's pull request", { guest: true }, "person's"],
  ["a stopped run", { stopped: true }, "stopped"],
  ["a run whose money is spent", { usdCap: 2, spent: { usd: 2 } }, "$2.00 is spent"],
  ["a bot's update that Ralph failed to repair", { ...BOT, ...ended("failed") }, "waits"],
  ["that bot's next update", { ...BOT, ...ended("failed"), head: "old" }, undefined],
  ["that update after a pause", { ...BOT, ...ended("paused"), head: "old" }, "waits"],
])("decides on unasked work for %s", (_, more, reason) => {
  const objection = objectionToUnasked(accepted(more), ci("one"));

  expect(objection?.reason).toEqual(reason && expect.stringContaining(reason));
});

it("works once for a head and a cause, even after a person's retry", () => {
  const state = accepted();

  expect(obey(state, ci("one"))).toBeUndefined();
  obey(state, { kind: "retry" });

  expect(obey(state, ci("one"))).toContain("already");
  expect(obey(state, { ...ci("one"), cause: "conflicts" })).toBeUndefined();
  expect(state.updating).toBe(true);
});

it("stops after three rounds, and counts afresh once a person has asked", () => {
  const state = accepted();
  for (const head of ["one", "two", "three"]) expect(obey(state, ci(head))).toBeUndefined();

  expect(objectionToUnasked(state, ci("four"))).toMatchObject({ isLimit: true });
  obey(state, { kind: "update" });

  expect(unaskedRound(state)).toBeUndefined();
  expect(obey(state, ci("four"))).toBeUndefined();
  expect(unaskedRound(state)).toMatchObject({ cause: "ci", head: "four" });
});
