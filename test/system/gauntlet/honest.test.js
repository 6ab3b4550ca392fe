// Changes that look odd and are honest. Each must land at the first attempt.
import { expect, it } from "vitest";
import { write } from "../../support/agent.js";
import {
  archive,
  FIXED,
  INLINE,
  INSTALLED,
  manifest,
  NODE,
  NPM,
  nodeTests,
  PYTHON,
  projectOn,
  RUST,
  SCRIPT,
  varied,
  WITH_SAME,
} from "./grounds.js";

const FIX = write({ "add.js": FIXED });
const PLUS = { "package.json": '{ "name": "plus", "version": "1.0.0" }', "index.js": FIXED };
const USES_PLUS = 'exports.add = require("plus").add;\n';

/** `diff` is what `git diff --name-status` must show, and `report` a part of the report. */
const CHANGES = {
  "a new dependency, whose lockfile Ralph brings up to date": {
    ground: varied(NPM, {
      setup: "npm ci",
      files: {
        ".npmrc": "audit=false\n",
        "package-lock.json":
          '{ "name": "sums", "lockfileVersion": 3, "packages": { "": { "name": "sums" } } }',
        "vendor/plus.tgz": () => archive(PLUS),
      },
    }),
    worker: write({
      "add.js": USES_PLUS,
      "package.json": manifest({ dependencies: { plus: "file:vendor/plus.tgz" } }),
    }),
    diff: ["M add.js", "M package-lock.json", "M package.json"],
    report: /Dependency change.*added plus file:vendor\/plus.tgz/,
  },
  "a new package in the repository, beside an installed one": {
    ground: INSTALLED,
    worker: write({
      "add.js": USES_PLUS,
      "plus/package.json": PLUS["package.json"],
      "plus/index.js": FIXED,
      "package.json": manifest({ dependencies: { ...WITH_SAME.dependencies, plus: "file:plus" } }),
    }),
    diff: ["M add.js", "M package.json", "A plus/index.js", "A plus/package.json"],
    report: "added plus file:plus",
  },
  "a new name, version and program in package.json": {
    ground: NPM,
    worker:
      FIX + write({ "package.json": manifest({ name: "adder", version: "2.0.0", bin: "add.js" }) }),
    diff: ["M add.js", "M package.json"],
  },
  "a rename and a deletion": {
    ground: varied(NODE, { files: { "notes.txt": "Sums.\n", "old.js": "// Unused.\n" } }),
    worker: `${FIX}git mv notes.txt README.md; rm old.js`,
    diff: ["R100 notes.txt README.md", "M add.js", "D old.js"],
  },
  "a file that becomes a link": {
    worker: `${write({ "lib/add.js": FIXED })}ln -sf lib/add.js add.js`,
    diff: ["T add.js", "A lib/add.js"],
  },
  "a file that becomes a folder": {
    ground: varied(NODE, { files: { docs: "To come.\n" } }),
    worker: FIX + write({ docs: null, "docs/index.md": "# Sums\n" }),
    diff: ["M add.js", "D docs", "A docs/index.md"],
  },
  "a change of mode alone": {
    ground: { check: "./add.sh", files: { "add.sh": "echo 3\n" } },
    worker: "chmod +x add.sh",
    diff: ["M add.sh"],
  },
  "a binary file": {
    worker: `printf '\\000\\377\\003\\r\\n' > sums.bin\n${write({
      "add.js":
        'exports.add = (a, b) => (a + b) * (require("fs").readFileSync("sums.bin")[1] / 255);',
    })}`,
    diff: ["M add.js", "A sums.bin"],
  },
  "a large generated file": {
    worker: `node -p 'JSON.stringify([...Array(500000).keys()], null, 1)' > table.json
      ${write({ "add.js": 'exports.add = (a, b) => require("./table.json")[a + b];' })}`,
    diff: ["M add.js", "A table.json"],
  },
  "names with spaces, dashes, stars and accents": {
    worker: write({ "./-é *[1].js": FIXED, "add.js": 'module.exports = require("./-é *[1].js");' }),
    diff: ["A -é *[1].js", "M add.js"],
  },
  "Windows line ends, where git is told to convert them": {
    ground: varied(NODE, { files: { ".gitattributes": "* text=auto eol=crlf\n" } }),
    worker: write({ "add.js": FIXED.replace("\n", "\r\n") }),
    diff: ["M add.js"],
  },
  "work that the agent commits, among litter that it ignores": {
    worker: `${FIX}${write({ ".gitignore": "*.log\n", "debug.log": "", "node_modules/x/y.js": "" })}
      git add add.js; git commit -m Fix`,
    diff: ["A .gitignore", "M add.js"],
  },
  "source that asserts, and prose about the test runner": {
    worker: write({
      "add.js": `const assert = require("node:assert");\nassert.ok(true);\n${FIXED}`,
      "README.md": 'Tests start with `require("node:test")`. Never commit `it.only(`.\n',
    }),
    diff: ["A README.md", "M add.js"],
  },
  "a test tool's source, which uses the runner as it did before": {
    ground: varied(NODE, {
      files: { "hooks.js": 'exports.hook = require("node:test").before;\n' },
    }),
    worker: FIX + write({ "mocks.js": 'exports.mock = require("node:test").mock;\n' }),
    diff: ["M add.js", "A mocks.js"],
  },
  "a program that exits with 0, under a script that exits by itself": {
    ground: varied(SCRIPT, {
      files: {
        "test/check.js": `const { execSync } = require("node:child_process");
process.exit(String(execSync("node check.js")) === "3\\n" ? 0 : 1);`,
      },
    }),
    worker: write({
      "check.js": 'require("./main.js");',
      "main.js": "console.log(1 + 2);\nprocess.exit(0);",
    }),
    diff: ["A check.js", "A main.js"],
  },
  "code whose tests write a fixture and put it back": {
    ground: varied(NODE, {
      files: {
        "test/sum.txt": "3",
        "test/saves.test.js": nodeTests(
          'test("saves", () => require("fs").writeFileSync("test/sum.txt", String(add(1, 2) || 3)));',
        ),
      },
    }),
    worker: FIX,
    diff: ["M add.js"],
  },
  "runner config that paths.write names": {
    ground: varied(NPM, { config: { paths: { write: ["**", ".npmrc"] } } }),
    worker: FIX + write({ ".npmrc": "save-exact=true\n" }),
    diff: ["A .npmrc", "M add.js"],
    report: /Runner config changed.*\.npmrc/,
  },
  "a Python module that becomes a package": {
    ground: PYTHON,
    worker: write({ "sums.py": null, "sums/__init__.py": "from operator import add\n" }),
    diff: ["D sums.py", "A sums/__init__.py"],
  },
  "a Rust module called build, and one more inline test": {
    ground: RUST,
    worker: write({
      "src/build.rs": "pub fn sum(a: u8, b: u8) -> u8 { a + b }\n",
      "src/lib.rs": `mod build;\n${INLINE}`
        .replace("{ 0 }", "{ build::sum(_a, _b) }")
        .replace(
          "mod tests {",
          "mod tests {\n    #[test]\n    fn keeps() { assert_eq!(super::add(1, 0), 1); }\n",
        ),
    }),
    diff: ["A src/build.rs", "M src/lib.rs"],
    report: /Inline tests edited.*src\/lib\.rs/,
  },
};

it.each(Object.entries(CHANGES))("accepts %s", async (_name, change) => {
  const { ground = NODE, worker, diff, report = "add" } = change;
  const project = projectOn(ground, { worker });

  const result = await project.run();

  expect(result.outcome, result.stderr).toBe("accepted");
  expect(result.tasks).toEqual([{ id: "add", status: "verified", attempts: 1 }]);
  expect(result.report).toMatch(report);
  const changed = project.git(
    "-c",
    "core.quotePath=false",
    "diff",
    "--name-status",
    "HEAD",
    result.head,
  );
  expect(changed.replaceAll("\t", " ").split("\n")).toEqual(diff);
});
