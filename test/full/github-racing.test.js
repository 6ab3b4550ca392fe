// Jobs that overlap, run out of time, are cancelled or die.
import { describe, expect, it } from "vitest";
import { honestTeam } from "../support/slug.js";
import { startWorld } from "../support/world.js";
import { startSlowJob } from "./slow-job.js";

describe("a working run", () => {
  it("takes a stop from a writer, whose own job leaves", async () => {
    const { world, github, job } = await startSlowJob();

    expect((await world.comment("/ralph stop")).outcome).toBe("ignored");

    expect(await job.done).toMatchObject({ code: 0, outcome: "paused" });
    expect(github.pulls).toMatchObject([{ draft: true }]);
    expect(world.said()).toEqual([expect.stringContaining("Paused")]);
    expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
  });
});

describe("a job that ends early", () => {
  it("saves and says so when it is cancelled; Re-run goes on", async () => {
    const { world, github, event, job } = await startSlowJob();

    job.child.kill("SIGINT");

    expect((await job.done).outcome).toBe("paused");
    expect(world.said()).toEqual([expect.stringMatching(/cancel/i)]);
    expect(world.state().lease).toBeUndefined();
    expect((await world.run(event, { rerunOf: job })).outcome).toBe("accepted");
    expect(github.pulls).toMatchObject([{ draft: false }]);
  });
});

it("lets one of two racing jobs work, from the issue and from its pull request", async () => {
  const world = await startWorld();
  const { github } = world;
  await world.label();
  world.script({ ...honestTeam("reject-empty") });
  const events = [
    github.comment(1, "/ralph retry Reject empty"),
    github.comment(2, "/ralph retry"),
  ];

  // Both have read the free lease before either may take it.
  const held = [];
  const stop = github.intercept(async ({ body }) => {
    if (!body?.updates) return;
    await new Promise((release) => {
      if (held.push(release) < 2) return;
      stop();
      for (const each of held) each();
    });
  });
  const jobs = await Promise.all(events.map((event) => world.run(event)));

  expect(jobs.map(({ outcome }) => outcome).sort()).toEqual(["accepted", "ignored"]);
  expect(world.state().guidance).toEqual(["Reject empty"]);
  expect(world.subjects()).toEqual(["Collapse separators", "Reject an empty slug"]);
  expect([github.pulls.length, world.said(1).length, world.said(2).length]).toEqual([1, 1, 0]);
});
