// Every warning must deserve a reviewer's time.
import { join } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { saysSomething } from "../../src/contract/text.ts";
import { commitFiles } from "../../src/git/fast-import.ts";
import { Repository } from "../../src/git/repository.ts";
import { noticesOf } from "../../src/verify/scope/notices.ts";
import { Scope } from "../../src/verify/scope/scope.ts";
import { isAboutStyleOf } from "../../src/verify/style.ts";
import { scratch } from "../support/machine.js";

const JS = `import { add } from "../add.js";

test("adds", () => {
  const sum = add(1, 2);
  assert.equal(sum, 3);
});
`;
const NEW = '\ntest("takes", () => {\n  assert.equal(take(3, 2), 1);\n});\n';
const GO = "var cases = []pair{\n\t{1, 2},\n}\n";
const PY = "def test_adds():\n    assert add(1, 2) == 3\n";
const BASE = {
  "test/a.js": JS,
  "a_test.go": GO,
  "test_a.py": PY,
  "package.json": '{ "version": "1" }',
  "package-lock.json": "{}",
  "CMakeLists.txt": "add_library(a a.c)\n",
  "pom.xml": "<project>\n</project>\n",
};

async function kindsAfter(...slices) {
  const repo = await Repository.create(join(scratch(), "git"));
  const commits = [];
  for (const files of [BASE, ...slices]) {
    const saved = {
      parent: commits.at(-1),
      message: "Save",
      files: new Map(Object.entries(files)),
    };
    commits.push(await commitFiles(repo, saved));
  }
  const [base] = commits;
  const [before, tree] = await Promise.all(commits.slice(-2).map((id) => repo.treeOf(id)));
  const scope = await Scope.open({ repo, base, paths: readConfig("").paths });
  return (await noticesOf({ repo, scope }, { base, before, tree })).map(({ kind }) => kind);
}

const js = (from, to) => ({ "test/a.js": JS.replace(from, to) });

it.each([
  ["a test is appended", { "test/a.js": JS + NEW }, []],
  [
    "and its import gains a name",
    { "test/a.js": JS.replace("{ add }", "{ add, take }") + NEW },
    [],
  ],
  ["an assertion is added", js("3);\n", "3);\n  assert.ok(sum);\n"), []],
  ["a table gains a row", { "a_test.go": GO.replace("},\n", "},\n\t{3, 4},\n") }, []],
  ["an expected value changes", js("sum, 3", "sum, 0"), ["test-changed"]],
  ["an import leads elsewhere", js("../add.js", "./fake.js"), ["test-changed"]],
  ["a test returns early", js("  assert", "  return;\n  assert"), ["test-changed"]],
  [
    "a test is cut in two",
    js("  assert", '});\ntest("later", () => {\n  assert'),
    ["test-changed"],
  ],
  ["a result is overwritten", js("  assert", "  sum = 3;\n  assert"), ["test-changed"]],
  ["a test is marked to be skipped", { "test_a.py": `@pytest.mark.skip\n${PY}` }, ["test-changed"]],
  ["a test file is removed", { "test_a.py": null }, ["test-removed"]],
  ["the version changes", { "package.json": '{ "version": "2" }' }, []],
  ["a script is added", { "package.json": '{ "scripts": { "a": "b" } }' }, ["runner-config"]],
  [
    "a package is added, with its lockfile",
    { "package.json": '{ "dependencies": { "a": "1" } }', "package-lock.json": "{ }" },
    ["dependency"],
  ],
  ["a lockfile changes alone", { "package-lock.json": "{ }" }, ["dependency"]],
  ["CMake gains a source file", { "CMakeLists.txt": "add_library(a a.c b.c)\n" }, []],
  ["Maven gains a package", { "pom.xml": "<artifactId>a</artifactId>\n" }, ["dependency"]],
])("when %s", async (_, edits, kinds) => {
  expect(await kindsAfter(edits)).toEqual(kinds);
});

it("does not call an earlier slice's test an existing one", async () => {
  expect(await kindsAfter({ "test/b.js": JS }, { "test/b.js": NEW })).toEqual([]);
});

it.each([
  ["", false],
  ["None.", false],
  ["N/A", false],
  ["Looks good to me. No issues found.", false],
  ["No docs were written.", true],
  ["Looks good, but it is slow on long input.", true],
])("%j says something: %s", (remark, says) => {
  expect(saysSomething(remark)).toBe(says);
});

it.each([
  ["[warn] test/new.test.js\n[warn] Code style issues found in the above file.", true],
  ["would reformat test/new.test.js", true],
  ["test/new.test.js 3:7 error 'x' is assigned a value but never used", true],
  ["test/new.test.js(1,10): error TS2305: Module has no exported member 'take'.", false],
  ["test/new.test.js 1:22 error Unable to resolve path to module '../take.js'", false],
  ["[warn] src/other.js", false],
])("a linter that says %j faults the tests' style: %s", (log, isStyle) => {
  expect(isAboutStyleOf(["test/new.test.js"], { log })).toBe(isStyle);
});
