import { expect, it } from "vitest";
import { check } from "./check.js";

const PROJECT = { "package.json": JSON.stringify({ jest: { transform: {} } }) };

it("names jest's tests and the files that do not load", async () => {
  const { code, output, tests } = await check("jest --runInBand", {
    ...PROJECT,
    "a.test.js": `
      describe("sum", () => {
        test("adds", () => {});
        test("carries", () => { throw new Error("lost the carry"); });
      });
      test.skip("skipped", () => {});
      test.todo("to do");`,
    "broken.test.js": `require("./nowhere");`,
    "retries.test.js": `
      jest.retryTimes(1);
      let runs = 0;
      test("second time", () => expect(++runs).toBe(2));`,
  });

  expect(tests).toEqual([
    "a.test.js | skipped | skipped",
    "a.test.js | sum > adds | passed",
    "a.test.js | sum > carries | failed",
    "a.test.js | to do | skipped",
    "broken.test.js | * | failed",
    "retries.test.js | second time | flaky",
  ]);
  expect(output).toContain("lost the carry");
  expect(code).toBe(1);
});

it("fails the file that ends jest with exit code 0", async () => {
  const files = { ...PROJECT, "a.test.js": `test("t", () => process.exit(0));` };

  expect(await check("jest", files)).toMatchObject({ code: 0, tests: ["a.test.js | * | failed"] });
});

it.each([
  ["its command", "jest --reporters ./own.js", {}],
  ["its config", "jest", { reporters: ["./own.js"] }],
])("keeps a reporter that jest has from %s", async (_source, command, config) => {
  const { output, tests } = await check(command, {
    "package.json": JSON.stringify({ jest: { transform: {}, ...config } }),
    "own.js": `module.exports = class { onRunComplete() { console.log("own reporter"); } };`,
    "a.test.js": `test("adds", () => {});`,
  });

  expect(tests).toEqual(["a.test.js | adds | passed"]);
  expect(output).toBe("own reporter\n");
});

it("follows a jest that a script starts, and leaves alone what its tests start", async () => {
  const { code, tests } = await check("node script.js", {
    ...PROJECT,
    "script.js": `require("jest").run(["--runInBand"]);`,
    "fixture.js": `require("node:test")("inner", () => {});`,
    "a.test.js": `test("spawns", () => {
      require("child_process").execSync("node fixture.js", { stdio: "inherit" });
    });`,
  });

  expect(tests).toEqual(["a.test.js | spawns | passed"]);
  expect(code).toBe(0);
});

it("gives an empty list when jest may pass without tests", async () => {
  expect(await check("jest --passWithNoTests", PROJECT)).toMatchObject({ code: 0, tests: [] });
});
