// `ralph run --update`. test/full/update.test.js has the variants.
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { codeOf, startAccepted, TEST_FILE, testsOf } from "../support/update.js";

it("merges the base with a conflict, and lands only a merge that keeps both sides", async () => {
  const run = await startAccepted();
  const base = run.moveBase({
    "calc.js": codeOf("add", "half"),
    [TEST_FILE]: testsOf("add", "half"),
  });

  const result = await run.update([
    write({ "calc.js": codeOf("add", "double") }),
    write({ "calc.js": codeOf("add", "half", "double") }) + answer({ summary: "Kept both." }),
  ]);

  expect(result).toMatchObject({ outcome: "accepted", code: 0 });
  expect(run.git("log", "-1", "--format=%P", "ralph/slug")).toBe(`${run.accepted} ${base}`);
  expect(run.state().base.commit).toBe(base);
  expect(run.later().map(({ role, result }) => `${role} ${result}`)).toEqual([
    "merger failed",
    "merger passed",
    "judge passed",
  ]);
  expect(run.later()[0].summary).toContain("halves");
  // Each side only added a test, so no agent had to touch that file.
  expect(`${run.file(TEST_FILE)}\n`).toBe(testsOf("add", "half", "double"));
  expect(result.report).toContain(
    "**The merger resolved conflicts** in `calc.js`. Both sides' new tests were kept in `test/calc.test.js`. “Kept both.”",
  );
  expect(await run.verify()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`merges the base at ${base.slice(0, 7)}`),
  });
});
