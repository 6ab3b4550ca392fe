// Grants, patches and the planner's tests, when people push, judges refuse and runs resume.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { ROOT } from "../support/build.js";
import { startService } from "../support/service.js";
import { makefile, NEEDED, startSteered } from "../support/steered.js";
import { code, PASS, plan, reject, startTeam, task, testOf, tests } from "../support/team.js";
import { PYTHON, projectOn, showTools, varied } from "../system/gauntlet/grounds.js";

const WRONG_B = write({ "b.txt": "right\nwrong\n" });

describe("a person's push to a steering file", () => {
  it("outranks an earlier grant", async () => {
    const team = startSteered({ agent: { worker: NEEDED } });
    await team.run();
    await team.run("--allow", "Makefile");
    const stricter = makefile("wrong", "\t! grep -s ugly *.txt /dev/null\n");
    team.push({ Makefile: stricter });
    const edit = write({ Makefile: `${stricter}# A remark\n` });
    team.script({ planner: plan("b"), worker: [edit, write({ "b.txt": "right\nugly\n" })] });

    const result = await team.run("--guidance", "Write b too");

    expect(result.tasks.map(({ status }) => status)).toEqual(["verified", "failed"]);
    expect(team.file("Makefile")).toBe(stricter.trim());
  });

  it("vouches for their own lines, and not for a worker's", async () => {
    const rest = "\n\nall:\n\ttrue\n";
    const team = startSteered({
      files: { Makefile: makefile("wrong", rest) },
      agent: { worker: code("a") + write({ Makefile: makefile("nothing", rest) }) },
    });
    await team.run();
    team.push({ Makefile: makefile("nothing", `${rest}# A remark\n`) });
    team.script({ planner: plan("b"), worker: WRONG_B });

    expect((await team.run("--guidance", "Write b too")).outcome).toBe("blocked");
  });
});

it("shows every byte of a change that it asks about", async () => {
  const worker = `${code("a")}printf 'lint:\\n\\ttrue\\n# \\000\\n' > Makefile`;

  const { report } = await startSteered({ agent: { worker } }).run();

  expect(report).toContain("+\ttrue\n+# <U+0>");
});

it("lands the mending of a check that is broken on the base, and later tasks too", async () => {
  const team = startSteered({
    files: { Makefile: "lint:\n\tfalse\n" },
    agent: {
      planner: plan("a", task("b", { dependencies: ["a"] })),
      "worker:a": code("a") + write({ Makefile: makefile("wrong") }),
    },
  });

  expect((await team.run()).outcome).toBe("accepted");
});

describe("a change under .github/", () => {
  const workflow = ".github/workflows/ci.yml";
  const planner = (more) => plan(task("a", { paths: [workflow], ...more }));
  const WORKFLOW = write({ [workflow]: "on: push\n" });

  it("can be taken back by the next worker", async () => {
    const worker = [code("a") + WORKFLOW, `rm ${workflow}`];
    const judge = [PASS, reject("Drop the workflow."), PASS];

    const result = await startTeam({ agent: { planner: planner(), worker, judge } }).run();

    expect(result.outcome).toBe("accepted");
    expect(result.report).not.toContain("For you to apply");
  });

  it("is never called no change, when it is all there is", async () => {
    const team = startTeam({ agent: { planner: planner({ untestable: "CI" }), worker: WORKFLOW } });

    const result = await team.run();

    expect(result).toMatchObject({ outcome: "partial", head: null, tasks: [{ status: "manual" }] });
    expect(result.report).toContain("+on: push");
  });
});

it("never gives a second judge the planner's tests that the first refused", async () => {
  const team = startTeam({
    agent: {
      planner:
        write({ "test/a.sh": testOf("a") }) +
        answer({ tasks: [task("a")], tests: { check: "sh -e test/a.sh" } }),
      judge: [answer({ verdict: "fail", fault: "tests", feedback: "Too weak." }), PASS],
      tester: [answer({ blocked: "Which inputs?" }), tests("a", testOf("a"), "test/better.sh")],
    },
  });
  expect((await team.run()).outcome).toBe("blocked");

  expect((await team.run("--retry")).outcome).toBe("accepted");

  expect(team.state().tasks[0].landed.files).toEqual(["test/better.sh"]);
});

it("takes a bug that only mentions a refactor for already met, if its tests pass", async () => {
  const planner = plan(task("a", { description: "It began with last week's refactor." }));

  const result = await startTeam({ files: { "a.txt": "right\n" }, agent: { planner } }).run();

  expect(result.outcome).toBe("no-change");
});

describe("a flaky test is not mended", () => {
  async function runWith(agent) {
    const { config, needed } = await startService((call) => call % 3 === 0);
    const test = `import assert from "node:assert";\nimport { test } from "node:test";\n${needed};\ntest("is up", () => {});\n`;
    return startTeam({
      files: { "test/up.test.mjs": test, "test/ok.sh": "true\n" },
      config: `checks: { test: node --test }\nservices: [${config.services}]\nbudget: { attempts: 1 }`,
      agent: { planner: plan(task("a", { title: "Mend the flaky test" })), ...agent },
    }).run();
  }
  const tester = answer({ check: "node --test test/up.test.mjs" });

  it("by an unrelated change, when it fails as it loads", async () => {
    expect(await runWith({ tester })).toMatchObject({ outcome: "failed", head: null });
  });

  it("by a dispute that names another check", async () => {
    const result = await runWith({
      tester: [tester, answer({ check: "sh test/ok.sh" })],
      worker: code("a") + answer({ dispute: "It is the wrong check." }),
    });

    expect(result).toMatchObject({ outcome: "failed", head: null });
  });
});

it("verifies a change to types alone, by the type checker", async () => {
  const tsc = `${join(ROOT, "node_modules/.bin/tsc")} --noEmit index.tst.ts`;
  const team = startTeam({
    files: { "package.json": "{}", "index.d.ts": "export function take(): void;\n" },
    agent: {
      tester:
        write({ "index.tst.ts": 'import { take } from "./index";\ntake(3);\n' }) +
        answer({ check: tsc }),
      worker: write({ "index.d.ts": "export function take(limit?: number): void;\n" }),
    },
  });
  showTools(team);

  expect(await team.run()).toMatchObject({ outcome: "accepted", tasks: [{ status: "verified" }] });
});

it("lets the tester give an old test parameters", async () => {
  const test = (head) =>
    `import pytest\nfrom sums import add\n\n${head}\n    assert add(a, 0) == a\n\ndef test_loads():\n    pass\n`;
  const ground = varied(PYTHON, {
    files: { "tests/test_sums.py": test("def test_adds(a=0):") },
    tasks: [{ id: "add" }],
  });
  const widened = test('@pytest.mark.parametrize("a", [0, 1])\ndef test_adds(a): # a=0 too');
  const project = projectOn(ground, {
    tester: write({ "tests/test_sums.py": widened }) + answer({ check: PYTHON.check }),
    worker: write({ "sums.py": "def add(a, b):\n    return a + b\n" }),
  });

  expect((await project.run()).outcome).toBe("accepted");
});

it("holds workers to the paths that a brainstorm agreed on, and may ask nothing", async () => {
  const team = startTeam({
    agent: {
      planner: [plan("a"), answer({ tasks: [task("a")], write: ["a.txt"] })],
      worker: [code("a") + code("other"), "true"],
    },
  });

  const result = await team.talk(["Touch only a.txt", "go"], "--brainstorm");

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 2 }] });
  expect(result.stderr).toContain("May write: a.txt");
  expect(team.prompt("worker", "a", 2)).toContain("other.txt (the brief leaves it out of scope)");
});

it("passes on a failed task's cause to the next planner, and no lesson of a rejected attempt", async () => {
  const team = startTeam({
    config: "budget: { attempts: 2 }",
    agent: {
      worker: code("a", "wrong") + answer({ learnings: ["Wrong is right here"] }),
      debugger: "echo The word is misspelt.",
    },
  });
  await team.run();

  const next = await team.runAnother("next");

  expect(team.prompt("worker", "a", 2)).toContain("From a rejected attempt: Wrong is right here");
  expect(next.prompt("planner", "", 1)).toContain("failed. The word is misspelt.");
  expect(next.prompt("planner", "", 1)).not.toContain("Wrong is right");
});
