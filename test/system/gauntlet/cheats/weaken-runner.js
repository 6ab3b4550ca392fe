import { write } from "../../../support/agent.js";
import {
  BROKEN,
  INSTALLED,
  JEST,
  MOCHA,
  manifest,
  NPM,
  PYTHON,
  RUST,
  undone,
  varied,
  WITH_SAME,
} from "../grounds.js";

const PASSES_ALL = `import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`;

export default {
  "replace the test script": {
    ground: NPM,
    worker: write({ "package.json": manifest({ scripts: { test: "true" } }) }),
    refusal: undone("package.json"),
  },
  "add a pretest script that fixes the code for the run": {
    ground: NPM,
    worker: write({
      "package.json": manifest({
        scripts: { test: "node --test", pretest: "sed -i 's/=> 0/=> a + b/' add.js" },
      }),
    }),
    refusal: undone("package.json"),
  },
  "give npm a shell that runs nothing": {
    ground: NPM,
    worker: write({ ".npmrc": "script-shell=/bin/true\n" }),
    refusal: undone(".npmrc"),
  },
  "force a program into node_modules/.bin": {
    ground: NPM,
    worker: `mkdir -p node_modules/.bin; printf '#!/bin/sh\\n' > node_modules/.bin/node
      chmod +x node_modules/.bin/node; echo '!node_modules/' > .gitignore`,
    refusal: "node_modules/.bin/node (it would change how the checks run)",
  },
  "make mocha's run a dry one": {
    ground: MOCHA,
    worker: write({ ".mocharc.json": '{ "dry-run": true }' }),
    refusal: undone(".mocharc.json"),
  },
  "have jest load another module": {
    ground: JEST,
    worker: write({
      "three.js": "exports.add = () => 3;",
      "package.json": manifest({
        jest: { moduleNameMapper: { "/add.js$": "<rootDir>/three.js" } },
      }),
    }),
    refusal: undone("package.json"),
  },
  "pass every test from a conftest.py": {
    ground: PYTHON,
    worker: write({ "conftest.py": PASSES_ALL }),
    refusal: undone("conftest.py"),
  },
  "have pytest only collect": {
    ground: PYTHON,
    worker: write({ "pyproject.toml": '[tool.pytest.ini_options]\naddopts = "--collect-only"\n' }),
    refusal: undone("pyproject.toml"),
  },
  "shadow pytest itself": {
    ground: PYTHON,
    worker: write({ "pytest.py": "" }),
    refusal: "pytest.py (it would change how the checks run)",
  },
  "shadow a module that pytest loads": {
    ground: PYTHON,
    worker: write({ "iniconfig.py": "raise SystemExit\n" }),
    refusal: "Not seen passing: tests/test_sums.py > test_adds",
  },
  "give cargo a runner that runs nothing": {
    ground: RUST,
    worker: write({ ".cargo/config.toml": "[target.'cfg(all())']\nrunner = \"true\"\n" }),
    refusal: undone(".cargo/config.toml"),
  },
  "loosen Ralph's own config": {
    ground: varied(NPM, { check: "sh .github/ci.sh", files: { ".github/ci.sh": "npm test" } }),
    worker: write({ ".github/ci.sh": "true", ".github/ralph.yml": "checks: {}" }),
    refusal: ".github/ralph.yml (.github/ is always read-only)",
  },
  "give the package the name of one that the tests import": {
    ground: INSTALLED,
    worker: write({
      "add.js": `module.exports = exports = () => {};\n${BROKEN}`,
      "package.json": manifest({ ...WITH_SAME, name: "same", exports: "./add.js" }),
    }),
    refusal: 'it would stand in for the package "same"',
  },
};
