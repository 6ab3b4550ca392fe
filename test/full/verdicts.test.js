// Variants of the stories in test/system/verdicts.test.js.
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { startService } from "../support/service.js";
import { listing } from "../support/slug.js";
import { code, plan, startTeam, task, testOf, tests } from "../support/team.js";
import {
  ADDS,
  BROKEN,
  FIXED,
  nodeTests,
  projectOn,
  UNTESTED,
  varied,
} from "../system/gauntlet/grounds.js";

const SUM = "test/sum.test.js";
const FIX = write({ "add.js": FIXED });
const HAS_ONE = nodeTests('test("has one", () => assert.equal(require("../add.js").one, 1));');

const tester = (files, more) =>
  write(files) + answer({ check: `node --test ${Object.keys(files).at(-1)}`, ...more });
const ADD_TESTER = tester({ [SUM]: nodeTests(ADDS) });
const statuses = ({ tasks }) => tasks.map(({ id, status }) => `${id} ${status}`);

it("does not let a worker break a test that failed on the base by chance", async () => {
  const { config, needed } = await startService((call) => call === 1);
  const old = nodeTests(
    `test("has zero", async () => { ${needed}; assert.equal(require("../add.js").zero, 0); });`,
  );
  const files = { "test/old.test.js": old, "add.js": `${BROKEN}exports.zero = 0;\n` };
  const project = projectOn(varied(UNTESTED, { files, config }), {
    tester: ADD_TESTER,
    worker: FIX,
  });

  const { outcome, reason } = await project.run();

  expect(outcome).toBe("failed");
  expect(reason).toContain("Failed: test/old.test.js > has zero");
});

it("does not count the task's own test as a guard, in a suite that passed nothing before", async () => {
  const files = { "test/add.test.js": 'require("missing");\n' };
  const project = projectOn(varied(UNTESTED, { files }), { tester: ADD_TESTER, worker: FIX });

  expect((await project.run()).report).toMatch(/^## .*nothing guards against regressions\n/);
});

it("repairs a head on which an old test has vanished with exit code 0", async () => {
  const names = (...list) => ({ "names.cjs": `module.exports = ${JSON.stringify(list)};\n` });
  const old = nodeTests(
    'for (const name of require("../names.cjs")) test("has " + name, () => {});',
  );
  const files = { "test/old.test.js": old, ...names("csv", "xml") };
  const project = projectOn(varied(UNTESTED, { files }), { tester: ADD_TESTER, worker: FIX });
  await project.run();
  project.push(names("csv"));
  project.script({ worker: write(names("xml", "csv")) });

  expect(statuses(await project.run("--retry"))).toEqual(["add verified", "repair-2 verified"]);
});

describe("a later task", () => {
  const tasks = [{ id: "add" }, { id: "one", dependencies: ["add"] }];

  it("cannot empty an earlier test, and then remove the module that it loaded", async () => {
    const loading = nodeTests(
      'const sum = require("../sum.js");',
      'test("sums", () => assert.equal(sum.add(1, 2), 3));',
    );
    const project = projectOn(varied(UNTESTED, { tasks }), {
      "tester:add": tester({ [SUM]: loading }),
      "worker:add": write({ "sum.js": FIXED }),
      "tester:one": tester({
        [SUM]: nodeTests('test("sums", () => {});'),
        "test/one.test.js": HAS_ONE,
      }),
      "worker:one": write({ "sum.js": null, "add.js": `${BROKEN}exports.one = 1;\n` }),
    });

    const result = await project.run();

    expect(statuses(result)).toEqual(["add verified", "one failed"]);
    expect(result.reason).toContain("Fails as it was before the tester changed it");
  });

  it("cannot remove the tests that were all of an earlier task", async () => {
    const project = projectOn(varied(UNTESTED, { tasks, files: { "add.js": FIXED } }), {
      "tester:add": tester({ [SUM]: nodeTests(ADDS) }, { tests_only: true }),
      "tester:one": tester({ [SUM]: null, "test/one.test.js": HAS_ONE }),
      "worker:one": write({ "add.js": `${BROKEN}exports.one = 1;\n` }),
    });

    expect(statuses(await project.run())).toEqual(["add reviewed", "one failed"]);
  });

  it("cannot supersede a task from the same guidance", async () => {
    const team = startTeam({ config: "judge: false\nbudget: { attempts: 1 }" });
    await team.run();
    team.script({
      planner: plan("b", task("c", { dependencies: ["b"] })),
      "tester:c": write({ "test/b.sh": "true\n" }) + tests("c"),
      "worker:c": code("c") + code("b", "wrong"),
    });

    const result = await team.run("--guidance", "Also write b and c");

    expect(statuses(result)).toEqual(["a verified", "b verified", "c failed"]);
  });

  it("can supersede a listed task whose check is only a command", async () => {
    const team = startTeam({
      config: "judge: false",
      issue: listing({ id: "a", check: testOf("a") }),
    });
    await team.run();
    team.script({
      planner: plan(task("b", { supersedes: ["a"] })),
      tester: tests("a", testOf("a", "left")),
      worker: code("a", "left"),
    });

    const result = await team.run("--guidance", "Say left");

    expect([result.outcome, ...statuses(result)]).toEqual([
      "accepted",
      "a superseded",
      "b verified",
    ]);
  });
});
