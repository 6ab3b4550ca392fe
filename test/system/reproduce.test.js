import { expect, it } from "vitest";
import { quick } from "../support/slug.js";
import { startWorld } from "../support/world.js";

it("`/ralph reproduce` posts a failing test, and a label goes on from it", async () => {
  const world = await startWorld({ config: quick("") });
  const roles = () => world.state().attempts.map(({ role }) => role);

  const job = await world.comment("/ralph reproduce");

  expect(job).toMatchObject({ code: 0, outcome: "reproduced", branch: "" });
  expect(world.said()).toEqual([
    expect.stringMatching(/Reproduced.*\+test\("joins words".*not written yet.*add the label/s),
  ]);
  expect(roles()).toEqual(["planner", "tester", "judge"]);
  expect(world.prompt("tester", "normalize", 1)).toContain("Only a reproduction is wanted");
  expect([world.hasBranch(), world.github.pulls, world.github.checkRuns]).toEqual([false, [], []]);

  expect(await world.label()).toMatchObject({ code: 0, outcome: "accepted" });
  expect(roles().slice(3)).toEqual(["worker", "judge"]);
  expect(world.prompt("worker", "normalize", 1)).not.toContain("Only a reproduction");
  expect(world.file("test/normalize.test.js")).toContain("joins words");
});
