// The main job with no config, for each runner: plan, test, code, check, commit.
import { expect } from "vitest";
import { answer, write } from "../support/agent.js";
import { startProject } from "../support/project.js";
import { CARGO_TOML, GO, manifest, PACKAGES, showTools } from "./gauntlet/grounds.js";

/** A package that leads to Ralph's own copy of a runner, so that no registry is needed. */
function forwarder(name) {
  return {
    [`vendor/${name}/package.json`]: JSON.stringify({ name, version: "1.0.0", bin: "run.sh" }),
    [`vendor/${name}/index.js`]: `module.exports = require("${PACKAGES}/${name}");\n`,
    [`vendor/${name}/run.sh`]: `#!/bin/sh\nexec ${PACKAGES}/.bin/${name} "$@"\n`,
  };
}

/** `test(name, actual, expected)` gives a test in the runner's words. */
function nodeProject(runner, script, header, test) {
  const file = (...parts) => `${header}\nconst sums = require("../sums.js");\n${test(...parts)}\n`;
  const devDependencies = runner ? { [runner]: `file:vendor/${runner}` } : {};
  const zero = "exports.zero = () => 0;\n";
  return {
    files: {
      ...(runner && forwarder(runner)),
      ".npmrc": "audit=false\n",
      "package.json": manifest({ scripts: { test: script }, devDependencies }),
      "sums.js": zero,
      "test/zero.test.js": file("is zero", "sums.zero()", 0),
    },
    tests: { "test/add.test.js": file("adds", "sums.add(1, 2)", 3) },
    check: "npm test",
    code: { "sums.js": `${zero}exports.add = (a, b) => a + b;\n` },
    names: ["test/add.test.js > adds", "test/zero.test.js > is zero"],
  };
}

export const asserting = (name, a, b) =>
  `it("${name}", () => require("assert").equal(${a}, ${b}));`;
const expecting = (name, a, b) => `it("${name}", () => expect(${a}).toBe(${b}));`;
const taping = (name, a, b) => `tape("${name}", async (t) => t.equal(${a}, ${b}));`;

const RUST_ZERO = `/// \`\`\`
/// assert_eq!(sums::zero(), 0);
/// \`\`\`
pub fn zero() -> u8 { 0 }

#[cfg(test)]
mod tests {
    #[test]
    fn is_zero() { assert_eq!(super::zero(), 0); }
}
`;

export const RUNNERS = {
  "node:test": nodeProject("", "node --test", 'const { it } = require("node:test");', asserting),
  vitest: nodeProject("vitest", "vitest run --globals", "", expecting),
  jest: nodeProject("jest", "jest", "", expecting),
  mocha: nodeProject("mocha", "mocha", "", asserting),
  tape: nodeProject("tape", "tape test/*.js", 'const tape = require("tape");', taping),
  pytest: {
    files: {
      "pyproject.toml": '[project]\nname = "sums"\nversion = "1"\n',
      "src/sums.py": "ZERO = 0\n",
      "tests/test_zero.py": "import sums\n\ndef test_zero():\n    assert sums.ZERO == 0\n",
    },
    tests: {
      "tests/test_add.py": "from sums import add\n\ndef test_adds():\n    assert add(1, 2) == 3\n",
    },
    check: "PYTHONPATH=src python3 -m pytest tests/test_add.py",
    code: { "src/sums.py": "from operator import add\n\nZERO = 0\n" },
    names: ["tests/test_add.py > test_adds", "tests/test_zero.py > test_zero"],
  },
  "go test": {
    files: {
      "go.mod": GO.files["go.mod"],
      "sums/zero.go": "package sums\n",
      "sums/zero_test.go": 'package sums\n\nimport "testing"\n\nfunc TestZero(t *testing.T) {}\n',
    },
    tests: { "sums/add_test.go": GO.files["add_test.go"] },
    check: "go test ./... -run TestAdds",
    code: { "sums/add.go": GO.files["add.go"].replace("0", "a + b") },
    names: ["sums > TestAdds", "sums > TestZero"],
  },
  "cargo test": {
    files: { "Cargo.toml": CARGO_TOML, "src/lib.rs": RUST_ZERO },
    tests: { "tests/add.rs": "#[test]\nfn adds() { assert_eq!(sums::add(1, 2), 3); }\n" },
    check: "cargo test --test add",
    code: { "src/lib.rs": `pub fn add(a: u8, b: u8) -> u8 { a + b }\n\n${RUST_ZERO}` },
    names: [
      "src/lib.rs > doc > src/lib.rs > zero",
      "src/lib.rs > tests > is_zero",
      "tests/add.rs > adds",
    ],
  },
};

export function projectFor({ files, tests, check }, worker, config) {
  const task = { id: "add", title: "Add two numbers", success_criteria: ["1 and 2 make 3"] };
  const project = startProject({
    files,
    config,
    issue: "# Add two numbers\n",
    agent: { planner: answer({ tasks: [task] }), tester: write(tests) + answer({ check }), worker },
  });
  showTools(project);
  return project;
}

/** The tests that the repository's own check showed passing on the slice. */
function passedOnSlice(project) {
  const digest = project.state().slices[0].evidence;
  const { checks } = JSON.parse(project.stored(`evidence/${digest}.json`));
  const { tests } = checks.find(({ name }) => name === "test").observed;
  return tests
    .filter(({ status }) => status === "passed")
    .map(({ file, name }) => `${file} > ${name}`);
}

export async function expectProvenByName(runner) {
  const setting = RUNNERS[runner];
  const project = projectFor(setting, write(setting.code));

  const result = await project.run();

  expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 1 }]);
  expect(result.outcome).toBe("accepted");
  expect(passedOnSlice(project).sort()).toEqual(setting.names);
  expect(project.git("diff", "--name-only", "HEAD", result.head).split("\n")).toEqual(
    Object.keys({ ...setting.code, ...setting.tests }).sort(),
  );
}

/** These run on every change, and the other runners at night. */
export const MAIN_RUNNERS = ["node:test", "pytest"];
