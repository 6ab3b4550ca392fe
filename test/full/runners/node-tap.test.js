import { describe, expect, it } from "vitest";
import { write } from "../../support/agent.js";
import { projectFor } from "../../system/ecosystems.js";
import { check } from "../../unit/results/check.js";
import { using } from "./install.js";

const tap = (body) => `const t = require("tap");\n${body}`;

const FILES = {
  "package.json": "{}",
  "test/a.js": tap(`
    t.test("sum", async (t) => {
      await t.test("adds", async (t) => t.equal(1, 1));
      await t.test("carries", async () => { throw new Error("lost the carry"); });
    });
    t.test("off", { skip: true }, async () => {});
    t.test("later", { todo: true }, async () => {});`),
  "test/bare.js": tap(`t.equal(1, 1); t.equal(2, 2);`),
  "test/bare-fails.js": tap(`t.equal(1, 1); t.error(new Error("at " + Date.now()));`),
  "test/broken.js": `require("./nowhere");\n${tap("t.pass();")}`,
  "test/throws.js": tap(`t.pass(); nowhere();`),
  "test/exits.js": tap(`t.pass(); process.exit(0); t.fail();`),
  "test/helper.js": "exports.one = 1;",
};

describe.each([
  ["tap@14.11.0", "tap --no-timeout test/*.js"],
  ["tap@16.3.10", "tap --no-timeout --no-check-coverage -R dot test/*.js"],
  ["tap@21.1.0", "tap run --timeout=0 --allow-empty-coverage --disable-coverage"],
])("%s", (spec, command) => {
  it("names tests, and the files that break", async () => {
    const { code, output, tests } = await check(using(spec, command), FILES);

    expect(tests, output).toEqual([
      "test/a.js | later | skipped",
      "test/a.js | off | skipped",
      "test/a.js | sum > adds | passed",
      "test/a.js | sum > carries | failed",
      "test/a.js | sum | failed",
      "test/bare-fails.js | (top level) | failed",
      "test/bare.js | (top level) | passed",
      "test/broken.js | * | failed",
      "test/exits.js | (top level) | passed",
      "test/exits.js | * | failed",
      "test/throws.js | * | failed",
    ]);
    expect(code).toBe(1);
  });

  it("gives the same names when they pass, and when Node runs the file", async () => {
    const files = {
      "package.json": "{}",
      "test/a.js": tap(`t.test("sum", async (t) => t.test("carries", async (t) => t.pass()));`),
    };
    const tests = ["test/a.js | sum > carries | passed", "test/a.js | sum | passed"];

    expect(await check(using(spec, command), files)).toMatchObject({ code: 0, tests });
    expect(await check(using(spec, "node test/a.js"), files)).toMatchObject({ code: 0, tests });
  });
});

it("accepts a change whose test is added to a file that passed", async () => {
  const zero = tap(`const sums = require("../sums.js");\nt.equal(sums.zero(), 0);\n`);
  const setup = "npm install --no-audit --no-fund --no-package-lock";
  const setting = {
    files: {
      ".gitignore": "node_modules\n",
      "package.json": JSON.stringify({ devDependencies: { tap: "16.3.10" } }),
      "sums.js": "exports.zero = () => 0;\n",
      "test/sums.js": zero,
    },
    tests: { "test/sums.js": `${zero}t.test("adds", async (t) => t.equal(sums.add(1, 2), 3));\n` },
    check: "node_modules/.bin/tap --no-coverage test/sums.js",
  };
  const code = { "sums.js": "exports.zero = () => 0;\nexports.add = (a, b) => a + b;\n" };
  const config = JSON.stringify({ setup, checks: { test: setting.check } });
  const project = projectFor(setting, write(code), config);

  const result = await project.run();

  expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 1 }]);
  expect(result.outcome).toBe("accepted");
});
