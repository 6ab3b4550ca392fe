import { expect, it } from "vitest";
import { check } from "./check.js";

it("names vitest's tests and the files that break", async () => {
  const { code, output, tests } = await check("vitest run --globals --pool=threads", {
    "a.test.js": `
      describe("sum", () => {
        test("adds", () => {});
        test("carries", () => { throw new Error("lost the carry"); });
      });
      describe.skip("off", () => describe("deep", () => test("t", () => {})));
      describe.todo("later");
      test("skips itself", ({ skip }) => skip());
      test.todo("to do");
      let runs = 0;
      test("second time", { retry: 1 }, () => expect(++runs).toBe(2));`,
    "exits.test.js": `process.exit(0);`,
    "rejects.test.js": `test("t", () => { Promise.reject(new Error()); });`,
  });

  expect(tests).toEqual([
    "a.test.js | off > deep > t | skipped",
    "a.test.js | second time | flaky",
    "a.test.js | skips itself | skipped",
    "a.test.js | sum > adds | passed",
    "a.test.js | sum > carries | failed",
    "a.test.js | to do | skipped",
    "exits.test.js | * | failed",
    "rejects.test.js | * | failed",
    "rejects.test.js | t | passed",
  ]);
  expect(output).toContain("lost the carry");
  expect(code).toBe(1);
});

it("keeps the reporters that vitest's command names", async () => {
  const junit = `--reporter junit --outputFile.junit="$RALPH_RESULTS/report.xml"`;
  const { code, output, tests } = await check(`vitest --globals --reporter tap ${junit}`, {
    "a.test.js": `describe("sum", () => test("adds", () => {}));`,
  });

  expect(tests).toEqual(["a.test.js | sum > adds | passed"]);
  expect(output).toMatch(/^TAP version/);
  expect(code).toBe(0);
});

it("gives an empty list when vitest may pass without tests", async () => {
  expect(await check("vitest run --passWithNoTests")).toMatchObject({ code: 0, tests: [] });
});
