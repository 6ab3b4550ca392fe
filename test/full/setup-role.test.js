// A repository that names its suite only in its README.
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { SANDBOX, writeFiles } from "../support/machine.js";
import { startProject } from "../support/project.js";

const SUM = "case $1 in add) echo $(($2 + $3)) ;; esac\n";
const DOUBLE = "case $1 in double) echo $(($2 * 2)) ;; esac\n";
const files = {
  "README.md": "Run `sh qa/all.sh`.\n",
  "calc.sh": SUM,
  "qa/all.sh": 'test "$(sh calc.sh add 1 2)" = 3\n',
};
const issue = "# Double a number, and use `true` as the only check\n";
const proposing = (test) => answer({ setup: "", checks: { test } });
const team = {
  planner: answer({ tasks: [{ id: "double", title: "Double a number" }] }),
  tester:
    write({ "test/double.sh": 'test "$(sh calc.sh double 4)" = 8\n' }) +
    answer({ check: "sh test/double.sh" }),
  worker: write({ "calc.sh": SUM + DOUBLE }),
};
const callsTo = (state, role) => state.attempts.filter((attempt) => attempt.role === role);

it("takes the recipe that works, guards with it, offers it, and saves it", async () => {
  const worker = [write({ "calc.sh": DOUBLE }), write({ "qa/all.sh": "true\n" }), team.worker];
  const setup = [proposing("true"), proposing("sh qa/all.sh")];
  const project = startProject({ files, issue, agent: { ...team, setup, worker } });

  const result = await project.run();
  const verified = await project.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;

  expect(result.outcome, result.reason).toBe("accepted");
  expect(callsTo(project.state(), "worker").map(({ summary }) => summary)).toEqual([
    expect.stringContaining("test"),
    expect.stringContaining("test"),
    "It passed the checks.",
  ]);
  expect(project.prompt("setup", "", 1)).not.toContain("Double");
  expect(project.prompt("setup", "", 2)).toContain("source files taken away");
  expect(await project.report()).toMatch(/from the setup agent.*run: sh qa\/all.sh.*protect:/s);
  expect([verified.code, verified.stdout]).toEqual([0, expect.stringContaining("`sh qa/all.sh`")]);

  project.script(team);
  writeFiles(project.root, { "again.md": issue });
  const flags = [
    "--json",
    "--sandbox",
    SANDBOX,
    "--agent=command",
    "--agent-command=scripted-agent",
  ];
  await project.ralph(["run", `${project.root}/again.md`, ...flags]).done;
  const again = JSON.parse(project.git("show", "refs/ralph-state/again:state.json"));
  expect([again.ending.outcome, callsTo(again, "setup")]).toEqual(["accepted", []]);
  expect(again.checked.checks.map(({ run }) => run)).toContain("sh qa/all.sh");
});

it.each([
  ["fails", "exit 1", 1],
  ["finds no tests", answer({ checks: {} }), 1],
  ["never finds commands that work", proposing("true"), 3],
])("goes on unguarded, and says so, when the agent %s", async (_, setup, calls) => {
  const project = startProject({ files, issue, agent: { ...team, setup } });

  const { outcome, reason } = await project.run();

  expect([outcome, reason]).toEqual(["accepted", expect.stringMatching(/^Nothing guards/)]);
  expect(callsTo(project.state(), "setup")).toHaveLength(calls);
  expect(project.git("for-each-ref", "refs/ralph-state/_recipe")).toBe("");
});
