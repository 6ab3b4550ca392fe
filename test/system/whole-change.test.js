// The judge of the whole change. More is in test/full/whole-change.test.js.
import { expect, it } from "vitest";
import { answer } from "../support/agent.js";
import { plan, startTeam } from "../support/team.js";

it("makes one task of what the plan left out, and is not asked again", async () => {
  const verdict = { verdict: "fail", feedback: "No task writes c.", missing: ["c.txt is right"] };
  const team = startTeam({ agent: { planner: plan("a", "b"), "judge:": answer(verdict) } });

  const result = await team.run();

  expect(result.outcome, result.stderr).toBe("accepted");
  expect(result.tasks.map(({ id }) => id)).toEqual(["a", "b", "missing"]);
  expect(team.prompt("judge", "", 1)).toMatch(/<issue>.*\+\+\+ b\/a\.txt.*\+\+\+ b\/b\.txt/s);
  expect(team.prompt("worker", "missing", 1)).toContain("c.txt is right");
  expect(result.report).toMatch(/Missing from the plan.*`missing` was added: No task writes c/);

  expect(await team.run("--retry")).toMatchObject({ outcome: "accepted", calls: result.calls });
  expect(team.calls("")).toEqual(["planner", "judge"]);
});
