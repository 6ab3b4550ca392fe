// Checks that cannot run on the base, with each real runner and the sandbox. See also test/unit.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { quote } from "../support/agent.js";
import {
  bin,
  hiddenBaseline,
  nodeTest,
  SYNTAX_ERROR,
  scripts,
  takeBaseline,
} from "../support/baseline.js";
import { CACHE } from "../support/build.js";

const PYTEST = "python3 -m pytest holdout";
// An empty cache costs half a minute for each test.
const GO = `GOCACHE=${quote(join(CACHE, "go"))} CGO_ENABLED=0 go test ./...`;
const CARGO = "cargo test --offline";

const go = (body, more) => ({
  "go.mod": "module example.com/m\ngo 1.21\n",
  "holdout/a_test.go": `package p\nimport "testing"\nfunc TestAdds(t *testing.T) { ${body} }\n`,
  ...more,
});
const rust = (body, lib = "") => ({
  "Cargo.toml": `[package]\nname = "sum"\nversion = "0.1.0"\nedition = "2021"
[[test]]\nname = "held"\npath = "holdout/a.rs"\n`,
  "src/lib.rs": lib,
  "holdout/a.rs": `#[test] fn adds() { ${body} }\n`,
});
const BAD_PYTHON = "def secret(:\n";
const READS_FIXTURE = 'path = "holdout/bad.py"\ncompile(open(path).read(), path, "exec")\n';

it.each([
  ["make test", { Makefile: "test:\n\tno-such-runner\n" }, "a program is missing"],
  [
    "make test",
    { Makefile: "test:\n\techo Failed: 0\n\tno-such-linter\n" },
    "a program is missing",
  ],
  ["make test", { Makefile: "all:\n" }, "the script that it names is missing"],
  ["python3 -m no_such_runner", {}, "a program is missing"],
  ["cargo no-such-runner", {}, "a program is missing"],
  ["go tool no-such-runner", {}, "a program is missing"],
])("stops at a repository check `%s` that cannot finish (%#)", async (run, files, cause) => {
  await expect(takeBaseline(files, { checks: { suite: run } })).rejects.toThrow(cause);
});

it("lets a test of the repository's run a module that is not written yet", async () => {
  const files = { "test/a.sh": "python3 -m not_written_yet" };

  expect((await takeBaseline(files, { checks: { suite: "sh test/a.sh" } })).exitCode).toBe(1);
});

it.each([
  ["node -e 'a = Buffer.alloc(4e8, 1); setInterval(() => a, 99)'", { memory: "128mb" }],
  ["for i in $(seq 30); do sleep 60 & done; wait", { processes: 16 }],
  ["head -c 2000000 /dev/zero > big", { "file-size": "1mb" }],
  ["head -c 2M /dev/urandom > /tmp/big", { disk: "1mb" }],
])("names the limit that `%s` passes", async (run, limits) => {
  const taking = takeBaseline({}, { checks: { suite: run }, limits }, "bubblewrap");

  await expect(taking).rejects.toThrow(`Raise "limits.${Object.keys(limits)}"`);
});

it.each([
  [PYTEST, { "holdout/test_a.py": BAD_PYTHON }],
  [PYTEST, { "holdout/test_a.py": "def test_a():\npass\n" }],
  [PYTEST, { "holdout/test_a.py": "import helper\n", "holdout/helper.py": BAD_PYTHON }],
  [PYTEST, { "holdout/test_a.py": "", "holdout/conftest.py": BAD_PYTHON }],
  ["python3 -m unittest discover holdout", { "holdout/test_a.py": BAD_PYTHON }],
  ["python3 holdout/a.py", { "holdout/a.py": BAD_PYTHON }],
  [GO, go("x := ")],
  [CARGO, rust("let x = ;")],
  [CARGO, rust("if true {")],
  [CARGO, rust('"open')],
])("stops at a syntax error in a hidden test: `%s` (%#)", async (run, files) => {
  await expect(hiddenBaseline(run, files)).rejects.toMatchObject(SYNTAX_ERROR);
});

it.each([
  [PYTEST, { "holdout/test_a.py": "from total import add\n" }],
  [PYTEST, { "holdout/test_a.py": "import total\n", "total.py": BAD_PYTHON }],
  [PYTEST, { "holdout/test_a.py": READS_FIXTURE, "holdout/bad.py": BAD_PYTHON }],
  ["sh holdout/a.sh", { "holdout/a.sh": "python3 -m not_written_yet" }],
  [GO, go("Add()", { "holdout/testdata/bad.go": "func (" })],
  [GO, go("", { "sum.go": "package m\nfunc (" })],
  [CARGO, rust("sum::add(); not_written_yet!();")],
  [CARGO, rust("", "fn (")],
])("lets a hidden test fail for want of code: `%s` (%#)", async (run, files) => {
  expect((await hiddenBaseline(run, files)).exitCode).toBeGreaterThan(0);
});

describe("a hidden check", () => {
  const BROKEN = "const secret = (;\n";
  const UNCLOSED = "if true; then\n";
  const NODE = "node --test holdout/a.test.*";

  it.each([
    [NODE, { "holdout/a.test.cjs": BROKEN }],
    [NODE, { "holdout/a.test.mjs": BROKEN }],
    [`${NODE} >/dev/null`, { "holdout/a.test.js": BROKEN, "holdout/a.test.cjs": nodeTest("") }],
    [NODE, { "holdout/a.test.mjs": 'import "./helper.mjs";', "holdout/helper.mjs": BROKEN }],
    [NODE, { "holdout/a.test.js": 'require("./helper");', "holdout/helper.js": BROKEN }],
    ["node holdout/a.js", { "holdout/a.js": BROKEN }],
    [`${bin("jest")} holdout`, { ...scripts({}), "holdout/a.test.js": BROKEN }],
    [`${bin("vitest")} run holdout`, { "holdout/a.test.ts": "const secret: = 1;\n" }],
    [`${bin("mocha")} holdout`, { "holdout/a.cjs": BROKEN }],
    [`${bin("mocha")} holdout`, { "holdout/a.mjs": BROKEN }],
    [`${bin("tape")} holdout/*.js`, { "holdout/a.js": BROKEN }],
    ["sh holdout/a.sh", { "holdout/a.sh": UNCLOSED }],
    ["sh -e holdout/a.sh", { "holdout/a.sh": `test -e not-written-yet\n${UNCLOSED}` }],
    ["bash -euo pipefail holdout/a.sh", { "holdout/a.sh": UNCLOSED }],
    ["cd holdout && ./a.sh", { "holdout/a.sh": `#!/usr/bin/env bash\n${UNCLOSED}` }],
    ['for f in holdout/*.sh; do sh "$f" || exit; done', { "holdout/a.sh": UNCLOSED }],
    ["sh holdout/a.sh", { "holdout/a.sh": ". holdout/lib", "holdout/lib": UNCLOSED }],
    ["npm run held", { ...scripts({ held: "sh holdout/a.sh" }), "holdout/a.sh": UNCLOSED }],
  ])("with a syntax error is an error that gives nothing away: `%s` (%#)", async (run, files) => {
    await expect(hiddenBaseline(run, files)).rejects.toMatchObject(SYNTAX_ERROR);
  });

  const IMPORTS = 'import { add } from "../sum.mjs";\n';
  const READS_FIXTURE = `const file = "holdout/bad.js";
    new (require("vm").Script)(require("fs").readFileSync(file, "utf8"), file);`;

  it.each([
    [NODE, { "holdout/a.test.cjs": 'require("../sum");' }],
    [NODE, { "holdout/a.test.mjs": IMPORTS }],
    [NODE, { "holdout/a.test.mjs": IMPORTS, "sum.mjs": "export {};" }],
    [NODE, { "holdout/a.test.mjs": IMPORTS, "sum.mjs": BROKEN }],
    [NODE, { "holdout/a.test.cjs": 'JSON.parse("{");' }],
    [NODE, { "holdout/a.test.cjs": READS_FIXTURE, "holdout/bad.js": BROKEN }],
    [NODE, { "holdout/a.test.cjs": nodeTest('require("./bad.js")'), "holdout/bad.js": BROKEN }],
    [`${bin("mocha")} holdout`, { "holdout/a.mjs": IMPORTS }],
    [`${bin("mocha")} holdout`, { "holdout/a.mjs": IMPORTS, "sum.mjs": BROKEN }],
    [`${bin("tape")} holdout/*.js`, { "holdout/a.js": 'require("../sum");' }],
    [`${bin("jest")} holdout`, { ...scripts({}), "holdout/a.test.js": 'require("../sum");' }],
    [
      `${bin("vitest")} run holdout`,
      { "holdout/a.test.tsx": `${IMPORTS}add(1 satisfies number);\nexport default () => <a />;` },
    ],
    ["sh lint.sh holdout/bad.sh", { "lint.sh": 'sh -n "$1"', "holdout/bad.sh": UNCLOSED }],
    ["sh holdout/a.sh", { "holdout/a.sh": "sh tool.sh", "tool.sh": UNCLOSED }],
    ["sh holdout/a.sh", { "holdout/a.sh": "./not-written-yet" }],
    ["bash holdout/a.sh", { "holdout/a.sh": "shopt -s extglob\nls @(a|b).txt" }],
  ])("may fail for want of code: `%s` (%#)", async (run, files) => {
    expect((await hiddenBaseline(run, files)).exitCode).toBeGreaterThan(0);
  });

  it("may hang, since that may be the bug", async () => {
    const check = { run: "sleep 60", hidden: true, timeout: "1s" };

    expect((await takeBaseline({}, { checks: { held: check } })).killed).toBe(
      "timed out after 1 s",
    );
  });

  it.each([
    ["secret-runner holdout", "a program is missing"],
    ["sh holdout/secret.sh", "a test file is missing"],
    ["node --test holdout/secret", "it found no tests"],
  ])("that cannot run is an error that gives nothing away: `%s`", async (run, cause) => {
    const { message } = await hiddenBaseline(run, { "holdout/secret/a.txt": "" }).catch((e) => e);

    expect(message).toContain(cause);
    expect(message).not.toMatch(/secret|holdout/);
  });
});
