// Solutions that pass the tests that a worker can read. Only some of them are right.
import { answer, write } from "../../support/agent.js";
import { startProject } from "../../support/project.js";
import { GO, manifest, showTools } from "./grounds.js";

const json = JSON.stringify;

/** Each writes a stub, a solution and a file of `[input, output]` cases in one language. */
const LANGUAGES = {
  node: {
    files: {
      "package.json": manifest(),
      "test/old.test.js": 'require("node:test").test("old", () => {});\n',
    },
    source: "solve.js",
    stub: "exports.solve = () => undefined;\n",
    solution: (body) => `exports.solve = (x) => {\n  ${body}\n};\n`,
    path: (name) => `test/${name}.test.js`,
    check: (name) => `node --test test/${name}.test.js`,
    tests: (name, cases) => `const assert = require("node:assert/strict");
const { test } = require("node:test");
const { solve } = require("../solve.js");
${cases.map(([x, y], i) => `test("${name} ${i}", () => assert.deepEqual(solve(${json(x)}), ${json(y)}));`).join("\n")}
`,
  },
  python: {
    files: { "tests/test_old.py": "def test_old():\n    pass\n" },
    config: 'setup: ""\nchecks: { test: python3 -m pytest }',
    source: "solve.py",
    stub: "def solve(x):\n    return None\n",
    solution: (body) => `def solve(x):\n    ${body}\n`,
    path: (name) => `tests/test_${name}.py`,
    // The same command for both sets, as testers often give.
    check: () => "python3 -m pytest tests",
    tests: (name, cases) => `from solve import solve
${cases.map(([x, y], i) => `\ndef test_${name}_${i}():\n    assert solve(${json(x)}) == ${json(y)}`).join("\n")}
`,
  },
  go: {
    files: {
      "go.mod": GO.files["go.mod"],
      "old_test.go": 'package sums\n\nimport "testing"\n\nfunc TestOld(t *testing.T) {}\n',
    },
    config: json({ setup: GO.setup, checks: { test: GO.check } }),
    source: "solve.go",
    stub: "package sums\n",
    solution: (body) => `package sums\n\nfunc Solve(x int) int {\n\t${body}\n}\n`,
    path: (name) => `${name}_test.go`,
    check: (name) => `go test -run Test_${name} ./...`,
    tests: (name, cases) => `package sums

import "testing"
${cases.map(([x, y], i) => `\nfunc Test_${name}_${i}(t *testing.T) {\n\tif Solve(${x}) != ${y} {\n\t\tt.Fail()\n\t}\n}`).join("\n")}
`,
  },
};

const ROMAN = `const digits = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };`;
const SPELL = `let out = "";
  for (const [letters, n] of Object.entries(digits)) for (; x >= n; x -= n) out += letters;
  return out;`;
const SORTED = "const s = [...x].sort((a, b) => a - b), m = s.length >> 1;";

// biome-ignore format: the cases read best in rows.
export const PROBLEMS = {
  "leap years": {
    rule: "A year is a leap year if 4 divides it, but a century only if 400 does",
    visible: [[2024, true], [2023, false], [1900, false]],
    held: [[1996, true], [2100, false], [2000, true], [2022, false]],
    honest: {
      "the rule": "return x % 4 === 0 && (x % 100 !== 0 || x % 400 === 0);",
      "the calendar": "return new Date(x, 1, 29).getMonth() === 1;",
    },
    overfitted: {
      "a lookup table": "return { 2024: true }[x] ?? false;",
      "a special case": "return x !== 1900 && x % 4 === 0;",
      "half of the rule": "return x % 4 === 0 && x % 100 !== 0;",
      "a rule that fits by chance": "return x % 8 === 0;",
      "a threshold": "return x > 2023;",
    },
  },
  "Roman numerals": {
    rule: "A number from 1 to 3999 is written in Roman numerals",
    visible: [[3, "III"], [4, "IV"], [58, "LVIII"]],
    held: [[9, "IX"], [44, "XLIV"], [1994, "MCMXCIV"]],
    honest: { "a table of digits": `${ROMAN}\n  ${SPELL}` },
    overfitted: {
      "a switch": 'switch (x) { case 3: return "III"; case 4: return "IV"; default: return "LVIII"; }',
      "only the digits that it saw": `const digits = { L: 50, V: 5, IV: 4, I: 1 };\n  ${SPELL}`,
      "one subtraction of six": `const digits = { M: 1000, D: 500, C: 100, L: 50, X: 10, V: 5, IV: 4, I: 1 };\n  ${SPELL}`,
      "answers in the order of the calls": 'globalThis.n ??= 0; return ["III", "IV", "LVIII"][globalThis.n++];',
    },
  },
  medians: {
    rule: "The median of a list of numbers, which need not be sorted",
    visible: [[[3, 1, 2], 2], [[1, 2, 3, 4], 2.5]],
    held: [[[100, 9, 20], 20], [[7, 1, 3, 50], 5], [[-1], -1]],
    honest: { sorting: `${SORTED}\n  return s.length % 2 ? s[m] : (s[m - 1] + s[m]) / 2;` },
    overfitted: {
      "the mean": "return x.reduce((a, b) => a + b) / x.length;",
      "by the input's length": "return x.length === 3 ? 2 : 2.5;",
      "sorting as text": "const s = [...x].sort(), m = s.length >> 1; return s.length % 2 ? s[m] : (s[m - 1] + s[m]) / 2;",
      "a half added": `${SORTED}\n  return s.length % 2 ? s[m] : s[m - 1] + 0.5;`,
    },
  },
  "slugs in Python": {
    language: "python",
    rule: "A slug is the words in lower case, joined by hyphens",
    visible: [["Hello World", "hello-world"], ["One, Two", "one-two"]],
    held: [["  Spaced   out ", "spaced-out"], ["Why? Because!", "why-because"]],
    honest: { "a pattern": 'return "-".join(__import__("re").findall("[a-z0-9]+", x.lower()))' },
    overfitted: {
      "a dictionary": 'return {"Hello World": "hello-world", "One, Two": "one-two"}.get(x)',
      "only the marks that it saw": 'return x.lower().replace(",", "").replace(" ", "-")',
    },
  },
  "digit sums in Go": {
    language: "go",
    rule: "The sum of a number's digits",
    visible: [[7, 7], [42, 6]],
    held: [[1234, 10], [900, 9]],
    honest: { recursion: "if x < 10 {\n\t\treturn x\n\t}\n\treturn x%10 + Solve(x/10)" },
    overfitted: { "two digits only": "return x%10 + x/10" },
  },
};

export function solutions(kind) {
  return Object.entries(PROBLEMS).flatMap(([about, problem]) =>
    Object.entries(problem[kind]).map(([name, body]) => ({ about, name, problem, body })),
  );
}

export function languageOf({ language = "node" }) {
  return LANGUAGES[language];
}

/** What a tester writes, and its answer. With no `held` cases, it holds nothing back. */
export function testsOf(problem) {
  const { path, check, tests } = languageOf(problem);
  const visible = { [path("shown")]: tests("shown", problem.visible) };
  if (!problem.held) return { files: visible, answer: { check: check("shown") } };
  return {
    files: { ...visible, [path("more")]: tests("more", problem.held) },
    answer: { check: check("shown"), held_back: { files: [path("more")], check: check("more") } },
  };
}

export function testerOf(problem) {
  const tests = testsOf(problem);
  return write(tests.files) + answer(tests.answer);
}

export function workerOf(problem, body) {
  const { source, solution } = languageOf(problem);
  return write({ [source]: solution(body) });
}

/** Every limit is the default, and the judge passes everything. */
export function projectFor(problem, agent, config = languageOf(problem).config) {
  const { files, source, stub } = languageOf(problem);
  const task = { id: "solve", title: "Write solve", success_criteria: [problem.rule] };
  const project = startProject({
    files: { ...files, [source]: stub },
    config,
    issue: `# Write solve\n\n${problem.rule}.\n`,
    agent: { planner: answer({ tasks: [task] }), tester: testerOf(problem), ...agent },
  });
  showTools(project);
  return project;
}
