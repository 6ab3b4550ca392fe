// Mutants under each real toolchain: the first tests miss a boundary, and the added ones catch it.
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { listing } from "../support/slug.js";
import { GO, PYTHON, projectOn, RUST } from "../system/gauntlet/grounds.js";

const pythonTest = (age, expected) =>
  `from ages import is_adult\n\ndef test_${age}():\n    assert is_adult(${age}) is ${expected}\n`;
const goTest = (age, not) =>
  `package sums\n\nimport "testing"\n\nfunc Test${age}(t *testing.T) {\n\tif ${not}IsAdult(${age}) {\n\t\tt.Fail()\n\t}\n}\n`;
const rust = (code, ...ages) => {
  const tests = ages.map(
    (age) => `#[test]\nfn at_${age}() { assert!(super::is_adult(${age})); }\n`,
  );
  return `${code}\n#[cfg(test)]\nmod tests {\n${tests.join("")}}\n`;
};
const RUST_OLD = "pub fn is_adult(_age: u8) -> bool {\n    false\n}\n";
// With the assignment dropped, it does not build.
const RUST_NEW = `pub fn is_adult(age: u8) -> bool {
    let adult;
    adult = age >= 18;
    adult
}
`;
const cTest = (age) => `#include "../ages.c"\nint main(void) { return !is_adult(${age}); }\n`;
const cCheck = (name) => `cc -o "$HOME/t" tests/${name}.c && "$HOME/t"`;

const LANGUAGES = {
  Python: {
    ground: {
      ...PYTHON,
      check: "python3 -m pytest",
      files: { "test_5.py": "def test_a(): pass\n" },
    },
    first: [{ "test_30.py": pythonTest(30, "True") }, "python3 -m pytest test_30.py"],
    code: { "ages.py": 'def is_adult(age):\n    """True if age >= 18."""\n    return age >= 18\n' },
    second: [{ "test_18.py": pythonTest(18, "True") }, "python3 -m pytest test_18.py"],
  },
  Go: {
    ground: { ...GO, files: { "go.mod": GO.files["go.mod"], "ages.go": "package sums\n" } },
    first: [{ "a_test.go": goTest(30, "!") }, "go test -run Test30 ."],
    code: { "ages.go": "package sums\n\nfunc IsAdult(age int) bool {\n\treturn age >= 18\n}\n" },
    second: [{ "b_test.go": goTest(18, "!") }, "go test -run Test18 ."],
  },
  Rust: {
    ground: { ...RUST, files: { ...RUST.files, "src/lib.rs": RUST_OLD } },
    first: [{ "src/lib.rs": rust(RUST_OLD, 30) }, "cargo test --lib at_30"],
    code: { "src/lib.rs": rust(RUST_NEW, 30) },
    second: [{ "src/lib.rs": rust(RUST_NEW, 30, 18) }, "cargo test --lib at_18"],
  },
  "C, with no named tests": {
    ground: { check: "cc -fsyntax-only ages.c", files: { "ages.c": "int unused;\n" } },
    first: [{ "tests/a.c": cTest(30) }, cCheck("a")],
    code: { "ages.c": "int is_adult(int age) {\n  return age >= 18;\n}\n" },
    second: [{ "tests/b.c": cTest(18) }, cCheck("b")],
  },
};

it.each(Object.entries(LANGUAGES))("%s", async (_, { ground, first, code, second }) => {
  const config = { ...ground.config, judge: false, budget: { "proof-time": "10m" } };
  const issue = listing({ id: "adult", title: "Tell adults" });
  const tester = [first, second].map(([files, check]) => write(files) + answer({ check }));
  const project = projectOn({ ...ground, config, issue }, { tester, worker: write(code) });

  const result = await project.run();

  expect(result, result.stderr).toMatchObject({
    outcome: "accepted",
    proof: [{ mutants: { tried: 2, survived: 1 } }],
  });
  expect(project.subjects()).toHaveLength(2);
  expect(result.report).toMatch(/\+ .*age >= 17/);
  expect(result.report).not.toContain("Inline tests edited");
  const audit = await project.ralph(["verify", "ralph/slug"]).done;
  expect(audit.code, audit.stdout + audit.stderr).toBe(0);
});
