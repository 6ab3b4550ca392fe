// A seeded sample of the sweep in test/full/faults.test.js.
import fc from "fast-check";
import { it } from "vitest";
import { expectSameOutcome, FAULTS, runWithoutFault, STORIES } from "./faults.js";

it("ends the same after each kind of fault, at a request chosen by chance", async () => {
  const story = STORIES["a label"];
  const { expected, targets } = await runWithoutFault(story);
  const faults = Object.keys(FAULTS);
  const sample = { seed: 7, numRuns: faults.length, unbiased: true };
  const chosen = fc.sample(fc.constantFrom(...targets), sample);

  await expectSameOutcome(
    story,
    faults.map((fault, i) => ({ fault, target: chosen[i] })),
    expected,
  );
});
