import { it } from "vitest";
import { expectSameOutcome, FAULTS, runWithoutFault } from "../system/faults.js";

it.each(Object.keys(FAULTS))(
  "ends the same when any one request %s",
  { timeout: 3_600_000 },
  async (fault) => {
    const { expected, targets } = await runWithoutFault();

    await expectSameOutcome(
      targets.map((target) => ({ fault, target })),
      expected,
    );
  },
);
