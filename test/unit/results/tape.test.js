import { expect, it } from "vitest";
import { check } from "./check.js";

const suite = (body) => `const test = require("tape");\n${body}`;
const ADDS = suite(`test("adds", (t) => { t.pass(); t.end(); });`);

it("names tape's tests, not their assertions", async () => {
  const { code, output, tests } = await check("tape 'test/*.*js'", {
    "test/a.js": suite(`
      test("carries", (t) => { t.pass(); t.fail("lost the carry"); t.end(); });
      test("outer", (t) => { t.comment("note"); t.test("inner", async (s) => s.pass()); });
      test("short of its plan", (t) => { t.plan(2); t.pass(); t.end(); });
      test.skip("skipped", () => {});
      test("to do", { todo: true }, (t) => { t.fail(); t.end(); });`),
    "test/b.mjs": `import test from "tape"; test("module", async (t) => t.pass());`,
    "test/fixtures.js": `module.exports = {};`,
  });

  expect(tests).toEqual([
    "test/a.js | carries | failed",
    "test/a.js | outer > inner | passed",
    "test/a.js | outer | passed",
    "test/a.js | short of its plan | failed",
    "test/a.js | skipped | skipped",
    "test/a.js | to do | skipped",
    "test/b.mjs | module | passed",
  ]);
  expect(output).toContain("not ok 2 lost the carry");
  expect(code).toBe(1);
});

it.each([
  ["does not load", `require("./nowhere");`],
  ["exits as it loads", `process.exit(0);`],
  ["exits in a test", suite(`test("t", (t) => { t.pass(); process.exit(0); });`)],
  ["throws in a test", suite(`test("t", (t) => { t.pass(); throw new Error(); });`)],
])("fails a tape file that %s", async (_how, text) => {
  const { tests } = await check("tape b.js", { "b.js": text });

  expect(tests).toEqual(["b.js | * | failed"]);
});

it("fails a tape test that never ends", async () => {
  const { tests } = await check("tape b.js", { "b.js": suite(`test("t", (t) => t.pass());`) });

  expect(tests).toEqual(["b.js | t | failed"]);
});

it.each(["node a.js", "tape a.js | cat"])("counts a test once: %s", async (command) => {
  expect((await check(command, { "a.js": ADDS })).tests).toEqual(["a.js | adds | passed"]);
});

it("follows tape through a wrapper that loads it, as nyc does", async () => {
  const { tests } = await check('node wrap.js "$(command -v tape)" a.js b.js', {
    "wrap.js": `process.argv.splice(1, 1); require("module").runMain();`,
    "a.js": `process.exit(0);`,
    "b.js": ADDS,
  });

  expect(tests).toEqual(["a.js | * | failed"]);
});

it("shows the tests that `only` turns off", async () => {
  const files = { "a.js": ADDS, "b.js": suite(`test.only("chosen", async (t) => t.pass());`) };

  expect((await check("tape a.js b.js", files)).tests).toEqual([
    "a.js | adds | skipped",
    "b.js | chosen | passed",
  ]);
});
