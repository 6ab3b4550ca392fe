import { join } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { commitFiles } from "../../src/git/fast-import.ts";
import { Repository } from "../../src/git/repository.ts";
import { testPathsOn } from "../../src/verify/scope/test-paths.ts";
import { scratch } from "../support/machine.js";

async function testPathsIn(files, config = "") {
  const repo = await Repository.create(join(scratch(), "git"));
  const base = await commitFiles(repo, { message: "Start", files: new Map(Object.entries(files)) });
  return testPathsOn(repo, base, readConfig(config).paths.tests);
}

const manifest = (fields) => JSON.stringify(fields);

const SOURCE = {
  "src/test-strip.js": 'require("./test-deep");',
  "src/test-deep.js": "",
  "bin/run-test.js": "",
  "src/test-events.ts": "",
  "src/spec/index.ts": 'export * from "./parse.js";',
  "src/spec/parse.ts": "",
  "src/api.spec.json": "{}",
  "app/test/client.py": "",
  "app/ab_test.py": "",
  "spec/spec.go": "package spec",
  "crate/src/spec/mod.rs": "#[cfg(test)] mod tests { #[test] fn a() {} }",
  "lib/gem/file_spec.rb": "",
  "src/main/java/a/spec/A.java": "",
};

const TESTS = {
  "index.test-d.ts": "",
  "src/test-utils.ts": "",
  "src/test-setup.ts": "",
  "src/test-comment.js": "",
  "src/a.test.js": 'test("adds", () => {});',
  "src/spec/parse.test.ts": "",
  "src/__mocks__/test.js": "",
  "test/cases.js": "",
  "other/test.js": "",
  "app/tests/run.py": "",
  "spec/spec_test.go": "package spec",
  "internal/test/helper.go": "package test",
  "crate/src/tests/mod.rs": "",
  "src/test/resources/sample/src/main/java/A.java": "",
};

const IMPORTERS = {
  "package.json": manifest({ main: "./src/test-strip", bin: { run: "bin/run-test.js" } }),
  "other/package.json": manifest({ main: "test.js", scripts: { test: "node test.js" } }),
  "src/cli.ts": `import { a } from "./test-events.js";
import b from "./spec";
import c from "./api.spec.json";
import "./a.test.js";
import "./__mocks__/test.js";
// import "./test-comment.js";`,
  "src/b.test.ts": 'import "./test-utils";',
  "vitest.config.ts": 'import "./src/test-setup";',
  "show.js": 'require("./test/cases");',
  "app/views.py": `from app.test import client
from .ab_test import pick
def test():
    from .tests import run`,
  "main.go": 'package main\nimport (\n\t"example.com/m/spec"\n)',
  "internal/util/util.go": 'import (\n\t"testing"\n\t"example.com/m/internal/test"\n)',
  "crate/src/lib.rs": "pub mod spec;\n#[cfg(test)]\nmod tests;",
  "lib/gem.rb": 'require "gem/file_spec"',
};

it("takes a file that is named like a test for source, if the product uses it", async () => {
  const { isTest } = await testPathsIn({ ...SOURCE, ...TESTS, ...IMPORTERS });
  expect([...Object.keys(SOURCE), "src/spec/new.ts"].filter(isTest)).toEqual([]);
  const tests = [...Object.keys(TESTS), "src/spec/new.test.ts", "src/test-new.js"];
  expect(tests.filter((path) => !isTest(path))).toEqual([]);
});

it("leaves the test paths of a config as they are", async () => {
  const { isTest } = await testPathsIn({ ...SOURCE, ...IMPORTERS }, "paths: {tests: [src/test-*]}");
  expect(["src/test-strip.js", "index.test-d.ts"].map(isTest)).toEqual([true, false]);
});

it("takes the sources of a program that CTest runs for tests, whatever their names", async () => {
  const files = ["lib/xmltest.cpp", "lib/xml.cpp", "lib/latest.c"];
  const { isTest } = await testPathsIn({
    ...Object.fromEntries(files.map((path) => [path, ""])),
    "lib/CMakeLists.txt": `add_executable(xmltest xmltest.cpp xml.cpp)
      add_executable(latest latest.c)
      # add_test(latest latest)
      ADD_TEST(NAME all COMMAND "xmltest")`,
  });

  expect(files.filter(isTest)).toEqual(["lib/xmltest.cpp"]);
});
