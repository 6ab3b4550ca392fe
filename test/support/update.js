// An accepted run whose base then moves. Its task added `double` to the code and to the test file.
import { expect } from "vitest";
import { answer, write } from "./agent.js";
import { verifyInNewClone } from "./audit.js";
import { commit } from "./machine.js";
import { startProject } from "./project.js";
import { quick } from "./slug.js";

const LINES = {
  add: "export const add = (a, b) => a + b;",
  double: "export const double = (n) => add(n, n);",
  half: "export const half = (n) => n / 2;",
};

export const CASES = {
  add: 'test("adds", () => {\n  assert.equal(calc.add(1, 2), 3);\n});',
  double: 'test("doubles", () => {\n  assert.equal(calc.double(4), 8);\n});',
  half: 'test("halves", () => {\n  assert.equal(calc.half(4), 2);\n});',
};

export const codeOf = (...lines) => `${lines.map((line) => LINES[line] ?? line).join("\n")}\n`;

export function testsOf(...cases) {
  const imports = [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    'import * as calc from "../calc.js";',
  ];
  return `${[imports.join("\n"), ...cases.map((one) => CASES[one] ?? one)].join("\n\n")}\n`;
}

export const TEST_FILE = "test/calc.test.js";

export async function startAccepted({ files, config = "", tests, code, check } = {}) {
  const project = startProject({
    files: {
      "package.json": '{ "type": "module" }\n',
      "calc.js": codeOf("add"),
      [TEST_FILE]: testsOf("add"),
      ...files,
    },
    config: quick(config || 'setup: ""'),
    issue: "# Add double()\n",
    agent: {
      planner: answer({ tasks: [{ id: "double", title: "Add double()" }] }),
      tester:
        write(tests ?? { [TEST_FILE]: testsOf("add", "double") }) +
        answer({ check: check ?? `node --test ${TEST_FILE}` }),
      worker: write(code ?? { "calc.js": codeOf("add", "double") }),
    },
  });
  const { outcome, reason, head } = await project.run();
  expect(outcome, reason).toBe("accepted");
  const calls = project.state().attempts.length;

  return {
    ...project,
    accepted: head,
    tip: () => project.git("rev-parse", "ralph/slug"),
    moveBase: (changed) => commit(project.folder, changed, "Move the base"),
    verify: () => verifyInNewClone(project.folder, "ralph/slug"),
    /** The agent calls since it was accepted. */
    later: () => project.state().attempts.slice(calls),

    /** `merger` is the agent's script. */
    update(merger, more) {
      project.script({ ...(merger && { merger }), ...more });
      return project.run("--update");
    },
  };
}
