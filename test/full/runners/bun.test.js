import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const MANIFEST = { "package.json": JSON.stringify({ scripts: { test: "bun test" } }) };

it.each(["bun test", "bun run test", "GITHUB_ACTIONS=true bun test"])(
  "names the tests of %s",
  async (command) => {
    const { code, output, tests } = await check(command, {
      ...MANIFEST,
      "a.test.ts": `import { describe, test } from "bun:test";
        describe("sum", () => describe("small", () => {
          test("adds <1>", () => {});
          test("carries", () => { throw new Error("lost the carry"); }, { retry: 2 });
        }));
        test.skip("off", () => {});`,
      "broken.test.ts": `import "./nowhere";`,
    });

    expect(tests, output).toEqual([
      "a.test.ts | off | skipped",
      "a.test.ts | sum > small > adds <1> | passed",
      "a.test.ts | sum > small > carries | failed",
      "broken.test.ts | * | failed",
    ]);
    expect(output).toContain("lost the carry");
    expect(code).toBe(1);
  },
);

it("takes a pass on a retry for one flaky test", async () => {
  const test = `let runs = 0; test("wavers", () => expect(++runs).toBe(2), { retry: 2 });`;

  expect((await check("bun test", { "a.test.ts": test })).tests).toEqual([
    "a.test.ts | wavers | flaky",
  ]);
});

it("fails an early exit", async () => {
  const { code, tests } = await check("bun test", { "a.test.ts": "process.exit(0);" });

  expect({ code, tests }).toEqual({ code: 0, tests: ["a.test.ts | * | failed"] });
});
