// More ways for a job to be stopped, run out of time or die.
import { describe, expect, it } from "vitest";
import { answer } from "../support/agent.js";
import { honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";
import { SLOW_TEAM, startSlowJob, TEAM } from "./slow-job.js";

describe("a working run", () => {
  it("stops when the issue is closed, and not for a stranger's command", async () => {
    const { world, github, job } = await startSlowJob();

    github.comment(1, "/ralph stop", { by: "outsider" });
    github.closeIssue(1);

    expect((await job.done).outcome).toBe("paused");
    expect(world.state().ending.reason).toContain("closed");
  });

  it("stops when the label is removed, and makes way for the next label's text", async () => {
    const { world, github, job } = await startSlowJob();
    github.unlabel(1);
    github.editIssue(1, { body: "A better text." });
    // The slow worker is on record, but may not have read its script yet.
    world.script({ ...SLOW_TEAM, planner: answer({ tasks: [TASKS["reject-empty"]] }) });

    const next = await world.label();

    expect([(await job.done).outcome, next.outcome]).toEqual(["paused", "accepted"]);
    expect(world.state().issue.body).toBe("A better text.");
    expect([github.pulls.length, world.said().length]).toEqual([1, 1]);
  });

  it("takes a command that arrives as it publishes", async () => {
    const world = await startWorld();
    const stop = world.github.intercept(async ({ method, path }) => {
      if (method !== "POST" || !path.endsWith("/check-runs")) return;
      stop();
      world.script(honestTeam("reject-empty"));
      await world.comment("/ralph retry Reject empty slugs", { on: 2 });
    });

    expect((await world.label()).outcome).toBe("accepted");

    expect(world.state().guidance).toEqual(["Reject empty slugs"]);
    expect(world.subjects()).toHaveLength(2);
  });
});

describe("a job that ends early", () => {
  it("loses no guidance that it was killed before reading", async () => {
    const { world, github, job } = await startSlowJob();
    job.child.kill("SIGKILL");
    await job.done;
    github.comment(1, "/ralph retry Keep it short");
    github.comment(1, "/ralph stop");
    world.script({ ...TEAM, planner: answer({ tasks: [] }) });

    await world.comment("/ralph status");
    expect(world.said().at(-1)).toContain("job ended");
    expect((await world.comment("/ralph retry")).outcome).toBe("accepted");

    expect(world.state().guidance).toEqual(["Keep it short"]);
  });

  it("keeps the last pushed slice when its token expires", async () => {
    const world = await startWorld({ agent: TEAM });
    const job = world.start(world.github.label(1));
    const stop = world.github.intercept(() => {
      if (!world.hasBranch()) return;
      stop();
      world.github.revoke(job.env["INPUT_GITHUB-TOKEN"]);
    });

    expect(await job.done).toMatchObject({ code: 1, outcome: "error" });
    const kept = world.git("rev-parse", "ralph/issue-1");

    expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
    expect(world.git("rev-parse", "ralph/issue-1^")).toBe(kept);
  });

  it("hands over to a new job near its time limit, once", async () => {
    const { world, github, job } = await startSlowJob({ inputs: { "timeout-minutes": "0.5" } });

    expect(await job.done).toMatchObject({ code: 0, outcome: "paused" });
    expect(github.dispatches).toHaveLength(1);
    const [dispatch] = github.dispatches;

    expect((await world.run(dispatch)).outcome).toBe("accepted");
    expect((await world.run(dispatch)).outcome).toBe("ignored");
    expect([github.pulls.length, world.said().length]).toEqual([1, 1]);
  });

  it("hands over five times at most", async () => {
    const world = await startWorld({ inputs: { "timeout-minutes": "0.0001" } });

    await world.label();
    for (const dispatch of world.github.dispatches) await world.run(dispatch);

    expect(world.github.dispatches).toHaveLength(5);
    expect(world.said()).toEqual([expect.stringMatching(/5 times.*\/ralph retry/s)]);
  });
});
