import { expect, it } from "vitest";
import { statsOf } from "../../src/report/stats.ts";
import { accepted, partial, stateWith, task } from "./report-states.js";

const costing = (state, usd, fields) =>
  stateWith({ ...state, spent: { usd, ms: usd * 1000, msThisRound: 0 }, ...fields });

it("charges the runs that failed to the tasks that were accepted", () => {
  const done = (id, fields) => task(id, id, { status: "verified", ...fields });
  const tasks = [
    done("a"),
    done("b"),
    done("b1", { partOf: "b" }),
    done("r", { origin: "repair" }),
  ];

  expect(statsOf([costing(accepted, 1, { tasks }), costing(partial, 5)])).toMatchObject({
    acceptedShare: 0.5,
    acceptedTasks: 2,
    usdPerAcceptedTask: 3,
    msPerAcceptedTask: 3000,
  });
});

it("gives no ratio where there is nothing to divide by", () => {
  expect(statsOf([])).toMatchObject({ runs: 0, acceptedShare: null });
  expect(statsOf([costing(partial, 5)])).toMatchObject({ usd: 5, usdPerAcceptedTask: null });
});

it("does not take the turns of a brainstorm for retries", () => {
  const brainstorm = { turns: [{ answer: "Yes" }, { answer: "No" }], confirmed: true };

  expect(statsOf([costing(accepted, 1, { brainstorm, round: 5 })]).retries).toBe(1);
});

it("does not take the rounds that nobody asked for as retries", () => {
  const unasked = [2, 4].map((round) => ({ cause: "ci", head: `head-${round}`, round }));

  expect(statsOf([costing(accepted, 1, { unasked, round: 4 })]).retries).toBe(1);
});

it("counts a reproduction's money, but not as a run that missed acceptance", () => {
  const reproduction = { text: "", commit: "", findings: [] };
  const fixed = costing(accepted, 1, { reproduction, round: 2 });
  const reproduced = costing(partial, 2, { reproduction, reproducing: true, round: 1 });

  expect(statsOf([fixed, reproduced])).toMatchObject({ acceptedShare: 1, usd: 3, retries: 0 });
});
