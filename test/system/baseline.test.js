// The cases of test/unit/baseline.test.js that need other languages, or the sandbox.
import { join } from "node:path";
import { expect, it } from "vitest";
import { hiddenBaseline, SYNTAX_ERROR, takeBaseline } from "../support/baseline.js";
import { CACHE } from "../support/build.js";

const PYTEST = "python3 -m pytest holdout";
// An empty cache costs half a minute for each test.
const GO = `GOCACHE=${join(CACHE, "go")} CGO_ENABLED=0 go test ./...`;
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
  ["make test", { Makefile: "all:\n" }, "the script that it names is missing"],
  ["python3 -m no_such_runner", {}, "a program is missing"],
  ["cargo no-such-runner", {}, "a program is missing"],
  ["go tool no-such-runner", {}, "a program is missing"],
])("stops at a repository check `%s` that cannot finish (%#)", async (run, files, cause) => {
  await expect(takeBaseline(files, { checks: { suite: run } })).rejects.toThrow(cause);
});

it.each([
  ["node -e 'a = Buffer.alloc(4e8, 1); setInterval(() => a, 99)'", { memory: "128mb" }],
  ["for i in $(seq 30); do sleep 60 & done; wait", { processes: 16 }],
  ["head -c 2000000 /dev/zero > big", { "file-size": "1mb" }],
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
