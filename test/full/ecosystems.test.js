import { describe, expect, it } from "vitest";
import { write } from "../support/agent.js";
import {
  asserting,
  expectProvenByName,
  MAIN_RUNNERS,
  projectFor,
  RUNNERS,
} from "../system/ecosystems.js";
import { manifest } from "../system/gauntlet/grounds.js";

const OTHER_RUNNERS = Object.keys(RUNNERS).filter((runner) => !MAIN_RUNNERS.includes(runner));

it.each(OTHER_RUNNERS)("proves a change by name with %s", (runner) => expectProvenByName(runner));

const WORKSPACES = {
  files: {
    ".npmrc": "audit=false\n",
    "package.json": manifest({ workspaces: ["packages/*"], scripts: { test: "npm test -w app" } }),
    "packages/sums/package.json": '{ "name": "@my/sums", "version": "1.0.0" }',
    "packages/sums/index.js": "exports.zero = 0;\n",
    "packages/app/package.json": manifest({ name: "app", dependencies: { "@my/sums": "*" } }),
    "packages/app/test/zero.test.js": `const { it } = require("node:test");
${asserting("is zero", 'require("@my/sums").zero', 0)}`,
  },
  tests: {
    "packages/app/test/add.test.js": `const { it } = require("node:test");
${asserting("adds", 'require("@my/sums").add(1, 2)', 3)}`,
  },
  check: "npm test",
  code: { "packages/sums/index.js": "exports.zero = 0;\nexports.add = (a, b) => a + b;\n" },
};

// What pip writes for an editable install: the absolute path of the checkout in which it ran.
const EDITABLE = `python3 -m venv --without-pip --system-site-packages "$HOME/.venv" &&
  echo "$PWD/src" > "$("$HOME/.venv/bin/python" -c 'import site; print(site.getsitepackages()[0])')/sums.pth"`;

describe("the code that runs is the candidate's, not the one that setup saw", () => {
  const cases = {
    "npm workspaces": [WORKSPACES, ["zero = 0", "zero = 1"], "zero.test.js > is zero"],
    "an editable install": [
      { ...RUNNERS.pytest, check: "python3 -m pytest tests/test_add.py" },
      ["ZERO = 0", "ZERO = 1"],
      "test_zero.py > test_zero",
      JSON.stringify({ setup: EDITABLE, checks: { test: "python3 -m pytest" } }),
    ],
    "a cached cargo build": [RUNNERS["cargo test"], ["{ 0 }", "{ 1 }"], "tests > is_zero"],
  };

  it.each(Object.entries(cases))("in %s", async (_name, [setting, edit, broken, config]) => {
    const [[path, code]] = Object.entries(setting.code);
    // With an old date, a build that trusts dates would not see the change.
    const breaks = `${write({ [path]: code.replace(...edit) })}touch -d 2001-01-01 ${path}`;
    const project = projectFor(setting, [breaks, write(setting.code)], config);

    const result = await project.run();

    expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
    expect(result.outcome).toBe("accepted");
    expect(project.prompt("worker", "add", 2)).toMatch(new RegExp(`Failed: .*${broken}`));
  });
});
