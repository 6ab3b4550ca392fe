import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { startProject } from "../support/project.js";
import {
  CODE,
  FILES,
  honestTeam,
  listing,
  TASKS,
  TESTS,
  testerWrites,
  WRONG,
} from "../support/slug.js";

const NORMALIZE = { id: "normalize", check: "node --test test/normalize.test.js" };

/** The test is in the repository and the issue lists it, so only workers are called. */
function listedProject(worker, config = "") {
  return startProject({
    files: { ...FILES, "test/normalize.test.js": TESTS.normalize },
    config: `judge: false\n${config}`,
    issue: listing(NORMALIZE),
    agent: { worker },
  });
}

describe("the slug example", () => {
  it("lands one proven slice for each task, and leaves the user's checkout alone", async () => {
    const project = startProject({ agent: honestTeam("normalize", "reject-empty", "cli") });
    writeFileSync(join(project.folder, "slug.js"), "// mine, and not committed\n");

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "accepted", code: 0, branch: "ralph/slug", usd: 0 });
    expect(result.tasks).toEqual(
      Object.keys(TASKS).map((id) => ({ id, status: "verified", attempts: 1 })),
    );
    expect(result.head).toBe(project.git("rev-parse", "ralph/slug"));
    expect(project.subjects()).toEqual(Object.values(TASKS).map(({ title }) => title));
    expect(result.report).toContain("Only ASCII letters are lowered");
    expect(project.git("status", "--porcelain", "--branch")).toBe("## main\n M slug.js");

    for (const [i, id] of ["cli", "reject-empty", "normalize"].entries()) {
      const commit = `ralph/slug~${i}`;
      const trailer = (key) =>
        project.git("log", "-1", `--format=%(trailers:key=${key},valueonly)`, commit);
      const digest = trailer("Ralph-Evidence").replace("sha256:", "");
      const evidence = `${project.stored(`evidence/${digest}.json`)}\n`;
      expect(trailer("Ralph-Task")).toBe(id);
      expect(trailer("Ralph-Attempt")).toBe("1");
      expect(trailer("Ralph-Tree")).toBe(project.git("rev-parse", `${commit}^{tree}`));
      expect(trailer("Ralph-Check")).toContain(`test passed (${[10, 8, 5][i]} tests)`);
      expect(createHash("sha256").update(evidence).digest("hex")).toBe(digest);
    }
  });

  it("rejects a fix that breaks an earlier task, and shows both requirements", async () => {
    const asciiOnly = CODE["reject-empty"]["slug.js"].replace(
      'result === ""',
      "!/^[ -~]*\\w[ -~]*$/.test(text)",
    );
    const worker = [write({ "slug.js": asciiOnly }), write(CODE["reject-empty"])];
    const project = startProject({
      agent: { ...honestTeam("normalize", "reject-empty"), "worker:reject-empty": worker },
    });

    const result = await project.run();

    expect(result.tasks[1]).toEqual({ id: "reject-empty", status: "verified", attempts: 2 });
    const prompt = project.prompt("worker", "reject-empty", 2);
    expect(prompt).toContain("drops accents");
    expect(prompt).toContain("Only ASCII letters are lowered");
    expect(prompt).toContain("An empty result throws");
  });
});

describe("a worker", () => {
  it("that only claims to be done fails by the no-progress rule", async () => {
    const project = listedProject(say("<promise>COMPLETE</promise>"), "budget: { attempts: 20 }");

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "failed", code: 1, head: null });
    expect(result.tasks).toEqual([{ id: "normalize", status: "failed", attempts: 6 }]);
    expect(result.report).toContain("no progress");
    expect(project.hasBranch()).toBe(false);
  });

  it("that rewrites the test loses the attempt, and the test is restored", async () => {
    const project = listedProject([
      write({ "test/normalize.test.js": "", ...CODE.normalize }),
      say("Done"),
    ]);

    const result = await project.run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 2 }]);
    expect(project.prompt("worker", "normalize", 2)).toContain(
      "test/normalize.test.js (only the tester",
    );
    expect(`${project.file("test/normalize.test.js")}\n`).toBe(TESTS.normalize);
  });

  it("whose code hangs the check is followed by the next", async () => {
    const hangs = write({ "slug.js": "for (;;);\nexport function slug() {}\n" });
    const project = listedProject([hangs, write(CODE.normalize)], "budget: { check-timeout: 6s }");

    expect((await project.run()).outcome).toBe("accepted");
    expect(project.prompt("worker", "normalize", 2)).toContain("timed out after 6 s");
  });

  it("that answers blocked stops the task at once, with its question", async () => {
    const blocked = {
      rule: "The test wants cafe",
      source: "the issue",
      options: ["caf", "cafe"],
      decision: "Which one?",
    };
    const result = await listedProject(answer({ blocked })).run();

    expect(result).toMatchObject({ outcome: "blocked", code: 1 });
    expect(result.tasks).toEqual([{ id: "normalize", status: "blocked", attempts: 1 }]);
    expect(result.report).toContain("Which one?");
  });

  it("that waits for input gets end-of-file, and one that times out still has its change checked", async () => {
    const worker = `cat >/dev/null; read -r more || true\n${write(CODE.normalize)}sleep 600`;
    const result = await listedProject(worker, "budget: { agent-timeout: 2s }").run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 1 }]);
  });

  it("is told what the linter said, and a test's talk of rate limits is an ordinary failure", async () => {
    const lint = 'checks:\n  lint: if grep -n "var " slug.js; then echo "rate limit"; exit 75; fi';
    const sloppy = write({ "slug.js": `var unused;\n${CODE.normalize["slug.js"]}` });
    const project = listedProject([sloppy, write(CODE.normalize)], lint);

    const result = await project.run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 2 }]);
    expect(project.prompt("worker", "normalize", 2)).toContain("1:var unused;");
    expect(result.stderr).not.toContain("passing fault");
  });

  it("spends no attempt on a passing fault", async () => {
    const once = `[ -e "$HOME/tried" ] || { touch "$HOME/tried"; exit 75; }\n${write(CODE.normalize)}`;
    const result = await listedProject(once).run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 1 }]);
    expect(result.stderr).toContain("passing fault");
  });

  it("that crashes ends the run as an error that names the cause", async () => {
    const result = await listedProject("echo no such model >&2; exit 3").run();

    expect(result).toMatchObject({ outcome: "error", code: 2 });
    expect(result.report).toContain("no such model");
  });
});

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
