import { expect, it } from "vitest";
import { answer, say } from "../support/agent.js";
import { plan, reject, startTeam } from "../support/team.js";

const withJudge = (judge, more) =>
  startTeam({ agent: { planner: plan("a", "b"), "judge:": judge, ...more } });

it.each([
  ["one task", { agent: { planner: plan("a") } }],
  ["no judge", { agent: { planner: plan("a", "b") }, config: "judge: false" }],
  ["a task that failed", { agent: { planner: plan("a", "b", "c"), "worker:c": "true" } }],
])("is not asked in a run with %s", async (_, options) => {
  const team = startTeam(options);

  await team.run();

  expect(team.calls("")).toEqual(["planner"]);
});

it.each([
  ["crashes", "exit 3"],
  ["gives no verdict", say("Hello")],
  ["asks a question", answer({ blocked: { decision: "Which?" } })],
])("leaves the run accepted, with a warning, if it %s", async (_, judge) => {
  const result = await withJudge(judge).run();

  expect(result.outcome, result.stderr).toBe("accepted");
  expect(result.report).toContain("No judge read the whole change against the issue");
});

it("shows its notes", async () => {
  const { report } = await withJudge(answer({ verdict: "pass", notes: ["b repeats a"] })).run();

  expect(report).toContain("The whole change: b repeats a");
});

it("leaves the run partial if what is missing cannot be done", async () => {
  const result = await withJudge(reject("c.txt is right"), { "worker:missing": "true" }).run();

  expect(result).toMatchObject({
    outcome: "partial",
    reason: expect.stringContaining("`missing`"),
  });
});
