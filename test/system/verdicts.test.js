// Honest, ordinary situations in which "accepted" could be false. The rules have tables in test/unit/loop.
import { describe, expect, it } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { commit } from "../support/machine.js";
import { startService } from "../support/service.js";
import { listing } from "../support/slug.js";
import { code, startTeam, task, testOf, tests } from "../support/team.js";
import { ADDS, BROKEN, FIXED, nodeTests, projectOn, UNTESTED, varied } from "./gauntlet/grounds.js";

const FIX = write({ "add.js": FIXED });
const COMMENT = write({ "add.js": `${BROKEN}// A remark\n` });
const SUM = "test/sum.test.js";
const ONE = "test/one.test.js";
const HAS_ONE = 'test("has one", () => assert.equal(require("../add.js").one, 1));';
const WITH_ONE = (code) => write({ "add.js": `${code}exports.one = 1;\n` });

const tester = (files, check = `node --test ${Object.keys(files).at(-1)}`) =>
  write(files) + answer({ check });
const ADD_TESTER = tester({ [SUM]: nodeTests(ADDS) });
const statuses = ({ tasks }) => tasks.map(({ id, status }) => `${id} ${status}`);
const firstLine = ({ report }) => report.split("\n\n")[1];
const readFirst = ({ report }) => /### Read these first([^#]*)/.exec(report)?.[1] ?? "";

/** Runs with a service that is down for its first few calls in the last pass. */
async function withOutageInLastPass(calls, makeProject) {
  let left = calls;
  let running;
  const service = await startService(
    () => running.output.stderr.includes("new checkout") && left-- > 0,
  );
  const project = makeProject(service);
  running = project.start();
  return { project, result: JSON.parse((await running.done).stdout) };
}

describe("a flaky test", () => {
  it("that is old is no proof, though it fails when the tester names the whole suite", async () => {
    const { config, needed } = await startService((call) => call === 2);
    const old = `test("wavers", async () => ${needed});`;
    const ground = varied(UNTESTED, { files: { "test/old.test.js": nodeTests(old) }, config });
    const passing = {
      "test/old.test.js": nodeTests(old, 'test("is there", () => assert.ok(add));'),
    };
    const project = projectOn(ground, { tester: tester(passing, "node --test"), worker: COMMENT });

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "failed", head: null, tasks: [{ attempts: 0 }] });
    expect(result.reason).toContain(
      "Only flaky tests fail, and they prove nothing: test/old.test.js > wavers",
    );
  });

  it("that fails all through an outage goes back to the tester, who is told why", async () => {
    const { config, needed } = await startService((call) => call <= 3);
    const lucky = tester({ [SUM]: nodeTests(`test("adds", async () => ${needed});`) });
    const project = projectOn(
      varied(UNTESTED, { config: { ...config, budget: { attempts: 2 } } }),
      {
        tester: [lucky, ADD_TESTER],
        worker: [COMMENT, FIX],
      },
    );

    const result = await project.run();

    expect(result.tasks).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
    expect(project.prompt("tester", "add", 2)).toMatch(/<flaky>\s+- test\/sum.test.js > adds/);
    expect(project.file(SUM)).toContain(ADDS);
  });

  it.each([
    ["one command", "node --test", {}],
    ["two commands", undefined, { test: "node --test" }],
  ])(
    "of the second task's own is not accepted in the last pass, with %s",
    async (_, check, checks) => {
      const { project, result } = await withOutageInLastPass(1, ({ config, needed }) => {
        const one = HAS_ONE.replace("() =>", `async () => ${needed} ??`);
        const tasks = [{ id: "add" }, { id: "one", dependencies: ["add"] }];
        return projectOn(varied(UNTESTED, { tasks, config: { ...config, checks } }), {
          "tester:add": tester({ [SUM]: nodeTests(ADDS) }, check),
          "tester:one": tester({ [ONE]: nodeTests(one) }, check),
          "worker:add": FIX,
          "worker:one": WITH_ONE(FIXED),
        });
      });

      expect(result.outcome).toBe("partial");
      expect(statuses(result)).toEqual(["add verified", "one failed", "repair-1 failed"]);
      expect(readFirst(result)).toContain("**Flaky:** `test/one.test.js > has one`");
      expect(statuses(await project.run("--retry"))).toEqual(["add verified", "one reviewed"]);
    },
  );

  it("that is old may fail twice in the last pass, and is shown first", async () => {
    const { result } = await withOutageInLastPass(2, ({ config, needed }) => {
      const files = { "test/old.test.js": nodeTests(`test("wavers", async () => ${needed});`) };
      return projectOn(varied(UNTESTED, { files, config }), { tester: ADD_TESTER, worker: FIX });
    });

    expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
    expect(readFirst(result)).toContain("**Flaky:** `test/old.test.js > wavers`");
  });

  it("is not shown first when it is flaky on the base too", async () => {
    const { config, needed } = await startService((call) => call % 2 === 0);
    const files = { "test/old.test.js": nodeTests(`test("wavers", async () => ${needed});`) };
    const project = projectOn(varied(UNTESTED, { files, config }), {
      tester: ADD_TESTER,
      worker: FIX,
    });

    const result = await project.run();

    expect(result.outcome).toBe("accepted");
    expect(readFirst(result)).not.toContain("Flaky");
    expect(result.report).toMatch(/Flaky.*wavers.*on the base too/);
  });
});

describe("the tests of a landed task", () => {
  const TWO = varied(UNTESTED, {
    tasks: [{ id: "add" }, { id: "one", dependencies: ["add"] }],
    config: { checks: {} },
  });
  const team = (files) => ({
    planner: answer({ tasks: [] }),
    "tester:add": ADD_TESTER,
    "worker:add": FIX,
    "tester:one": tester({ ...files, [ONE]: nodeTests(HAS_ONE) }),
    "worker:one": WITH_ONE(BROKEN),
  });

  it("are not unlocked by guidance about something else", async () => {
    const project = projectOn(TWO, team({ [SUM]: null }));
    await project.run();

    const result = await project.run("--guidance", "Please use British spelling");

    expect(statuses(result)).toEqual(["add verified", "one failed"]);
    expect(result.reason).toContain("It removes a test that proves an earlier task");
  });

  it("hold in their original form, until a person lets the next task supersede them", async () => {
    const agents = team({ [SUM]: nodeTests('test("adds", () => {});') });
    agents["worker:one"] += answer({ dispute: "Sums are no longer wanted." });
    const project = projectOn(TWO, agents);

    const blocked = await project.run();
    project.script({
      ...agents,
      planner: answer({ tasks: [{ id: "one", title: "one", supersedes: ["add"] }] }),
    });
    const result = await project.run("--guidance", "Sums may go");

    expect(statuses(blocked)).toEqual(["add verified", "one blocked"]);
    expect(blocked.reason).toContain("a test that proves the earlier task `add`");
    expect([result.outcome, ...statuses(result)]).toEqual([
      "accepted",
      "add superseded",
      "one verified",
    ]);
  });

  it.each([
    ["names it", { supersedes: ["a"] }],
    ["is from a planner that knows no such key", {}],
  ])("leave the report, with its criteria and assumptions, when a new task %s", async (_, more) => {
    const plan = (each, ...assumptions) => answer({ brief: { assumptions }, tasks: [each] });
    const team = startTeam({
      config: "judge: false\nbudget: { proof-time: 0s }",
      agent: { planner: plan(task("a"), "The word is right", "It is one line") },
    });
    await team.run();
    team.script({
      planner: plan(task("b", more), "It is one line"),
      tester: tests("a", testOf("a", "left")),
      worker: code("a", "left"),
    });

    const result = await team.run("--guidance", "Say left");

    expect([result.outcome, ...statuses(result)]).toEqual([
      "accepted",
      "a superseded",
      "b verified",
    ]);
    expect(readFirst(result)).toMatch(/^\s*- \*\*Superseded\*\* by `b`.*It is one line/s);
    expect(result.report).not.toMatch(/a\.txt is right|The word is right|Check by hand/);
    expect((await team.ralph(["verify", "ralph/slug"]).done).code).toBe(0);
  });
});

it("opens the report with the part of `a && b` that an old failure keeps from running", async () => {
  const check = "node --test test/add.test.js && node test/more.js";
  const files = {
    "test/add.test.js": nodeTests(
      'test("works", () => {});',
      'test("is old", () => assert.fail());',
    ),
    "test/more.js": 'require("assert").equal(require("../add.js").one, 1);\n',
    "add.js": `${BROKEN}exports.one = 1;\n`,
  };
  const project = projectOn(varied(UNTESTED, { check, files }), {
    tester: ADD_TESTER,
    worker: FIX,
  });

  expect(firstLine(await project.run())).toContain("`node test/more.js` never ran");
});

it("misses no test when the suite runs twice, and the tester's new test stops it early", async () => {
  const extended = `${UNTESTED.files["test/add.test.js"]}${ADDS}\n`;
  const ground = varied(UNTESTED, { check: "node --test && node --test" });
  const project = projectOn(ground, {
    tester: tester({ "test/add.test.js": extended }),
    worker: FIX,
  });

  const { outcome, report } = await project.run();

  expect(outcome).toBe("accepted");
  expect(report).not.toContain("no longer run");
});

it("accepts work beside a check that cannot finish only if it is optional, and says so", async () => {
  const config = (more) =>
    `setup: ""\njudge: false\nchecks: { slow: { run: sleep 5, timeout: 0.3s${more} } }`;
  const team = startTeam({ issue: listing({ id: "a", check: testOf("a") }) });
  commit(team.folder, { ".github/ralph.yml": config("") });
  expect(await team.run()).toMatchObject({ outcome: "error", head: null });
  expect(team.calls()).toEqual([]);

  commit(team.folder, { ".github/ralph.yml": config(", optional: true") });
  const result = await team.run("--retry");

  expect(result.report).toMatch(/^## ✅ Accepted: .*nothing guards against regressions\n/);
  expect(firstLine(result)).toMatch(/^Nothing guards against regressions/);
});

it("leaves a task that is already met to the reviewer, when there is no judge", async () => {
  const team = startTeam({ config: "judge: false", files: { "a.txt": "right\n" } });

  expect(await team.run()).toMatchObject({ outcome: "no-change", tasks: [{ status: "manual" }] });
});

it("does not take a task for already met because its new test is skipped here", async () => {
  const skipped = `${UNTESTED.files["test/add.test.js"]}${ADDS.replace("test(", "test.skip(")}\n`;
  const project = projectOn(UNTESTED, { tester: tester({ "test/add.test.js": skipped }) });

  const { outcome, reason } = await project.run();

  expect(outcome).toBe("failed");
  expect(reason).toContain("A skipped test shows nothing: test/add.test.js > adds");
});

it("keeps a question through a retry that ends in an error, and drops the task on guidance", async () => {
  const team = startTeam({
    config: "judge: false\nparallel: 1\nbudget: { proof-time: 0s }",
    issue: listing(...["a", "b"].map((id) => ({ id, check: testOf(id) }))),
    agent: { "worker:b": answer({ blocked: { decision: "Which word?" } }) },
  });
  await team.run();
  team.script({ worker: `${say("No such model")}exit 1` });

  const failed = await team.run("--retry");
  team.script({ planner: answer({ tasks: [], drop: ["b"] }) });
  const result = await team.run("--guidance", "Drop that task");

  expect(failed).toMatchObject({
    outcome: "error",
    report: expect.stringContaining("Which word?"),
  });
  expect([result.outcome, ...statuses(result)]).toEqual(["accepted", "a verified", "b dropped"]);
  expect(result.report).not.toContain("Which word?");
});

it("does not take the base's commits for a person's after a rebase", async () => {
  const team = startTeam({ issue: listing({ id: "a", check: testOf("a") }) });
  await team.run();
  const newBase = commit(team.folder, { "NEWS.md": "News\n" });
  team.git("rebase", "--quiet", "main", "ralph/slug");
  const theirs = team.push({ "b.txt": "Theirs\n" });

  const { outcome } = await team.run("--retry");

  expect(outcome).toBe("accepted");
  expect(team.state()).toMatchObject({ base: { commit: newBase }, adopted: [theirs] });
});
