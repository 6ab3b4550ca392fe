import { expect, it } from "vitest";
import { check } from "./check.js";

const LEAVES = { "lib.mjs": "process.exit(0);" };

it.each([
  ["node test.mjs", { ...LEAVES, "test.mjs": 'import "./lib.mjs";' }, 1],
  [`node -e 'import("./lib.mjs")'`, LEAVES, 1],
  ["node cli.mjs", { ...LEAVES, "cli.mjs": 'import "./lib.mjs";' }, 0],
  ["node test.js", { "test.js": "process.exit(0);" }, 0],
  ["node -e 'process.exit(0)'", {}, 0],
  ["node test.js", { "test.js": "process.exitCode = 3;" }, 3],
  [
    "node test.js",
    { "test.js": 'process.on("uncaughtException", () => {}); throw new Error();' },
    0,
  ],
])(
  "lets a test script choose its exit code, and not the code under test: %s (case %#)",
  async (command, files, code) => {
    expect((await check(command, files)).code).toBe(code);
  },
);

it("keeps node:assert as it is, and lets tests build on it", async () => {
  const script = `"use strict";
    const assert = require("node:assert");
    const { equal } = assert;
    const own = Object.create(assert);
    assert.equal = own.equal = assert.extra = () => {};
    console.log(assert.equal === equal, own.equal === equal, own.equal === assert.extra);`;

  expect((await check("node a.js", { "a.js": script })).output).toBe("true false true\n");
});
