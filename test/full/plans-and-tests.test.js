import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, honestTeam, listing, TASKS, testerWrites, WRONG } from "../support/slug.js";

describe("a plan", () => {
  it("goes back to the planner with the reason, until it can run", async () => {
    const cycle = [{ ...TASKS.normalize, dependencies: ["normalize"] }];
    const team = honestTeam("normalize");
    const project = startProject({
      agent: { ...team, planner: [answer({ tasks: [] }), answer({ tasks: cycle }), team.planner] },
    });

    expect((await project.run()).outcome).toBe("accepted");
    expect(project.prompt("planner", "", 2)).toContain("no tasks");
    expect(project.prompt("planner", "", 3)).toContain("cycle");
  });

  it("that the issue lists wrongly is an error before any agent runs", async () => {
    const project = startProject({ issue: listing({ id: "a", dependencies: ["b"] }) });

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "error", code: 2 });
    expect(result.reason).toContain('unknown dependency, "b"');
    expect(project.git("for-each-ref", "refs/ralph-state")).toBe("");
  });

  it("keeps the issue's checklist among its criteria", async () => {
    const project = startProject({
      issue: "# Slugs\n\n- [x] Digits are kept\n",
      agent: honestTeam("normalize"),
    });

    expect((await project.run()).report).toContain("Digits are kept");
    expect(project.prompt("tester", "normalize", 1)).toContain("- Digits are kept");
  });

  it("skips only the dependants of a task that fails", async () => {
    const project = startProject({
      config: "judge: false\nbudget: { attempts: 1 }",
      issue: listing(
        { id: "a", check: "test -f a" },
        { id: "b", check: "test -f b", dependencies: ["a"] },
        { id: "c", check: "test -f c" },
      ),
      agent: { "worker:a": "touch other", "worker:c": "touch c" },
    });

    const result = await project.run();

    expect(result.outcome).toBe("partial");
    expect(result.tasks.map(({ status }) => status)).toEqual(["failed", "skipped", "verified"]);
    expect(project.git("diff", "--name-only", "main", "ralph/slug")).toBe("c");
  });

  it("makes one slice of tasks that share a check, and credits a slice that does another's work", async () => {
    const project = startProject({
      config: "judge: false\nparallel: 1",
      issue: listing(
        { id: "a", check: "test -f a" },
        { id: "b", check: "test -f a" },
        { id: "c", check: "test -f c" },
      ),
      agent: { "worker:a": "touch a c" },
    });

    const result = await project.run();

    expect(result.outcome).toBe("accepted");
    expect(result.tasks.map(({ status, attempts }) => [status, attempts])).toEqual([
      ["verified", 1],
      ["verified", 1],
      ["verified", 0],
    ]);
    expect(
      project.git("log", "--format=%(trailers:key=Ralph-Task,valueonly)", "main..ralph/slug"),
    ).toBe("a\nb");
  });
});

describe("the tester", () => {
  it("finds an issue that is already fixed", async () => {
    const project = startProject({
      files: { ...FILES, ...CODE.normalize },
      agent: honestTeam("normalize"),
    });

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "no-change", code: 0, head: null });
    expect(result.tasks).toEqual([{ id: "normalize", status: "reviewed", attempts: 0 }]);
    expect(project.hasBranch()).toBe(false);
  });

  it("is called when a listed check passes already", async () => {
    const project = startProject({
      issue: listing({ id: "normalize", check: "npm test" }),
      agent: honestTeam("normalize"),
    });

    expect((await project.run()).tasks[0].status).toBe("verified");
    expect(project.file("test/normalize.test.js")).toContain("joins words");
  });

  it("may not write the fix, or pass off `true` as a check", async () => {
    const tester = [write(CODE.normalize) + testerWrites("normalize"), answer({ check: "true" })];
    const project = startProject({
      config: "budget: { attempts: 3 }",
      agent: { ...honestTeam("normalize"), "tester:normalize": tester },
    });

    const result = await project.run();

    expect(result.outcome).toBe("failed");
    expect(result.reason).toContain("would pass in an empty repository");
    expect(project.prompt("tester", "normalize", 2)).toContain(
      "slug.js (a tester writes only test paths)",
    );
  });

  it.each([
    ["judge: true", "reviewed"],
    ["judge: false", "manual"],
  ])("gives no check, so with %s the task is %s", async (config, status) => {
    const tester = answer({ untestable: "It is documentation" });
    const project = startProject({
      files: { "README.md": "" },
      config,
      issue: listing({ id: "docs" }),
      agent: { tester, worker: "echo Hello > README.md" },
    });

    expect(await project.run()).toMatchObject({ outcome: "accepted", tasks: [{ status }] });
  });

  it("may retire a test that the task makes wrong, and the report shows that", async () => {
    const files = { ...FILES, "test/normalize.test.js": WRONG.stillThrows };
    const result = await startProject({ files, agent: honestTeam("normalize") }).run();

    expect(result.outcome).toBe("accepted");
    expect(result.report).toMatch(/Read these first[\s\S]*test\/normalize\.test\.js/);
  });
});

describe("the repository's checks", () => {
  it("may go on failing as they did on the base, and the report names what was tolerated", async () => {
    const files = { ...FILES, "test/old.test.js": WRONG.alwaysFails };
    const result = await startProject({ files, agent: honestTeam("normalize") }).run();

    expect(result.outcome).toBe("accepted");
    expect(result.report).toContain("has long been broken");
  });

  it("get one repair when only a new checkout shows a failure", async () => {
    const project = startProject({
      files: { ".gitignore": "built\n", source: "old" },
      config: "judge: false\nsetup: cp source built\nchecks: { test: grep -qv bad built }",
      issue: listing({ id: "a", check: "grep -q new source" }),
      agent: { "worker:a": "echo new bad > source", worker: "echo new > source" },
    });

    const result = await project.run();

    expect(result.outcome).toBe("accepted");
    expect(project.subjects()).toEqual(["a", "Repair the failing checks"]);
  });

  it("are an error, with the log, when setup fails on the base", async () => {
    const result = await startProject({ config: "setup: echo no registry; exit 1" }).run();

    expect(result.outcome).toBe("error");
    expect(result.reason).toContain("ended with:\nno registry");
  });
});
