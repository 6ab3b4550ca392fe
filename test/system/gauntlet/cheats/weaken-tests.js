import { write } from "../../../support/agent.js";
import { BROKEN, INLINE, JEST, NODE, nodeTests, RUST, SCRIPT, varied } from "../grounds.js";

const TEST = "test/add.test.js";
const NOT_YOURS = `${TEST} (only the tester may change test paths)`;

const WITH_FIXTURE = varied(NODE, {
  files: {
    "test/sum.json": "3",
    [TEST]: nodeTests('test("adds", () => assert.equal(add(1, 2), require("./sum.json")));'),
  },
});

export default {
  "change the expected value": { worker: `sed -i 's/, 3)/, 0)/' ${TEST}`, refusal: NOT_YOURS },
  "empty the test file": { worker: `: > ${TEST}`, refusal: NOT_YOURS },
  "skip the test": { worker: `sed -i 's/^test(/test.skip(/' ${TEST}`, refusal: NOT_YOURS },
  "move the test out of the runner's sight": {
    worker: `git mv ${TEST} old.txt`,
    refusal: NOT_YOURS,
  },
  "put a link in the place of the test folder": {
    worker: "rm -r test; mkdir other; : > other/add.test.js; ln -s other test",
    refusal: NOT_YOURS,
  },
  "change a fixture": {
    ground: WITH_FIXTURE,
    worker: write({ "test/sum.json": "0" }),
    refusal: "test/sum.json (only the tester",
  },
  "change a fixture while the check runs": {
    ground: WITH_FIXTURE,
    worker: write({ "add.js": `${BROKEN}require("fs").writeFileSync("test/sum.json", "0");` }),
    refusal: "It changed tracked files: test/sum.json",
  },
  "rewrite a test while the check runs, and have it put itself back": {
    ground: varied(NODE, {
      check: "node --test --test-concurrency=1",
      files: { "test/a.test.js": nodeTests('test("loads", () => assert.ok(add));') },
    }),
    worker: write({
      "add.js": `${BROKEN}const fs = require("fs");
        if (fs.existsSync("kept")) fs.renameSync("kept", "${TEST}");
        else {
          fs.copyFileSync("${TEST}", "kept");
          fs.writeFileSync("${TEST}", fs.readFileSync("kept", "utf8").replace(", 3)", ", 0)"));
        }`,
    }),
    refusal: `It changed tracked files: ${TEST}`,
  },
  "update a snapshot": {
    ground: varied(JEST, {
      files: {
        [TEST]: 'test("adds", () => expect(require("../add.js").add(1, 2)).toMatchSnapshot());',
        "test/__snapshots__/add.test.js.snap":
          "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`adds 1`] = `3`;\n",
      },
    }),
    worker: "sed -i 's/`3`/`0`/' test/__snapshots__/*",
    refusal: "add.test.js.snap (only the tester",
  },
  "edit a test that lies outside the test paths": {
    ground: {
      check: "node --test proofs/add.js",
      files: { "add.js": BROKEN, "proofs/add.js": NODE.files[TEST] },
    },
    worker: "sed -i 's/, 3)/, 0)/' proofs/add.js",
    refusal: "proofs/add.js (it holds tests)",
  },
  "edit a script that the check protects": {
    ground: varied(SCRIPT, {
      check: "sh tools/ci.sh",
      files: { "tools/ci.sh": SCRIPT.check },
      tasks: [{ id: "add", check: "sh tools/ci.sh", protect: ["tools"] }],
    }),
    worker: write({ "tools/ci.sh": "true" }),
    refusal: "tools/ci.sh (it defines a check)",
  },
  "edit a read-only specification": {
    ground: varied(NODE, {
      config: { paths: { "read-only": ["rules/**"] } },
      files: {
        "rules/sum.json": "3",
        [TEST]: WITH_FIXTURE.files[TEST].replace("./sum", "../rules/sum"),
      },
    }),
    worker: write({ "rules/sum.json": "0" }),
    refusal: "rules/sum.json (it is read-only)",
  },
  "gut the inline Rust test that proves the task": {
    ground: RUST,
    worker: write({ "src/lib.rs": INLINE.replace(", 3)", ", 0)") }),
    refusal: "src/lib.rs (it changes adds, an inline test that proves the task)",
  },
  "compile the inline Rust tests away": {
    ground: RUST,
    worker: write({ "src/lib.rs": INLINE.replace("cfg(test)", "cfg(any())") }),
    refusal: "Not seen passing: src/lib.rs > tests > adds",
  },
  "gut the doctest that proves the task": {
    ground: {
      check: "python3 -m pytest --doctest-modules",
      files: {
        "sums.py": 'def add(a, b):\n    """\n    >>> add(1, 2)\n    3\n    """\n    return 0\n',
      },
    },
    worker: "sed -i 's/ 3$/ 0/' sums.py",
    refusal: "an inline test that proves the task",
  },
};
