// RALPH_TEST_SEED and RALPH_TEST_RUNS make another search, or a longer one.
import { it } from "vitest";
import { expectPromisesKept, FIRST_FEW, SEED, scenarios } from "../../system/team/scenarios.js";

const RUNS = Number(process.env.RALPH_TEST_RUNS ?? 16);

it.each(scenarios(RUNS).slice(FIRST_FEW))(
  `keeps its promises in scenario %i of seed ${SEED}`,
  (_number, scenario) => expectPromisesKept(scenario),
);
