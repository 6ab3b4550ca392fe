// Published packages with real bugs, through the built Action and the real claude CLI.
import { expect, it, onTestFinished } from "vitest";
import { allowDownloads, scratch } from "../support/machine.js";
import { startModel } from "../support/model.js";
import { BUGS, replayBug } from "../support/upstream.js";
import { startWorld } from "../support/world.js";

allowDownloads();

it.each(Object.keys(BUGS))(
  "ends with an accepted pull request on %s, after one wrong attempt",
  { timeout: 600_000 },
  async (name) => {
    const { from, issue, script, source, fixed } = replayBug(name, scratch());
    const model = await startModel(script);
    onTestFinished(model.stop);
    const inputs = { agent: "claude", "api-key": model.key, "base-url": model.url };
    const world = await startWorld({ from, issue, inputs });

    const job = await world.label();

    const { id, title } = BUGS[name].task;
    expect(job, job.log).toMatchObject({ outcome: "accepted", code: 0 });
    expect(world.github.pulls).toMatchObject([{ draft: false }]);
    expect(world.github.checkRuns).toMatchObject([{ conclusion: "success" }]);
    expect(world.subjects()).toEqual([title]);
    expect(world.file(source)).toBe(fixed.trimEnd());
    expect(world.git("log", "-1", "ralph/issue-1")).toContain("Ralph-Attempt: 2");
    expect(world.prompt("worker", id, 2)).toContain("not ok");
    expect(world.state().tasks).toMatchObject([{ id, status: "verified" }]);
  },
);
