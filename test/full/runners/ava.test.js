import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";
import { using } from "./install.js";

const ava = (body) => `const test = require("ava");\n${body}`;
const MANIFEST = { "package.json": JSON.stringify({ ava: { timeout: "5m" } }) };

it.each([
  ["ava@6.4.1", "ava"],
  ["ava@6.4.1", "ava --no-worker-threads --tap"],
])("names the tests of %s: %s", async (spec, command) => {
  const { code, output, tests } = await check(using(spec, command), {
    ...MANIFEST,
    "test/a.js": ava(`
      test("adds", (t) => t.pass());
      test("carries", (t) => t.fail());
      test.skip("off", (t) => t.pass());
      test.failing("known", (t) => t.fail());`),
    "test/broken.js": ava(`require("./nowhere"); test("t", (t) => t.pass());`),
    "test/exits.js": ava(`process.exit(0); test("t", (t) => t.pass());`),
  });

  expect(tests, output).toEqual([
    "test/a.js | adds | passed",
    "test/a.js | carries | failed",
    "test/a.js | known | skipped",
    "test/a.js | off | skipped",
    "test/broken.js | * | failed",
    "test/exits.js | * | failed",
  ]);
  expect(code).toBe(1);
});

it("gives a test the same name when its file runs alone", async () => {
  const files = { ...MANIFEST, "test/a.js": ava(`test("adds", (t) => t.pass());`) };

  expect(await check(using("ava@6.4.1", "ava test/a.js"), files)).toMatchObject({
    code: 0,
    tests: ["test/a.js | adds | passed"],
  });
});
