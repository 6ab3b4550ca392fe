// Jobs that overlap, run out of time, are cancelled or die.
import { describe, expect, it, vi } from "vitest";
import { answer, write } from "../support/agent.js";
import { CODE, honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const TEAM = honestTeam("normalize", "reject-empty");
const SLOW_TEAM = {
  ...TEAM,
  "worker:reject-empty": [
    `${write({ "half.js": "// half\n" })}sleep 170\n`,
    write(CODE["reject-empty"]),
  ],
};

/** Starts a job whose first slice lands, and whose next worker then takes minutes. */
async function startSlowJob(options) {
  const world = await startWorld({ agent: SLOW_TEAM });
  const event = world.github.label(1);
  const job = world.start(event, options);
  const slowWorker = expect.objectContaining({ role: "worker", task: "reject-empty" });
  await vi.waitFor(() => expect(world.state().attempts).toContainEqual(slowWorker), {
    timeout: 90_000,
    interval: 500,
  });
  return { world, github: world.github, event, job };
}

describe("a working run", () => {
  it("takes a stop from a writer, whose own job leaves", async () => {
    const { world, github, job } = await startSlowJob();

    expect((await world.comment("/ralph stop")).outcome).toBe("ignored");

    expect(await job.done).toMatchObject({ code: 0, outcome: "paused" });
    expect(github.pulls).toMatchObject([{ draft: true }]);
    expect(world.said()).toEqual([expect.stringContaining("Paused")]);
    expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
  });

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
  it("saves and says so when it is cancelled; Re-run goes on", async () => {
    const { world, github, event, job } = await startSlowJob();

    job.child.kill("SIGINT");

    expect((await job.done).outcome).toBe("paused");
    expect(world.said()).toEqual([expect.stringMatching(/cancel/i)]);
    expect(world.state().lease).toBeUndefined();
    expect((await world.run(event, { rerunOf: job })).outcome).toBe("accepted");
    expect(github.pulls).toMatchObject([{ draft: false }]);
  });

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
