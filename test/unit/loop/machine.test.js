// The machine's promises, over random results, kills and guidance. They are checked against the
// simulation's own record of every test run. RALPH_TEST_SEED makes another search.
import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Simulation } from "./simulation.js";

const SEED = Number(process.env.RALPH_TEST_SEED ?? 11);
const RUNS = 2000;
const MODULUS = 2 ** 31 - 1;

const Scenario = fc.record({
  dice: fc.noBias(fc.integer({ min: 1, max: MODULUS - 1 })),
  ids: fc.subarray(["a", "b", "c"], { minLength: 1 }),
  parallel: fc.integer({ min: 1, max: 3 }),
  rules: fc.record({ attempts: fc.integer({ min: 1, max: 6 }), judge: fc.boolean() }),
  /** For each job: whether guidance comes first, and the step at which it is killed. */
  jobs: fc.array(
    fc.record({
      isGuided: fc.boolean(),
      killAt: fc.option(fc.integer({ min: 1, max: 15 }), { nil: undefined, freq: 2 }),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});

/** A Lehmer generator, since each run throws the dice hundreds of times. */
function diceOf(seed) {
  let last = seed;
  return () => {
    last = (last * 48_271) % MODULUS;
    return last / MODULUS;
  };
}

function expectWithinAttempts({ state, rules }) {
  const made = new Map();
  for (const { role, task, round, result } of state.attempts) {
    const root = state.tasks.find(({ id }) => id === task).partOf ?? task;
    const isCounted = role === "worker" || (role === "merger" && result !== "passed");
    const key = `${role} ${role === "worker" ? root : task} ${round}`;
    if (isCounted) made.set(key, (made.get(key) ?? 0) + 1);
  }
  // Each amendment of a held-back test gives one back.
  for (const { id, partOf = id, disputes } of state.tasks) {
    const refunds = disputes.filter(({ isHeldBack, amended }) => isHeldBack && amended);
    for (const key of refunds.map(({ round }) => `worker ${partOf} ${round}`)) {
      made.set(key, (made.get(key) ?? 0) - 1);
    }
  }
  assert.ok(Math.max(0, ...made.values()) <= rules.attempts, "Too many attempts");
}

function expectProven(simulation, { id }) {
  const { before, tree } = simulation.landings.findLast((landing) => landing.id === id);
  assert.match(simulation.historyOf(id, before).join(), /^false(,false){2,}$/);
  assert.match(simulation.historyOf(id, tree).join(), /^true(,true){2,}$/);
  assert.ok(simulation.approved.has(JSON.parse(tree)[`code ${id}`]), "The judge never saw it");
}

function expectAcceptable(simulation) {
  for (const { id, status, landed } of simulation.state.tasks) {
    if (status === "superseded" || status === "dropped") continue;
    assert.match(status, landed ? /verified/ : simulation.rules.judge ? /reviewed/ : /manual/);
    if (landed) assert.deepEqual(simulation.historyOf(id, simulation.lastPass), [true]);
  }
}

it(`never accepts an unproven test, always ends, and keeps to its attempts (seed ${SEED})`, async () => {
  const seen = new Set();

  async function keepsItsPromises({ dice, jobs, ...scenario }) {
    const simulation = new Simulation(scenario, diceOf(dice));
    for (const [i, { isGuided, killAt }] of [...jobs, {}].entries()) {
      if (isGuided && i > 0) simulation.guide();
      const ending = await simulation.job(killAt);
      const { tasks, attempts } = simulation.state;

      expectWithinAttempts(simulation);
      for (const task of tasks.filter(({ status }) => status === "verified"))
        expectProven(simulation, task);
      if (ending) assert.ok(tasks.every(({ status }) => status !== "pending"));
      if (["accepted", "no-change"].includes(ending?.outcome)) expectAcceptable(simulation);

      const words = [...tasks.map(({ status }) => status), ...attempts.map(({ role }) => role)];
      for (const word of [ending?.outcome ?? "killed", ...words]) seen.add(word);
    }
  }
  await fc.assert(fc.asyncProperty(Scenario, keepsItsPromises), { seed: SEED, numRuns: RUNS });

  // Otherwise the search could pass by never getting anywhere.
  expect([...seen].sort().join(" ")).toBe(
    "accepted blocked debugger dropped failed killed manual merger no-change partial pending planner " +
      "reviewed skipped superseded tester verified worker",
  );
});
