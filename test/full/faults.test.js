import { describe, it } from "vitest";
import { expectSameOutcome, FAULTS, runWithoutFault, STORIES } from "../system/faults.js";

describe.each(Object.entries(STORIES))("after %s", (_, story) => {
  it.each(Object.keys(FAULTS))(
    "ends the same when any one request %s",
    { timeout: 3_600_000 },
    async (fault) => {
      const { expected, targets } = await runWithoutFault(story);

      await expectSameOutcome(
        story,
        targets.map((target) => ({ fault, target })),
        expected,
      );
    },
  );
});
