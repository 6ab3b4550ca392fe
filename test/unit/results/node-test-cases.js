import { expect, it } from "vitest";
import { check } from "./check.js";

const suite = (body) => `const { test, describe, before } = require("node:test");\n${body}`;
const ONE = { "test/a.test.js": suite(`test("adds", () => {});`) };

/** What must hold for node:test on every version of Node. `env` chooses the version. */
export function nodeTestCases(env) {
  it("names nested tests, and keeps the output and the exit code", async () => {
    const files = {
      "test/a.test.js": suite(`
        describe("sum", () => {
          test("adds", () => {});
          test("adds", () => {});
          test("carries", () => { throw new Error("lost the carry"); });
        });
        test("outer", async (t) => { await t.test("inner", () => {}); });
        test("skipped", { skip: true }, () => {});
        test("skips itself", (t) => t.skip(""));
        test("to do", { todo: true }, () => { throw new Error(); });
        test("reads " + __filename, () => {});`),
      "test/b.test.mjs": `import test from "node:test"; await 0; test("module", () => {});`,
    };
    const { code, output, tests } = await check("node --test", files, env);

    expect(tests).toEqual([
      "test/a.test.js | outer > inner | passed",
      "test/a.test.js | outer | passed",
      "test/a.test.js | reads test/a.test.js | passed",
      "test/a.test.js | skipped | skipped",
      "test/a.test.js | skips itself | skipped",
      "test/a.test.js | sum > adds | passed",
      "test/a.test.js | sum > adds | passed",
      "test/a.test.js | sum > carries | failed",
      "test/a.test.js | to do | skipped",
      "test/b.test.mjs | module | passed",
    ]);
    expect(output).toContain("lost the carry");
    expect(code).toBe(1);
  });

  it("fails the files that do not load, exit early or are killed", async () => {
    const files = {
      "test/exits-at-load.js": `process.exit(0);`,
      "test/exits-in-test.js": suite(`test("t", () => process.exit(0));`),
      "test/killed.js": suite(`test("t", () => process.kill(process.pid, "SIGKILL"));`),
      "test/missing.mjs": `import "./nowhere.mjs";`,
      "test/throws-late.js": suite(`test("t", () => { setTimeout(() => { throw 1; }, 20); });`),
    };
    const { tests } = await check("node --test", files, env);

    expect(tests).toEqual([
      "test/exits-at-load.js | * | failed",
      "test/exits-in-test.js | * | failed",
      "test/killed.js | * | failed",
      "test/missing.mjs | * | failed",
      "test/throws-late.js | * | failed",
      "test/throws-late.js | t | passed",
    ]);
  });

  it.each(["", "--test-reporter=dot", "--experimental-test-coverage"])(
    "counts a file without tests neither way: node --test %s",
    async (flag) => {
      const files = {
        ...ONE,
        "test/fixtures.js": `module.exports = {};`,
        "test/hooks.js": suite(`before(() => {});`),
      };

      expect(await check(`node --test ${flag}`, files, env)).toMatchObject({
        code: 0,
        tests: ["test/a.test.js | adds | passed"],
      });
    },
  );

  it.each([
    "node test/a.test.js",
    "node --test --test-force-exit",
    "node run.js",
    "NODE_OPTIONS=--no-warnings node --test",
    `node --test --test-reporter=junit > "$RALPH_RESULTS/report.xml"`,
    `node --test --test-reporter=tap | tee "$RALPH_RESULTS/report.tap"`,
  ])("counts a test once: %s", async (command) => {
    const files = {
      "run.js": `require("node:test").run({ files: ["test/a.test.js"] }).resume();`,
      "test/a.test.js": suite(`describe("sum", () => test("adds", () => {}));`),
      "test/fixtures.js": "",
    };
    const { tests } = await check(command, files, env);

    expect(tests).toEqual(["test/a.test.js | sum > adds | passed"]);
  });

  it("follows a file whose first test is filtered out", async () => {
    const files = { "test/a.js": suite(`test("other", () => {}); test("adds", () => {});`) };
    const { tests } = await check("node --test --test-name-pattern=adds", files, env);

    expect(tests.filter((line) => !line.endsWith("skipped"))).toEqual([
      "test/a.js | adds | passed",
    ]);
  });

  it("gives no pass when no test runs", async () => {
    const filtered = await check("node --test --test-name-pattern=other", ONE, env);

    expect(filtered.tests.filter((line) => !line.endsWith("skipped"))).toEqual([]);
    expect((await check("node --test", {}, env)).tests).toEqual([]);
  });

  it("leaves alone a runner that a test starts", async () => {
    const files = {
      "fixture.js": suite(`test("inner", () => { throw new Error(); });`),
      "test/a.test.js": suite(`
        test("calls", () => require("node:test").run({ files: ["fixture.js"] }).toArray());
        test("spawns", () => {
          const { NODE_TEST_CONTEXT, ...env } = process.env;
          const args = ["--test", "--test-reporter=tap", "fixture.js"];
          const run = require("child_process").spawnSync("node", args, { env, stdio: "inherit" });
          require("assert").equal(run.status, 1);
        });`),
    };

    expect(await check("node test/a.test.js", files, env)).toMatchObject({
      code: 0,
      tests: ["test/a.test.js | calls | passed", "test/a.test.js | spawns | passed"],
    });
  });
}
