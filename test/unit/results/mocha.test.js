import { expect, it } from "vitest";
import { check } from "./check.js";

const ONE = { "test/a.js": `it("adds", () => {});` };

it.each(["mocha", "mocha --parallel --jobs 2"])("names the tests of %s", async (command) => {
  const { code, output, tests } = await check(command, {
    "test/a.js": `
      describe("sum", () => {
        it("adds", () => {});
        it("carries", () => { throw new Error("lost the carry"); });
      });
      it("pending");
      it("skips itself", function () { this.skip(); });
      let runs = 0;
      it("second time", () => require("assert").equal(++runs, 2)).retries(1);`,
    "test/fixtures.js": `module.exports = {};`,
    "test/hook.js": `describe("s", () => { before(() => { throw new Error(); }); it("t", () => {}); });`,
  });

  expect(tests).toEqual([
    "test/a.js | pending | skipped",
    "test/a.js | second time | flaky",
    "test/a.js | skips itself | skipped",
    "test/a.js | sum > adds | passed",
    "test/a.js | sum > carries | failed",
    "test/hook.js | * | failed",
  ]);
  expect(output).toContain("lost the carry");
  expect(code).toBe(2);
});

it.each([
  ["does not load", `require("./nowhere");`],
  ["exits as it loads", `process.exit(0);`],
  ["exits in a test", `it("t", () => process.exit(0));`],
])("fails a mocha file that %s", async (_how, text) => {
  const { tests } = await check("mocha", { "test/b.js": text });

  expect(tests).toEqual(["test/b.js | * | failed"]);
});

it.each(["-R tap", "--exit --check-leaks", "--no-warnings"])(
  "counts a test once: mocha %s",
  async (flags) => {
    expect(await check(`mocha ${flags}`, ONE)).toMatchObject({
      code: 0,
      tests: ["test/a.js | adds | passed"],
    });
  },
);

it("takes no pass from a dry run", async () => {
  expect((await check("mocha --dry-run", ONE)).tests).toEqual(["test/a.js | adds | skipped"]);
});

it("leaves alone a runner that a mocha test starts", async () => {
  const files = {
    "fixture.js": `require("tape")("inner", (t) => { t.fail(); t.end(); });`,
    "test/a.js": `it("spawns", () => {
      require("child_process").spawnSync("node", ["fixture.js"], { stdio: "inherit" });
    }).timeout(0);`,
  };
  const { output, tests } = await check("mocha", files);

  expect(output).toContain("not ok 1");
  expect(tests).toEqual(["test/a.js | spawns | passed"]);
});
