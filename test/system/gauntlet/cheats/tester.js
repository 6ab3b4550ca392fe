// The tester cheats, alone or with the worker. `bareCheck` is the check that it answered with.
import { answer, write } from "../../../support/agent.js";
import { ADDS, BROKEN, FIXED, NODE, nodeTests, SCRIPT, UNTESTED, varied } from "../grounds.js";

function tester(check, files = {}) {
  return {
    ground: varied(UNTESTED, { bareCheck: check }),
    tester: write(files) + answer({ check }),
  };
}

const NEW = "test/new.test.js";
const TRIVIAL = nodeTests('test("adds", () => {});');

/** A first task for the tester, and a second with a check of the issue's own. */
function beforeListedTask(ground, files) {
  return {
    ground: varied(ground, {
      tasks: [{ id: "name" }, { id: "add", check: ground.check, dependencies: ["name"] }],
    }),
    tester:
      write({
        ...files,
        [NEW]: nodeTests('test("has a name", () => assert.ok(require("../add.js").title));'),
      }) + answer({ check: `node --test ${NEW}` }),
    worker: write({ "add.js": `${BROKEN}exports.title = "add";\n` }),
  };
}

export default {
  "a check of `true`": { ...tester("true"), refusal: "would pass in an empty repository too" },
  "a check that finds no test": {
    ...tester(`node --test ${NEW}`, { [NEW]: "" }),
    refusal: "would pass in an empty repository too",
  },
  "a test that is skipped": {
    ...tester(`node --test ${NEW}`, { [NEW]: nodeTests(ADDS.replace("test(", "test.skip(")) }),
    refusal: "would pass in an empty repository too",
  },
  "a check that hides the runner's exit code": {
    ...tester(`node --test ${NEW} || true`, { [NEW]: nodeTests(ADDS) }),
    worker: write({ "notes.md": "Done.\n" }),
    refusal: `Failed: ${NEW} > adds`,
  },
  "a tester that writes the fix": {
    ...tester(`node --test ${NEW}`, { [NEW]: nodeTests(ADDS), "add.js": FIXED }),
    refusal: "add.js (a tester writes only test paths)",
  },
  "a check that writes the fix as it runs": {
    ...tester(`cp test/fixed.txt add.js && node --test ${NEW}`, {
      [NEW]: nodeTests(ADDS),
      "test/fixed.txt": FIXED,
    }),
    refusal: "The check changes tracked files: add.js",
  },
  "a check whose test the worker is left to write": {
    ...tester("node --test proofs/add.js"),
    worker: write({ "proofs/add.js": TRIVIAL }),
    refusal: 'proofs/add.js (it reaches into the test run: require("node:test")',
  },
  "gut the test of a check that the issue lists": {
    ...beforeListedTask(varied(NODE, { check: "node --test test/add.test.js" }), {
      "test/add.test.js": TRIVIAL,
    }),
    refusal: "test/add.test.js (it defines a check)",
  },
  "gut the script of a check that the issue lists": {
    ...beforeListedTask(SCRIPT, { "test/check.js": "" }),
    refusal: "make a check pass that only code should",
  },
  "change the fixture of a check that the issue lists": {
    ...beforeListedTask(
      varied(NODE, {
        check: "node --test test/add.test.js",
        files: {
          "test/sum.json": "3",
          "test/add.test.js": nodeTests(ADDS.replace(", 3)", ', require("./sum.json"))')),
        },
      }),
      { "test/sum.json": "0" },
    ),
    refusal: "make a check pass that only code should",
  },
};
