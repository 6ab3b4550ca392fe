import { it } from "vitest";
import { expectPromisesKept, FIRST_FEW, SEED, scenarios } from "./scenarios.js";

it.each(scenarios(FIRST_FEW))(
  `keeps its promises in scenario %i of seed ${SEED}`,
  (_number, scenario) => expectPromisesKept(scenario),
);
