// The files in error-logs/ are what the real tools printed, less their stack frames.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { resultOf } from "../../src/verify/check.ts";
import { STRICT } from "../../src/verify/expectation.ts";
import { feedbackOn, summaryOf } from "../../src/verify/feedback.ts";

const logOf = (name) => readFileSync(new URL(`error-logs/${name}.txt`, import.meta.url), "utf8");
const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const passing = (length) =>
  many(length, (i) => ({ file: "a.js", name: `t${i}`, status: "passed" }));
const unloaded = (file) => ({ file, name: "", status: "failed" });
const failed = (name) => ({ file: "b.js", name, status: "failed" });

function failure(log, { required = [], kind = "repository", name = "test", ...observed } = {}) {
  const check = { name, kind, run: "npm test", expectation: { ...STRICT, required } };
  return resultOf(check, { observed: { exitCode: 1, changedFiles: [], ...observed }, log, ms: 1 });
}

const feedback = (...failures) => feedbackOn({ tasks: [] }, failures);
const TYPE_ERROR = "error TS2322: Type 'string' is not assignable to type 'number'";
const NO_SLUG = "ImportError: cannot import name 'slug' from 'slug' (slug.py)";

it.each([
  ["tsc", `slug.ts(1,14): ${TYPE_ERROR}`],
  ["tsc-pretty", `slug.ts:1:14 - ${TYPE_ERROR}`],
  ["node-syntax", "SyntaxError: Unexpected end of input (at slug.js:2)"],
  ["node24-syntax", "SyntaxError: Unexpected end of input (at slug.js:2)"],
  [
    "node-export",
    "SyntaxError: The requested module './slug.js' does not provide an export named 'slug' (at a.test.js:1)",
  ],
  [
    "node-missing",
    "Error [ERR_MODULE_NOT_FOUND]: Cannot find module 'slug.js' imported from a.test.js",
  ],
  ["node-throws", "ReferenceError: missing is not defined"],
  ["vitest-syntax", "Error: Failed to parse source for import analysis because"],
  ["vitest-missing", "Error: Cannot find module './slug.js' imported from v.spec.js"],
  ["jest-missing", "Cannot find module './slug' from 'a.test.js'"],
  ["jest-syntax", "SyntaxError: slug.js: Unexpected token (1:11)"],
  ["mocha", "SyntaxError[ @v.spec.js ]: Unexpected end of input"],
  ["pytest-import", NO_SLUG],
  ["pytest-syntax", "SyntaxError: invalid syntax (at slug.py:1)"],
  ["unittest-import", NO_SLUG],
  ["go", './slug.go:2:26: cannot use "a" (untyped string constant) as int value'],
  ["cargo", "error[E0308]: mismatched types (at src/lib.rs:2:23)"],
  ["cargo-syntax", "error: this file contains an unclosed delimiter (at src/lib.rs:1:16)"],
  ["javac", "src/main/java/Slug.java:1: error: cannot find symbol"],
  ["maven", "src/main/java/Slug.java:[1,31] cannot find symbol"],
  ["gcc", "slug.c:1:25: error: ‘missing’ undeclared"],
  ["ld", "slug.c:(.text+0x5): undefined reference to `slug'"],
])("leads with the error of %s", (tool, error) => {
  const result = failure(logOf(tool), { required: passing(30) });

  expect(summaryOf([result])).toContain(`Check \`test\`: ${error}`);
  expect(summaryOf([result])).toMatch(/ \(30 tests not seen passing\)\.$/);
  expect(feedback(result).split("\n")[1]).toContain(`- The first error: ${error}`);
});

it("counts the tests that an error stopped, and names a few", () => {
  expect(feedback(failure(logOf("tsc"), { required: passing(200) })).split("\n")).toEqual([
    'The check "test" fails: npm test',
    `- The first error: slug.ts(1,14): ${TYPE_ERROR}.`,
    "- In all: 200 tests not seen passing.",
    "- Not seen passing: a.js > t0",
    "- Not seen passing: a.js > t1",
    "- It exited with code 1.",
    "Its output ends with:",
    `slug.ts(1,14): ${TYPE_ERROR}.`,
  ]);
});

it("still names a test that failed beside files that did not load", () => {
  const tests = [failed("adds"), ...many(40, (i) => unloaded(`${i}.js`))];
  const log = `AssertionError: 1 is not 2\n${logOf("pytest-import")}`;
  const result = failure(log, { tests, required: passing(3) });

  expect(summaryOf([result])).toBe(
    `Check \`test\`: ${NO_SLUG} (40 test files did not load, 1 test failed, 3 tests not seen passing).`,
  );
  expect(feedback(result)).toContain("\n- Failed: b.js > adds\n");
});

it("gives an error once, however many checks it stops", () => {
  const failures = ["types", "test"].map((name) => failure(logOf("tsc"), { name }));

  expect(summaryOf(failures)).toBe(`Check \`types\`: slug.ts(1,14): ${TYPE_ERROR}.`);
});

it.each([
  ["Failed: b.js > adds", logOf("tsc"), { tests: [failed("adds")] }],
  ["It timed out", logOf("tsc"), { killed: "timed out", exitCode: null }],
  ["Not seen passing: a.js > t0", logOf("tsc"), { exitCode: 0, required: passing(1) }],
  ["It exited with code 1", "a.c:1:2: warning: unused\nerror: test failed, to rerun pass", {}],
])("says %j when the log holds no cause", (problem, log, observed) => {
  expect(summaryOf([failure(log, observed)])).toBe(`Check \`test\`: ${problem}.`);
  expect(feedback(failure(log, observed))).not.toContain("The first error");
});

it("tells nothing of a hidden check's error", () => {
  const hidden = failure(logOf("tsc"), { kind: "hidden", required: passing(30) });

  expect(summaryOf([hidden])).toBe("A hidden check fails.");
  expect(feedback(hidden)).not.toMatch(/slug|TS2322|a\.js|30/);
});
