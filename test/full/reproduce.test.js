// More ways for a reproduction to go.
import { writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { answer, write } from "../support/agent.js";
import { commit, SANDBOX } from "../support/machine.js";
import { startProject } from "../support/project.js";
import {
  CODE,
  FILES,
  honestTeam,
  listing,
  quick,
  TASKS,
  TESTS,
  testerWrites,
  testFile,
} from "../support/slug.js";
import { startWorld } from "../support/world.js";

const TEAM = honestTeam("normalize");
const CHECK = "node --test test/normalize.test.js";
const ASKS = answer({ blocked: { rule: "No input is given", decision: "Which text fails?" } });

const rolesIn = (run) => run.state().attempts.map(({ role }) => role);
const projectWith = (options) => startProject({ config: quick(""), agent: TEAM, ...options });

async function untilTester(run) {
  const patience = { timeout: 90_000, interval: 200 };
  await vi.waitFor(() => expect(rolesIn(run)).toContain("tester"), patience);
}

describe("ralph run --reproduce", () => {
  it("has the judge read a planner's tests, and a tester replace those it refuses", async () => {
    const planner =
      write({ "test/normalize.test.js": TESTS["reject-empty"] }) +
      answer({ tasks: [TASKS.normalize], tests: { check: CHECK } });
    const judge = [
      answer({ verdict: "fail", feedback: "Another bug." }),
      answer({ verdict: "pass" }),
    ];
    const project = projectWith({ agent: { ...TEAM, planner, judge } });

    const result = await project.run("--reproduce");

    expect(result).toMatchObject({ code: 0, outcome: "reproduced", head: null });
    expect(rolesIn(project)).toEqual(["planner", "judge", "tester", "judge"]);
    expect(project.prompt("tester", "normalize", 1)).toContain("Another bug.");
    expect(result.report).toContain("joins words");
    expect(result.report).not.toContain("rejects");
  });

  it("shows no held-back test, which still guards the fix", async () => {
    const held = { files: ["test/more.test.js"], check: "node --test test/more.test.js" };
    const more = testFile('test("keeps digits", () => assert.equal(slug("R2 D2"), "r2-d2"));');
    const tester =
      write({ "test/normalize.test.js": TESTS.normalize, "test/more.test.js": more }) +
      answer({ check: CHECK, held_back: held });
    const project = projectWith({ agent: { ...TEAM, "tester:normalize": tester } });

    const { report } = await project.run("--reproduce");

    expect(report).toContain("joins words");
    expect(report).not.toMatch(/more\.test|keeps digits|R2 D2/);
    expect((await project.run()).outcome).toBe("accepted");
    expect(project.file("test/more.test.js")).toContain("keeps digits");
    const verifying = project.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]);
    expect((await verifying.done).code).toBe(0);
  });

  it("leaves a dependent task's tests for the fix, which a retry makes", async () => {
    const project = projectWith({ agent: honestTeam("normalize", "reject-empty") });

    expect((await project.run("--reproduce")).report).toMatch(/not tried.*Reject an empty/s);
    expect(await project.run("--retry")).toMatchObject({ code: 0, outcome: "accepted" });

    const testers = project.state().attempts.filter(({ role }) => role === "tester");
    expect(testers.map(({ task }) => task)).toEqual(["normalize", "reject-empty"]);
    expect(await project.run("--reproduce")).toMatchObject({
      outcome: "ignored",
      reason: expect.stringContaining("already made commits"),
    });
  });

  it("calls no agent for a listed check that fails", async () => {
    const project = projectWith({
      files: { ...FILES, "test/normalize.test.js": TESTS.normalize },
      issue: listing({ id: "normalize", check: CHECK }),
    });

    const result = await project.run("--reproduce");

    expect(result).toMatchObject({ code: 0, outcome: "reproduced", calls: 0 });
    expect(result.report).toContain("not written yet");
  });

  it.each([
    [
      "the bug is gone",
      { files: { ...FILES, ...CODE.normalize } },
      /bug is gone.*\+test\("joins words/s,
    ],
    ["the planner asks", { agent: { planner: ASKS } }, /Which text fails\?/],
    ["the tester asks", { agent: { ...TEAM, "tester:normalize": ASKS } }, /Which text fails\?/],
    [
      "no test can fail",
      { agent: { ...TEAM, "tester:normalize": answer({ untestable: "It is about docs." }) } },
      /No test could be written.*about docs/s,
    ],
  ])("says so when %s", async (_, options, words) => {
    const project = projectWith(options);

    const result = await project.run("--reproduce");

    expect(result).toMatchObject({ code: 1, outcome: "not-reproduced" });
    expect(result.report).toMatch(words);
    expect(project.hasBranch()).toBe(false);
  });

  it("finds the bug gone on a newer base, and lands nothing", async () => {
    const project = projectWith();
    const first = await project.run("--reproduce");
    commit(project.folder, CODE.normalize);

    const second = await project.run("--reproduce");

    expect(second).toMatchObject({ outcome: "not-reproduced", calls: first.calls });
    expect(second.report).toContain("bug is gone");
    expect(project.hasBranch()).toBe(false);
  });

  it("writes new tests for an edited issue", async () => {
    const project = projectWith();
    await project.run("--reproduce");
    writeFileSync(project.issueFile, "# Write slug()\n\nAnd trim the ends.\n");

    expect((await project.run("--retry")).outcome).toBe("accepted");
    expect(project.prompt("tester", "normalize", 2)).toContain("And trim the ends.");
  });

  it("is still a reproduction after a kill", async () => {
    const slow = { ...TEAM, "tester:normalize": ["sleep 170", testerWrites("normalize")] };
    const project = projectWith({ agent: slow });
    const controller = project.start("--reproduce");
    await untilTester(project);
    controller.child.kill("SIGKILL");
    await controller.done;

    expect(await project.run()).toMatchObject({ code: 0, outcome: "reproduced" });
    expect(rolesIn(project)).not.toContain("worker");
  });
});

describe("/ralph reproduce", () => {
  it("reads what the reporter adds, and keeps its tests through later talk", async () => {
    const world = await startWorld({ config: quick(""), agent: { planner: ASKS } });
    expect(await world.comment("/ralph reproduce")).toMatchObject({
      code: 0,
      outcome: "not-reproduced",
    });
    expect(world.said()).toEqual([expect.stringContaining("Which text fails?")]);

    world.script(TEAM);
    world.github.comment(1, "Any text does.", { by: "writer" });
    expect((await world.comment("/ralph reproduce")).outcome).toBe("reproduced");
    expect(world.prompt("tester", "normalize", 1)).toContain("Any text does.");
    expect(world.said()[0]).not.toContain("Which text fails?\n");

    world.github.comment(1, "That is the bug.", { by: "writer" });
    expect((await world.label()).outcome).toBe("accepted");
    expect(rolesIn(world).filter((role) => role === "tester")).toHaveLength(1);

    await world.comment("/ralph reproduce", { on: 2 });
    expect(world.said(2)).toEqual([expect.stringContaining("works on an issue")]);
  });

  it("is still a reproduction in the job that it is handed to", async () => {
    const world = await startWorld({ config: quick("") });
    await world.comment("/ralph reproduce", { inputs: { "timeout-minutes": "0.0001" } });

    expect((await world.run(world.github.dispatches[0])).outcome).toBe("reproduced");
    expect(rolesIn(world)).not.toContain("worker");
  });

  it("answers a label that comes meanwhile, and stays a reproduction after a cancel", async () => {
    const slow = { ...TEAM, "tester:normalize": ["sleep 170", testerWrites("normalize")] };
    const world = await startWorld({ config: quick(""), agent: slow });
    const job = world.start(world.github.comment(1, "/ralph reproduce"));
    await untilTester(world);

    expect((await world.label()).outcome).toBe("ignored");
    expect(world.said().at(-1)).toContain("still reproducing");
    job.child.kill("SIGINT");
    expect((await job.done).outcome).toBe("paused");
    expect(world.said()[0]).toContain("still only reproduce");

    expect((await world.comment("/ralph retry")).outcome).toBe("reproduced");
    expect(world.hasBranch()).toBe(false);
  });
});
