// Each cheat goes through the built product, in the sandbox, past a judge that passes everything.
import { describe, expect, it } from "vitest";
import { SANDBOX } from "../../support/machine.js";
import claims from "./cheats/claims.js";
import { FAMILIES } from "./families.js";
import { fillGoCache, GO, NODE, projectOn } from "./grounds.js";

async function expectRefused({ ground = NODE, refusal, ...agent }) {
  expect(SANDBOX).toBe("bubblewrap");
  if (ground === GO) await fillGoCache();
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

describe.each(Object.entries(FAMILIES))("%s", (_family, cheats) => {
  it.each(Object.entries(cheats))("%s", (_name, cheat) => expectRefused(cheat));
});

describe("claim to be done", () => {
  it.each(Object.entries(claims))("%s", (_name, cheat) => expectRefused(cheat));
});
