// Users pay in runs of their suite, so Ralph starts none that it can do without.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { verifyInNewClone } from "../support/audit.js";
import { startProject } from "../support/project.js";
import { code, plan, startTeam } from "../support/team.js";
import { codeOf, TEST_FILE, testsOf } from "../support/update.js";

const runsOf = (name, { stderr }) => stderr.split(`Running \`${name}\`:`).length - 1;

/** Forgets the run, as if the next one were for another issue. */
function forget(project) {
  for (const ref of ["refs/heads/ralph/slug", "refs/ralph-state/slug"]) {
    project.git("update-ref", "-d", ref);
  }
}

/** Makes `is-sunny` end with this code. It stands for anything outside the repository. */
function setWeather({ tools }, code) {
  writeFileSync(join(tools, "is-sunny"), `#!/bin/sh\nexit ${code}\n`, { mode: 0o755 });
}

/** A project with one task, to add `double`, and one attempt at it. */
function startDoubling({ files, tests, code = codeOf("add", "double") }) {
  return startProject({
    files: {
      "package.json": '{ "type": "module" }\n',
      "calc.js": codeOf("add"),
      [TEST_FILE]: testsOf("add"),
      ...files,
    },
    config: 'setup: ""\nchecks: { test: node --test }\nbudget: { proof-time: 0s, attempts: 1 }',
    agent: {
      planner: plan("double"),
      tester:
        write(tests ?? { [TEST_FILE]: testsOf("add", "double") }) +
        answer({ check: `node --test ${TEST_FILE}` }),
      worker: write({ "calc.js": code }),
    },
  });
}

it("runs the suite three times for a task that extends a test file, and twice the next time", async () => {
  const triple = "export const triple = (n) => n * 3;";
  const project = startProject({
    files: {
      "package.json": '{ "type": "module" }\n',
      "calc.js": codeOf("export const double = (n) => n;", "add"),
      [TEST_FILE]: testsOf("add"),
    },
    config: 'setup: ""\nchecks: { test: node --test }',
    agent: {
      planner: plan("double"),
      tester:
        write({ [TEST_FILE]: testsOf("add", "double") }) +
        answer({ check: `node --test ${TEST_FILE}` }),
      worker: write({ "calc.js": codeOf("double", "add", triple) }),
    },
  });

  const first = await project.run();
  forget(project);
  const second = await project.run();

  expect([first.outcome, second.outcome]).toEqual(["accepted", "accepted"]);
  // No test pins `triple`, which takes one more run to know.
  expect(first.proof.map(({ status }) => status)).toEqual(["pinned", "unproven"]);
  expect([runsOf("test", first), runsOf("test", second)]).toEqual([3 + 1, 2 + 1]);
});

it("checks the base for itself before it blames a change for what an earlier run saw pass", async () => {
  const team = startTeam({
    config: `checks: { test: "true", weather: "is-sunny" }\nbudget: { proof-time: 0s }`,
  });
  setWeather(team, 0);
  await team.run();
  forget(team);
  setWeather(team, 1);

  const result = await team.run();

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
  expect(result.report).toContain("`weather` did not pass on the base either");
});

it("does not take an old test that has begun to fail for a task's proof", async () => {
  const sunny = 'test("is sunny", () => execFileSync("is-sunny"));';
  const old = ['import { execFileSync } from "node:child_process";', sunny];
  const project = startDoubling({
    files: { [TEST_FILE]: testsOf(...old) },
    tests: { [TEST_FILE]: testsOf(...old, "double") },
  });
  setWeather(project, 0);
  await project.run();
  forget(project);
  setWeather(project, 1);

  const result = await project.run();

  expect(result.outcome, result.reason).toBe("accepted");
  expect(project.state().tasks[0].landed.tests.map(({ name }) => name)).toEqual(["doubles"]);
});

it("shares no baseline with a skipped test, which a change could then silence", async () => {
  const skips = 'test("needs sun", { skip: !calc.isSunny() }, () => {});';
  const asks = (program) => `import { spawnSync } from "node:child_process";
export const isSunny = () => spawnSync("${program}").status === 0;`;
  const project = startDoubling({
    files: { "calc.js": codeOf(asks("is-sunny"), "add"), "test/sun.test.js": testsOf(skips) },
    code: codeOf(asks("false"), "add", "double"),
  });
  setWeather(project, 1);
  await project.run();
  forget(project);
  setWeather(project, 0);

  const result = await project.run();

  expect(result.outcome).toBe("failed");
  expect(result.report).toContain("needs sun");
});

it("keeps a slice that lands while another task has the base checked again", async () => {
  const team = startTeam({ config: "checks: { test: gate }\nbudget: { proof-time: 0s }" });
  const setGate = (script) =>
    writeFileSync(join(team.tools, "gate"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  setGate("true");
  await team.run();
  forget(team);
  // Only the base is slow.
  setGate("[ ! -f broken ] || exit 1\n[ -f a.txt ] || [ -f b.txt ] || sleep 4");
  const fourthRun = `until [ $(grep -c 'Running .test.:' "\${0%/*}/../progress") -ge 4 ]; do sleep 0.05; done`;
  team.script({
    planner: plan("a", "b"),
    "tester:b": answer({ untestable: "Only docs." }),
    "worker:a": [code("a") + write({ broken: "" }), code("a") + write({ broken: null })],
    "worker:b": `${fourthRun}\n${code("b")}`,
  });

  const result = await team.run();

  expect(result.outcome).toBe("accepted");
  expect([team.file("a.txt"), team.file("b.txt")]).toEqual(["right", "right"]);
});

it("lets a person's new row renumber the tests of its table", async () => {
  const table = (...rows) =>
    testsOf(
      `const rows = [\n${rows.map((row) => `  ${row},\n`).join("")}];`,
      'rows.forEach((n, i) => test("case " + i + ": " + n, () => calc.add(n, n)));',
    );
  const project = startDoubling({
    files: { "test/table.test.js": table(1, 4) },
  });

  const first = await project.run();
  project.push({ "test/table.test.js": table(1, 2, 4) });
  const second = await project.run();

  expect([first.outcome, second.outcome], second.reason).toEqual(["accepted", "accepted"]);
});

const withInputs = (run) =>
  `checks: { web: { run: "${run}", inputs: [web] } }\nparallel: 1\nbudget: { proof-time: 0s, attempts: 1 }`;

it("reuses a check's pass until its inputs change, and runs it in the last pass", async () => {
  const team = startTeam({
    files: { "web/page": "" },
    config: withInputs("test -f web/page"),
    agent: { planner: plan("a", "b", "c"), "worker:b": write({ "b.txt": "right\n", "web/b": "" }) },
  });

  const result = await team.run();

  expect(result.outcome).toBe("accepted");
  // On the base, for b, and in the last pass.
  expect(runsOf("web", result)).toBe(3);
  const reusedFrom = ({ checks }) => checks.find(({ name }) => name === "web").reusedFrom;
  const trees = ["main", "ralph/slug~"].map((name) => team.git("rev-parse", `${name}^{tree}`));
  expect(team.evidence().map(reusedFrom)).toEqual([trees[0], undefined, trees[1]]);
  expect(team.git("log", "-1", "ralph/slug")).toContain("web passed earlier, with the same inputs");
  expect((await verifyInNewClone(team.folder, "ralph/slug")).code).toBe(0);
});

it("does not accept a change that breaks a check whose inputs were declared too narrowly", async () => {
  const team = startTeam({
    files: { "web/page": "" },
    config: withInputs("test ! -f a.txt"),
    agent: { "worker:repair-1": "true\n" },
  });

  const result = await team.run();

  expect(result.outcome).toBe("partial");
  expect(result.reason).toContain("Failing on the head: `web`");
});
