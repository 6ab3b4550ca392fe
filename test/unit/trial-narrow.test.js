import { expect, it } from "vitest";
import { narrowed } from "../../src/cli/trial/narrow.ts";
import { folderOf } from "../support/folder.js";

const PATH = 'PATH="$PWD/node_modules/.bin:$PATH"';
const scripts = (all) => JSON.stringify({ scripts: all });
const root = folderOf({
  "package.json": scripts({ test: "eslint . && npm run unit", unit: "mocha -r test/env test/" }),
  "web/package.json": scripts({ test: "vitest run", loop: "npm run loop" }),
  "test/env.js": "",
  "tests/test_a.py": "",
});

it.each([
  ["npm test", ["test/a b.js", "test/a.json"], `${PATH} mocha -r test/env 'test/a b.js'`],
  [
    "cd web && pnpm test",
    ["web/a.test.ts", "test/a.js"],
    `cd 'web' && ${PATH} vitest run a.test.ts`,
  ],
  ["npx vitest run", ["test/a.js"], `${PATH} vitest run test/a.js`],
  ["node --test 'test/*.js'", ["test/a.js"], "node --test test/a.js"],
  ["python -m pytest -q tests", ["tests/test_a.py"], "python -m pytest -q tests/test_a.py"],
  ["go test ./...", ["a_test.go", "b/b_test.go", "b/c_test.go"], "go test ./. ./b"],
  ["cargo test", ["src/a.rs", "tests/b.rs"], "cargo test --lib --test=b"],
  ["npm test", ["test/a.json"], undefined],
  ["cd web && npm run loop", ["web/a.test.ts"], undefined],
  ["make test", ["test/a.js"], undefined],
])("narrows `%s` to %j", async (command, files, expected) => {
  expect(await narrowed(command, files, root)).toBe(expected);
});
