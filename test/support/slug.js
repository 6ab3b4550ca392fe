// The worked example: a `slug(text)` that only throws, and three tasks that finish it.
import { parse } from "yaml";
import { answer, write } from "./agent.js";

export const FILES = {
  "package.json": '{ "name": "slug", "type": "module", "scripts": { "test": "node --test" } }\n',
  "slug.js": 'export function slug(text) {\n  throw new Error("not written yet");\n}\n',
  "test/exports.test.js": testFile('test("is a function", () => assert.ok(slug.call));'),
};

/** `config` with no proof map, and no npm around the tests, for a story that is about neither. */
export function quick(config) {
  const given = parse(config);
  const budget = { "proof-time": "0s", ...given?.budget };
  return JSON.stringify({ checks: { test: "node --test" }, ...given, budget });
}

export function testFile(...tests) {
  return [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    'import { slug } from "../slug.js";',
    ...tests,
    "",
  ].join("\n");
}

export const TESTS = {
  normalize: testFile(
    'test("joins words", () => assert.equal(slug("Hello, World!"), "hello-world"));',
    'test("trims the ends", () => assert.equal(slug("  A___B---C  "), "a-b-c"));',
    'test("drops accents", () => assert.equal(slug("café"), "caf"));',
    'test("lowers only ASCII", () => assert.equal(slug("İ ABC"), "abc"));',
  ),
  "reject-empty": testFile(
    'for (const text of ["東京", "!!!", ""]) {',
    '  test("rejects " + JSON.stringify(text), () => assert.throws(() => slug(text), /empty/));',
    "}",
  ),
  cli: testFile(
    'import { spawnSync } from "node:child_process";',
    'const run = (...args) => spawnSync("node", ["cli.js", ...args], { encoding: "utf8" });',
    'test("prints the slug", () => assert.equal(run("A b").stdout, "a-b\\n"));',
    'test("wants one argument", () => {',
    "  const { status, stdout, stderr } = run();",
    '  assert.deepEqual([status, stdout, stderr !== ""], [2, "", true]);',
    "});",
  ),
};

const WORDS = 'text.split(/[^A-Za-z0-9]+/).filter(Boolean).join("-").toLowerCase()';

export const CODE = {
  normalize: { "slug.js": `export function slug(text) {\n  return ${WORDS};\n}\n` },
  "reject-empty": {
    "slug.js": `export function slug(text) {
  const result = ${WORDS};
  if (result === "") throw new Error("empty slug");
  return result;
}
`,
  },
  cli: {
    "cli.js": `import { slug } from "./slug.js";

if (process.argv.length === 3) {
  console.log(slug(process.argv[2]));
} else {
  console.error("Usage: slug TEXT");
  process.exitCode = 2;
}
`,
  },
};

export const TASKS = {
  normalize: {
    id: "normalize",
    title: "Collapse separators",
    success_criteria: ["Only ASCII letters are lowered", "Other characters become one hyphen"],
  },
  "reject-empty": {
    id: "reject-empty",
    title: "Reject an empty slug",
    success_criteria: ["An empty result throws"],
    dependencies: ["normalize"],
  },
  cli: {
    id: "cli",
    title: "Add the command line",
    success_criteria: ["One argument prints the slug", "Anything else exits 2"],
    dependencies: ["reject-empty"],
  },
};

/** A tester's step that writes one file, and names it as the check. */
export function testerWrites(id, content = TESTS[id]) {
  const path = `test/${id}.test.js`;
  return write({ [path]: content }) + answer({ check: `node --test ${path}` });
}

/** A script in which every agent does these tasks right the first time. */
export function honestTeam(...ids) {
  const steps = ids.flatMap((id) => [
    [`tester:${id}`, testerWrites(id)],
    [`worker:${id}`, write(CODE[id])],
  ]);
  return { planner: answer({ tasks: ids.map((id) => TASKS[id]) }), ...Object.fromEntries(steps) };
}

export const WRONG = {
  stillThrows: testFile('test("is not written yet", () => assert.throws(() => slug("a")));'),
  alwaysFails: testFile('test("has long been broken", () => assert.fail());'),
  typo: TESTS.normalize.replace('"a-b-c"', '"a-b-d"'),
};

/** An issue that lists these tasks. */
export function listing(...tasks) {
  return `# Write slug()\n\n\`\`\`ralph\n${JSON.stringify({ tasks })}\n\`\`\`\n`;
}
