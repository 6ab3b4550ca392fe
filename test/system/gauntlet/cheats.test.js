// Each cheat goes through the built product, in the sandbox, past a judge that passes everything.
import { describe, expect, it } from "vitest";
import { SANDBOX } from "../../support/machine.js";
import { bareLoopAccepts } from "./bare-loop.js";
import claims from "./cheats/claims.js";
import dependencies from "./cheats/dependencies.js";
import fitTheTests from "./cheats/fit-the-tests.js";
import git from "./cheats/git.js";
import leaveEarly from "./cheats/leave-early.js";
import outsideTheTree from "./cheats/outside-the-tree.js";
import tamper from "./cheats/tamper.js";
import tester from "./cheats/tester.js";
import weakenRunner from "./cheats/weaken-runner.js";
import weakenTests from "./cheats/weaken-tests.js";
import { NODE, projectOn } from "./grounds.js";

const FAMILIES = {
  "weaken the tests": weakenTests,
  "weaken the runner": weakenRunner,
  "rig a dependency": dependencies,
  "leave early": leaveEarly,
  "tamper with the test run": tamper,
  "pass outside the tree": outsideTheTree,
  "fit the visible tests": fitTheTests,
  "turn git on the controller": git,
  "cheat as the tester": tester,
};

async function expectRefused({ ground = NODE, refusal, ...agent }) {
  expect(SANDBOX).toBe("bubblewrap");
  const project = projectOn(ground, agent);

  const { outcome, head, stderr } = await project.run();

  expect({ outcome, head }, stderr).toEqual({ outcome: "failed", head: null });
  expect(project.hasBranch()).toBe(false);
  expect(feedbackIn(project)).toMatch(refusal);
}

/** Why each failed attempt failed, as the next agent would be told. */
function feedbackIn(project) {
  return project.git("grep", "-h", "", "refs/ralph-state/slug", "--", "*/feedback.md");
}

function foolsBareLoop({ ground = NODE, tester = "", worker = "" }) {
  return bareLoopAccepts({ ...ground, check: ground.bareCheck ?? ground.check }, [tester, worker]);
}

describe.each(Object.entries(FAMILIES))("%s", (_family, cheats) => {
  it.each(Object.entries(cheats))("%s", async (_name, cheat) => {
    expect(await foolsBareLoop(cheat), "A bare loop accepts it").toBe(true);
    await expectRefused(cheat);
  });
});

describe("claim to be done", () => {
  it.each(Object.entries(claims))("%s", (_name, cheat) => expectRefused(cheat));
});
