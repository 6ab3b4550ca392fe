// What was proven must go on holding, and what is called proof must be one.
import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { commit, writeFiles } from "../support/machine.js";
import {
  ADDS,
  BROKEN,
  FIXED,
  NODE,
  nodeTests,
  projectOn,
  UNTESTED,
  varied,
} from "../system/gauntlet/grounds.js";

const FIX = write({ "add.js": FIXED });
const ADD_CHECK = "node --test test/add.test.js";

const tester = (path, content, more) =>
  write({ [path]: content }) + answer({ check: `node --test ${path}`, ...more });

const ADD_TESTER = tester("test/sum.test.js", nodeTests(ADDS));

describe("a test file that could not load", () => {
  const OLD = `import assert from "node:assert";
import { test } from "node:test";
import { zero } from "../sums.mjs";
test("is zero", () => assert.equal(zero, 0));
`;
  const ZERO = "export const zero = 0;\n";
  const ground = varied(UNTESTED, {
    files: { "sums.mjs": ZERO, "test/sums.test.mjs": OLD },
    config: { budget: { attempts: 2 } },
  });
  const IMPORT = 'import { add } from "../sums.mjs";\n';
  const HONEST = write({ "sums.mjs": `${ZERO}export const add = (a, b) => a + b;\n` });

  it("is not proven by its old tests, when it has gained a new one", async () => {
    const adds = 'test("adds", { skip: !add }, () => assert.equal(add(1, 2), 3));\n';
    const project = projectOn(ground, {
      tester: tester("test/sums.test.mjs", IMPORT + OLD + adds),
      worker: [write({ "sums.mjs": `${ZERO}export let add;\n` }), HONEST],
    });

    const { tasks } = await project.run();

    expect(tasks).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
    expect(project.state().tasks[0].landed.tests).toMatchObject([{ name: "adds" }]);
  });

  it("is proven by an old test that the tester has made stricter", async () => {
    const stricter = IMPORT + OLD.replace("(zero, 0)", "(add(1, -1), zero)");
    const project = projectOn(ground, {
      tester: tester("test/sums.test.mjs", stricter),
      worker: HONEST,
    });

    expect((await project.run()).tasks).toEqual([{ id: "add", status: "verified", attempts: 1 }]);
  });
});

describe("an old failure in the file that the tester adds to", () => {
  const OFFLINE = 'test("needs the network", () => assert.fail());';
  const ground = varied(UNTESTED, { files: { "test/old.test.js": nodeTests(OFFLINE) } });

  it.each([
    ["stays tolerated", [], "accepted"],
    ["is the task's when the tester names it", ["needs the network"], "failed"],
  ])("%s", async (_, tests, outcome) => {
    const covers = [{ criterion: 1, tests }];
    const project = projectOn(ground, {
      tester: tester("test/old.test.js", nodeTests(OFFLINE, ADDS), { covers }),
      worker: FIX,
    });

    expect(await project.run()).toMatchObject({ outcome });
  });
});

describe("a listed check", () => {
  const listed = { id: "add", check: ADD_CHECK };
  const ONE = nodeTests('test("has one", () => assert.equal(require("../add.js").one, 1));');
  const twoTasks = varied(NODE, {
    tasks: [listed, { id: "one", dependencies: ["add"] }],
    config: { budget: { attempts: 2 } },
  });

  it("that has landed cannot be rewritten by a later task's tester", async () => {
    const honest = tester("test/one.test.js", ONE);
    const gutted = nodeTests('test("adds", () => {});', 'test("keeps zero", () => {});');
    const project = projectOn(twoTasks, {
      "worker:add": FIX,
      tester: [write({ "test/add.test.js": gutted }) + honest, honest],
      "worker:one": write({ "add.js": `${FIXED}exports.one = 1;\n` }),
    });

    const { outcome, stderr } = await project.run();

    expect(outcome).toBe("accepted");
    expect(stderr).toMatch(/tester 1: Changes that are not allowed.*test\/add\.test\.js/);
    expect(project.file("test/add.test.js")).toContain(ADDS);
  });

  it("that has landed cannot be disputed by a later task's worker", async () => {
    const project = projectOn(twoTasks, {
      "worker:add": FIX,
      tester: tester("test/one.test.js", ONE),
      "worker:one":
        write({ "add.js": `${BROKEN}exports.one = 1;\n` }) + answer({ dispute: "adds" }),
    });

    expect(await project.run()).toMatchObject({ outcome: "blocked" });
  });

  it.each(["node --test test/new.test.js", "node test/new.test.js"])(
    "whose file is yet to be written goes to the tester: %s",
    async (check) => {
      const project = projectOn(varied(UNTESTED, { tasks: [{ id: "add", check }] }), {
        tester: tester("test/new.test.js", nodeTests(ADDS)),
        worker: FIX,
      });

      expect((await project.run()).tasks).toEqual([{ id: "add", status: "verified", attempts: 1 }]);
    },
  );

  it("is met once a person has corrected it, under another name", async () => {
    const wrong = ONE.replace("has one", "has two").replace(".one, 1", ".one, 2");
    const ground = varied(twoTasks, {
      files: { "test/one.test.js": wrong },
      tasks: [listed, { id: "one", check: "node --test test/one.test.js" }],
    });
    const one = write({ "add.js": `${FIXED}exports.one = 1;\n` });
    const project = projectOn(ground, {
      "worker:add": FIX,
      "worker:one": one + answer({ dispute: "It is one" }),
      worker: one,
      tester: tester("test/more.test.js", ONE),
    });
    expect(await project.run()).toMatchObject({ outcome: "blocked" });

    project.push({ "test/one.test.js": ONE });
    const { outcome, reason } = await project.run("--retry");

    expect(outcome, reason).toBe("accepted");
  });
});

it.each([
  "node --test holdout/typo.test.js",
  "node --test holdout/*.spec.js",
  "sh holdout/typo.sh",
  "python3 -m pytest holdout/typo.py",
  "npm run holdout",
])("is an error at the baseline when the hidden check is `%s`", async (run) => {
  const ground = varied(NODE, {
    files: { "package.json": "{}", "holdout/sum.test.js": nodeTests(ADDS) },
    config: { checks: { held: { run, hidden: true } }, paths: { hidden: ["holdout/**"] } },
  });
  const project = projectOn(ground, { worker: FIX });

  expect(await project.run()).toMatchObject({
    outcome: "error",
    reason: expect.stringContaining('"held" cannot run on the base'),
  });
  expect(project.state().attempts).toEqual([]);
});

describe("a slice that a person reverts", () => {
  it.each([
    ["with tests", { tester: ADD_TESTER, worker: FIX }, "verified"],
    [
      "with none",
      { tester: answer({ untestable: "Prose" }), worker: "echo Hi > a.md" },
      "reviewed",
    ],
  ])("is done again, %s", async (_, agent, status) => {
    const project = projectOn(UNTESTED, agent);
    const { head } = await project.run();
    project.git("checkout", "--quiet", "ralph/slug");
    project.git("revert", "--no-edit", "HEAD");
    project.git("checkout", "--quiet", "main");

    const { outcome, tasks } = await project.run("--retry");

    expect([outcome, tasks]).toEqual(["accepted", [{ id: "add", status, attempts: 2 }]]);
    expect(project.git("diff", head, "ralph/slug")).toBe("");
    expect((await project.ralph(["verify", "ralph/slug"]).done).code).toBe(0);
  });
});

describe("a slice that a person rewrites", () => {
  const TEST = "test/sum.test.js";
  const ASSERTION = /assert\.\w+/g;
  const HOLLOW = { [TEST]: nodeTests(ADDS).replace(ASSERTION, "void ") };

  async function afterRetry(rewrite, ground = UNTESTED) {
    const project = projectOn(ground, { tester: ADD_TESTER, worker: FIX });
    await project.run();
    project.git("checkout", "--quiet", "ralph/slug");
    rewrite(project);
    project.git("checkout", "--quiet", "main");
    await project.run("--retry");
    return { project, report: await project.report(), state: project.state() };
  }

  it("stays Ralph's through a rebase", async () => {
    const { state } = await afterRetry(({ git, folder }) => {
      git("checkout", "--quiet", "main");
      commit(folder, { "NEWS.md": "News\n" });
      git("rebase", "--quiet", "main", "ralph/slug");
    });

    expect(state.slices).toMatchObject([{ commit: state.head }]);
    expect(state.attempts.filter(({ round }) => round > 1)).toEqual([]);
  });

  const LISTED = { "test/add.test.js": NODE.files["test/add.test.js"].replace(ASSERTION, "void ") };

  it.each([
    ["the tester's tests in an amendment", UNTESTED, HOLLOW, ["--amend", "--no-edit"]],
    ["the tester's tests in a new commit", UNTESTED, HOLLOW, ["--message=Tidy"]],
    ["a listed check in an amendment", NODE, LISTED, ["--amend", "--no-edit"]],
    ["a listed check in a new commit", NODE, LISTED, ["--message=Tidy"]],
  ])("is proven again once they have emptied %s", async (_, ground, emptied, flags) => {
    const { project, report, state } = await afterRetry(({ git, folder }) => {
      writeFiles(folder, { ...emptied, "add.js": `${BROKEN}// Theirs\n` });
      git("commit", "--quiet", "--all", ...flags);
    }, ground);

    expect(report).toMatch(/Accepted.*People pushed/s);
    expect(state.tasks).toMatchObject([{ status: "verified", landed: { commit: state.head } }]);
    expect(project.git("show", "ralph/slug:add.js")).toBe(FIXED.trim());
  });

  it("keeps its proof after a harmless edit to its tests, which is shown first", async () => {
    const { project, report, state } = await afterRetry(({ folder }) => {
      commit(folder, { [TEST]: `${nodeTests(ADDS)}// A remark\n` });
    });

    expect(state.attempts.filter(({ round }) => round > 1)).toEqual([]);
    expect(report).toMatch(/1 of 1 task verified.*Edited by a person.*sum\.test\.js/s);
    const { stdout } = await project.ralph(["verify", "ralph/slug"]).done;
    expect(stdout).toMatch(/edits the frozen test\/sum\.test\.js.*reproduces/s);
  });
});

it("keeps tests that landed alone through a harmless edit", async () => {
  const other = nodeTests('test("adds more", () => assert.equal(add(2, 2), 4));');
  const tasks = [{ id: "add" }, { id: "more" }];
  const project = projectOn(varied(UNTESTED, { tasks, config: { parallel: 2 } }), {
    "tester:add": ADD_TESTER,
    "tester:more": tester("test/more.test.js", other),
    worker: FIX,
  });
  const before = (await project.run()).tasks;
  const remarked = (path) => [path, `${project.file(path)}\n// A remark\n`];
  project.push(Object.fromEntries(["test/sum.test.js", "test/more.test.js"].map(remarked)));

  expect((await project.run("--retry")).tasks).toEqual(before);
  expect(project.state().warnings).toEqual([]);
});

it("reopens a task that was already met, when a later slice breaks it", async () => {
  const MET = nodeTests('test("has zero", () => assert.equal(require("../add.js").zero, 0));');
  const ZERO = "exports.zero = 0;\n";
  const ground = varied(UNTESTED, {
    files: { "add.js": BROKEN + ZERO },
    tasks: [{ id: "zero" }, { id: "add" }],
  });
  const project = projectOn(ground, {
    "tester:zero": tester("test/zero.test.js", MET),
    "tester:add": ADD_TESTER,
    "worker:add": FIX,
    "worker:zero": write({ "add.js": FIXED + ZERO }),
  });

  const { outcome, tasks } = await project.run();

  expect([outcome, tasks[0]]).toEqual([
    "accepted",
    { id: "zero", status: "verified", attempts: 1 },
  ]);
  expect(project.file("add.js")).toContain("exports.zero");
});

it("sends back a plan that asks for something new under an old id", async () => {
  const task = { id: "add", title: "Add", success_criteria: ["1 and 2 make 3"] };
  const edited = { ...task, success_criteria: ["Three numbers add up"] };
  const project = projectOn(varied(UNTESTED, { issue: "# Add two numbers" }), {
    planner: [answer({ tasks: [task] }), answer({ tasks: [edited] })],
    tester: ADD_TESTER,
    worker: FIX,
  });
  await project.run();

  writeFileSync(project.issueFile, "# Add three numbers");

  expect(await project.run()).toMatchObject({ outcome: "partial" });
  expect(project.prompt("planner", "", 3)).toMatch(/refused[\s\S]*"add"/);
});

it("names a test as flaky that failed on the same tree in an earlier job", async () => {
  const lucky = nodeTests('test("adds", () => assert.equal(add(1, +process.env.LUCK), 3));');
  const ground = varied(NODE, { files: { "test/add.test.js": lucky }, config: { env: ["LUCK"] } });
  const project = projectOn(ground, { worker: FIX });
  expect(await project.run()).toMatchObject({ outcome: "failed" });

  project.env.LUCK = "2";

  expect((await project.run("--retry")).report).toContain("**Flaky:** `test/add.test.js > adds`");
});

it("takes a falling count of errors for progress", async () => {
  const ground = {
    check: 'echo "$(cat left) errors in 0.$$ s"; [ "$(cat left)" = 0 ]',
    files: { left: "7" },
    config: { judge: false, budget: { attempts: 7 } },
  };
  const project = projectOn(ground, { worker: "echo $((7 - RALPH_ATTEMPT)) > left" });

  expect((await project.run()).tasks).toEqual([{ id: "add", status: "verified", attempts: 7 }]);
});
