import { expect, it } from "vitest";
import { FIX, startTrial } from "../support/trial.js";

it("replays the last commit with code and tests, and skips a named one without", async () => {
  const trial = startTrial();
  const root = trial.git("rev-parse", "HEAD");
  const fix = trial.commit(FIX, "Write slug()");
  const docs = trial.commit({ "README.md": "Slugs" });

  expect(await trial.replay("--last", "1", "HEAD", root.slice(0, 8))).toMatchObject([
    { commit: docs, outcome: "skipped", reason: "It changes no test." },
    { commit: root, outcome: "skipped", reason: expect.stringContaining("first commit") },
    { commit: fix, outcome: "accepted", subject: "Write slug()" },
  ]);
});
