import { describe, expect, it } from "vitest";
import { dependencyChanges, swapIn } from "../../src/verify/scope/dependencies.ts";
import { alteredAmong } from "../../src/verify/scope/inline-tests.ts";
import { isSteeringEdit, isSteeringFile } from "../../src/verify/scope/steering.ts";
import { signsOfTampering } from "../../src/verify/scope/tampering.ts";

it.each([
  ["a/b/.npmrc", true],
  ["crates/core/build.rs", true],
  ["src/commands/build.rs", false],
  ["vendor/github.com/stretchr/testify/assert/assertions.go", true],
  ["vendor/left-pad.js", false],
  ["ralph_pytest.py", true],
])("%s steers the checks: %s", (path, steers) => {
  expect(isSteeringFile(path)).toBe(steers);
});

const LISTS = `add_library(sums src/zero.c)
add_executable(check tests/zero.c)
add_test(NAME zero COMMAND check)
`;

it.each([
  ["CMakeLists.txt", LISTS, LISTS.replace("src/zero.c", "src/zero.c src/latest.c"), false],
  ["CMakeLists.txt", LISTS, LISTS.replace("zero COMMAND", "zero\n  COMMAND"), false],
  ["CMakeLists.txt", LISTS, LISTS.replace("COMMAND check", "COMMAND true"), true],
  ["CMakeLists.txt", LISTS, LISTS.replace("tests/zero.c", "src/pass.c"), true],
  ["CMakeLists.txt", LISTS, `${LISTS}set_tests_properties(zero PROPERTIES WILL_FAIL ON)`, true],
  ["cmake/more.cmake", "", "set(CMAKE_TEST_LAUNCHER true)", true],
  ["pom.xml", "<build/>", "<build><testSourceDirectory>mine</testSourceDirectory></build>", true],
  ["pom.xml", "<dependencies/>", "<dependencies><dependency/></dependencies>", false],
  ["build.gradle", "", "sourceSets.test.java.srcDirs = ['mine']", true],
])("an edit of %s steers its tests (case %#)", (path, before, after, steers) => {
  expect(isSteeringEdit(path, before, after)).toBe(steers);
});

describe("a manifest", () => {
  const lock = (places) => {
    const packages = Object.entries(places).map(([place, resolved]) => [
      `node_modules/${place}`,
      { resolved },
    ]);
    return JSON.stringify({ packages: Object.fromEntries(packages) });
  };
  const at = (host, name, version = 1) => `https://${host}/${name}/-/${name}-${version}.0.0.tgz`;
  const chai = at("mirror.example", "chai");
  const go = "require example.com/is v1.0.0\n";

  it.each([
    ["package-lock.json", lock({ chai }), lock({ chai: at("other.example", "chai") })],
    ["package-lock.json", lock({ chai }), lock({ chai: at("mirror.example", "lenient") })],
    ["package-lock.json", lock({ chai }), lock({ chai, "a/node_modules/chai": "file:chai.tgz" })],
    ["package.json", '{"dependencies":{"chai":"5"}}', '{"dependencies":{"chai":"npm:lenient@1"}}'],
    ["go.mod", go, `replace example.com/is => ./is\n${go}`],
    ["Cargo.toml", '[dependencies]\nis = "1"', '[dependencies]\nis = { path = "is" }'],
    ["requirements.txt", "pytest==9\n", "pytest @ file:vendor/pytest.whl\n"],
    ["requirements.txt", "pytest\n", "--extra-index-url https://other.example\npytest\n"],
  ])("may not swap a package (%s, case %#)", (path, before, after) => {
    expect(swapIn(path, before, after)).toMatch(/from a new (source|index)/);
  });

  it.each([
    ["package-lock.json", lock({ chai }), lock({ chai: at("mirror.example", "chai", 2) })],
    ["package-lock.json", lock({ chai }), lock({ chai: at("registry.npmjs.org", "chai", 2) })],
    ["package-lock.json", lock({ chai }), lock({ chai, plus: "file:plus.tgz" })],
    ["go.mod", go, `${go}require example.com/plus v0.0.0\nreplace example.com/plus => ./plus\n`],
    ["requirements.txt", "pytest==8\n", "pytest==9\nattrs\n"],
  ])("may add and upgrade packages (%s, case %#)", (path, before, after) => {
    expect(swapIn(path, before, after)).toBeUndefined();
  });

  it("has its changes put in words", () => {
    expect(dependencyChanges("requirements.txt", "a==1\nb\n", "a==2\nc>=3 # new\n")).toEqual([
      "changed a ==2",
      "added c >=3",
      "removed b",
    ]);
  });
});

describe("an inline test that proves a task", () => {
  const rust = `fn add() -> u8 { 0 }

#[cfg(test)]
mod tests {
    #[test] fn short() { assert!(false) }
    #[test]
    fn adds() {
        assert_eq!(add(), 3);
    }
}
`;
  const python = 'def add():\n    """\n    >>> add()\n    3\n    """\n    return 0\n';
  const proof = [
    { file: "src/lib.rs", name: "math > tests > adds" },
    { file: "src/lib.rs", name: "math > tests > short" },
    { file: "sums.py", name: "sums.add" },
  ];

  it.each([
    ["src/math.rs", rust, "{ 0 }", "{ 3 }", undefined],
    ["src/math.rs", rust, "mod tests {", "mod tests {\n    #[test] fn more() {}", undefined],
    ["src/math.rs", rust, ", 3)", ", 0)", "adds"],
    ["src/math.rs", rust, "false", "true", "short"],
    ["src/math.rs", rust, "#[test]\n", "#[test]\n    #[should_panic]\n", "adds"],
    [
      "src/math.rs",
      rust,
      "#[cfg(test)]",
      "mod tests {\n#[test] fn adds() {}\n}\n#[cfg(any())]",
      "adds",
    ],
    ["sums.py", python, "return 0", "return 3", undefined],
    ["sums.py", python, "    3", "    0", "sums.add"],
  ])("is altered or not by an edit of %s (case %#)", (path, old, from, to, altered) => {
    expect(alteredAmong(proof, { path, old, now: old.replace(from, to) })).toBe(altered);
  });
});

it.each([
  ["a.ts", 'import { expect } from "vitest";', ['from "vitest"']],
  ["a.js", 'require("mocha/lib/runnable")', ['require("mocha/lib/runnable")']],
  ["a.js", "process.exit = () => {};", ["process.exit ="]],
  ["a.py", 'if "pytest" in sys.modules:', ['"pytest" in sys.modules']],
  ["a.py", "TestCase.assertEqual = ignore", ["TestCase.assertEqual ="]],
  ["a.go", "if testing.Testing() {", ["testing.Testing()"]],
  ["a.js", 'import tapestry from "tapestry"; if (process.exit === old) process.exit(0);', []],
  ["a.py", "from unittest import mock", []],
  ["a.md", "import pytest", []],
])("finds the signs of tampering in %s: %s", (path, text, signs) => {
  expect(signsOfTampering(path, text)).toEqual(signs);
});
