// A fix whose tests miss its boundary, so that mutants survive.
import { answer, write } from "./agent.js";
import { startProject } from "./project.js";

export const SOURCE = "export function isAdult(age) {\n  return age >= 18;\n}\n";

export function agesTest(...cases) {
  const tests = cases.map(
    ([age, expected]) => `test("age ${age}", () => assert.equal(isAdult(${age}), ${expected}));\n`,
  );
  return `import assert from "node:assert/strict";
import { test } from "node:test";
import { isAdult } from "../ages.js";
${tests.join("")}`;
}

export const WEAK = [
  [30, true],
  [5, false],
];

/** A tester's step that writes these files, and runs the first. */
export function adds(files) {
  return write(files) + answer({ check: `node --test ${Object.keys(files)[0]}` });
}

export const FIRST_TESTS = adds({ "test/adult.test.js": agesTest(...WEAK) });

/** `second` is what the tester does when it is shown the survivors. */
export function agesScript(second, { first = FIRST_TESTS, source = SOURCE } = {}) {
  const task = { id: "adult", title: "Tell adults", success_criteria: ["18 and over is adult"] };
  return {
    planner: answer({ tasks: [task] }),
    tester: [first, second],
    worker: write({ "ages.js": source }),
  };
}

export function agesRepository({ config, files }) {
  return {
    files: {
      "package.json": '{ "type": "module" }\n',
      "ages.js": SOURCE.replace("age >= 18", "false"),
      "test/child.test.js": agesTest([1, false]),
      ...files,
    },
    config: JSON.stringify({ judge: false, checks: { test: "node --test" }, ...config }),
    issue: "# Tell adults\n",
  };
}

export function agesProject(second, options = {}) {
  return startProject({ ...agesRepository(options), agent: agesScript(second, options) });
}
