// Small issues and maintenance, as maintainers really file them.
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { SANDBOX } from "../support/machine.js";
import { startService } from "../support/service.js";
import { readFirst } from "../support/steered.js";
import { code, PASS, plan, startTeam, task, testOf, tests } from "../support/team.js";
import { ADDS, FIXED, nodeTests, projectOn, UNTESTED, varied } from "./gauntlet/grounds.js";

const plannerWithTests = (more) =>
  write({ "test/a.sh": testOf("a") }) +
  answer({ tasks: [task("a")], tests: { check: "sh -e test/a.sh" }, ...more });

describe("a small issue", () => {
  it("takes three calls, and explains itself", async () => {
    const words = { summary: "The file was missing.", caveats: ["This is a workaround.", "None."] };
    const team = startTeam({
      issue: "# Why is there no a.txt?\n",
      agent: {
        planner: code("a") + plannerWithTests({ title: "Write a.txt" }),
        worker: `test ! -e a.txt\n${code("a")}${answer(words)}`,
        judge: answer({ verdict: "pass", feedback: "Looks good." }),
      },
    });

    const result = await team.run();

    expect(result).toMatchObject({
      title: "Write a.txt",
      calls: 3,
      tasks: [{ status: "verified" }],
    });
    expect(team.calls()).toEqual(["planner", "worker", "judge"]);
    expect(team.prompt("judge", "a", 1)).toMatch(/\+grep -qx right.*This is a workaround/s);
    expect(result.report).toMatch(
      /agent's words.*> The file was missing.*Caveat:\*\* This is a work/s,
    );
    expect(result.report).not.toMatch(/None|judge's notes/);
    expect(team.git("log", "-1", "--format=%b", "ralph/slug")).toMatch(/^The file was missing/);
  });

  it("goes to a tester when the judge faults the planner's tests, and keeps the code", async () => {
    const fault = answer({ verdict: "fail", fault: "tests", feedback: "They are too weak." });
    const team = startTeam({ agent: { planner: plannerWithTests(), judge: [fault, PASS] } });

    expect((await team.run()).outcome).toBe("accepted");
    expect(team.calls()).toEqual(["planner", "worker", "judge", "tester", "judge", "judge"]);
    expect(team.prompt("tester", "a", 1)).toContain("They are too weak.");
  });
});

it("gives a refactor to a worker, though its tests pass already", async () => {
  const ground = varied(UNTESTED, {
    files: { "add.js": FIXED },
    tasks: [{ id: "add", title: "Refactor add", success_criteria: ["It still adds"] }],
  });
  const covers = [{ criterion: 1, tests: ["adds"] }];
  const project = projectOn(ground, {
    tester: `echo '${ADDS}' >> test/add.test.js\n${answer({ check: "node --test", covers })}`,
    worker: write({ "add.js": "exports.add = (...terms) => terms[0] + terms[1];\n" }),
  });

  const result = await project.run();

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ status: "reviewed" }] });
  expect(result.report).toContain("`adds` (a guard: passed before too)");
  expect(readFirst(result)).toBe("");
});

describe("a task that only reworks tests, which the planner calls untestable", () => {
  const files = { "test/old.sh": "true\n" };
  const REWORK = write({ "test/old.sh": "true # alone\n" });
  const planner = (more) => plan(task("a", { untestable: "It is a clean-up.", ...more }));

  it.each([
    ["its paths say so", { planner: planner({ paths: ["test/old.sh"] }) }, 0],
    ["the worker says so", { planner: planner(), worker: answer({ dispute: "Rework old.sh" }) }, 2],
    ["the worker tries it", { planner: planner(), worker: [REWORK, "true"] }, 2],
  ])("goes to the tester when %s", async (_, agent, attempts) => {
    const team = startTeam({
      files,
      agent: { ...agent, tester: REWORK + answer({ untestable: "Tests" }) },
    });

    expect(await team.run()).toMatchObject({ outcome: "accepted", tasks: [{ attempts }] });
    expect(team.file("test/old.sh")).toBe("true # alone");
  });
});

it("shows a flaky test mended by runs before and after, and refuses a fix that is none", async () => {
  const { config, needed } = await startService((call) => call % 3 === 0);
  const script = (line) => `const assert = require("node:assert"); (async () => { ${line} })();`;
  const waver = script(`await require("../ready.js")(async () => ${needed})`);
  const team = startTeam({
    files: { "ready.js": "module.exports = (step) => step();", "test/up.js": waver },
    config: `services: [${config.services}]\nbudget: { proof-time: 0s }`,
    agent: {
      planner: plan(task("a", { title: "Mend the flaky test" })),
      tester: answer({ check: "node test/up.js" }),
      worker: [code("a"), write({ "ready.js": "module.exports = (step) => step().catch(step);" })],
    },
  });

  const result = await team.run();

  expect(result).toMatchObject({
    outcome: "accepted",
    tasks: [{ status: "verified", attempts: 2 }],
  });
  expect(result.report).toContain("failed 3 of 9 runs before, and none of 20 after");
  expect(result.report).not.toContain("**Flaky:**");
  const audit = await team.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;
  expect(audit.stdout).toContain("passes 20 times in a row, and was flaky");
});

it("sends tests that fail the formatter back, but not for want of the code", async () => {
  const lint = "test ! -e test/a.sh || test -e a.txt || ! echo test/a.sh: cannot find a.txt";
  const team = startTeam({
    config: `checks: ${JSON.stringify({ format: "! grep -rs ' $' test", lint })}`,
    files: { "test/old.sh": "" },
    agent: { tester: [tests("a", `${testOf("a")} `), tests("a")] },
  });

  expect(await team.run()).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
  expect(team.calls("a")).toEqual(["tester", "tester", "judge", "worker", "judge"]);
  expect(team.prompt("tester", "a", 2)).toContain("The tests fail the check `format`");
});

it("installs a worker's new package without spending its attempt", async () => {
  const manifest = (fields) => JSON.stringify({ name: "sums", ...fields });
  const ground = varied(UNTESTED, {
    setup: "npm install --no-package-lock --no-audit",
    files: {
      ".gitignore": "node_modules\n",
      "package.json": manifest(),
      "plus/package.json": '{ "name": "plus" }',
      "plus/index.js": FIXED,
    },
  });
  const project = projectOn(ground, {
    tester: write({ "test/sum.test.js": nodeTests(ADDS) }) + answer({ check: "node --test" }),
    worker: [
      write({ "package.json": manifest({ dependencies: { plus: "file:plus" } }) }),
      `test -e node_modules/plus\n${write({ "add.js": 'exports.add = require("plus").add;' })}`,
    ],
  });

  expect(await project.run()).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
});
