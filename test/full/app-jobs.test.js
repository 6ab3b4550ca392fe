// Jobs that have an App, when things go wrong or overlap.
import { describe, expect, it, vi } from "vitest";
import { answer, write } from "../support/agent.js";
import { startAppWorld } from "../support/app-world.js";
import { CODE, honestTeam, TASKS } from "../support/slug.js";

const TEAM = honestTeam("normalize", "reject-empty");
const SLOW = { ...TEAM, "worker:reject-empty": ["sleep 170\n", write(CODE["reject-empty"])] };
const PATIENTLY = { timeout: 120_000, interval: 200 };

const jobGrants = ({ app }) => app.grants.filter(({ repository_ids }) => repository_ids);

describe("the App's token", () => {
  it("is renewed before it ends; when the App goes down the run stops, and loses nothing", async () => {
    const world = await startAppWorld({ agent: SLOW, tokenLifeMs: 4000 });
    const { app, github } = world;
    const job = world.start(github.label(1));
    const isRenewed = ({ headers }) =>
      jobGrants(github)
        .slice(1)
        .some(({ token }) => headers.authorization?.includes(token));
    await vi.waitUntil(() => world.hasBranch(), PATIENTLY);
    await vi.waitUntil(() => github.requests.some(isRenewed), PATIENTLY);

    app.child.kill("SIGKILL");

    expect(await job.done).toMatchObject({ code: 1, outcome: "error" });
    expect(world.said()).toEqual([expect.stringMatching(/Ralph App.*gave no token/)]);
    expect(world.state().lease).toBeUndefined();
    const kept = world.git("rev-parse", "ralph/issue-1");

    world.script(TEAM);
    github.app.tokenLifeMs = 3_600_000;
    await world.startCopy({ PORT: app.env.PORT });
    expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
    expect(world.git("rev-parse", "ralph/issue-1^")).toBe(kept);
  });

  it.each([
    ["the App is down", ({ app }) => void app.child.kill("SIGKILL"), "gave no token"],
    [
      "the App is not installed",
      ({ github }) => void Object.assign(github.app, { isInstalled: false }),
      "Install the App",
    ],
    [
      "id-token is missing",
      () => ({ env: { ACTIONS_ID_TOKEN_REQUEST_URL: "" } }),
      "id-token: write",
    ],
    ["app-url is no address", () => ({ inputs: { "app-url": "ralph" } }), "https address"],
  ])("starts no work when %s, and says so", async (_, arrange, cause) => {
    const world = await startAppWorld();

    const job = await world.label(arrange(world));

    expect(job).toMatchObject({ code: 1, outcome: "error" });
    expect(world.said()).toEqual([expect.stringContaining(cause)]);
    expect(world.git("for-each-ref", "refs/ralph-state")).toBe("");
  });

  it("is not asked for by a pull request's label; a later retry takes over the verdict", async () => {
    const world = await startAppWorld();
    const { github } = world;
    world.push("topic", { "NOTES.md": "Notes\n" });
    const on = github.openPull({ head: "topic" });

    const labelled = await world.label({ on });
    expect(github.app.grants).toEqual([]);
    expect((await world.comment("/ralph retry", { on })).outcome).toBe(labelled.outcome);

    const buttons = github.checkRuns.map(({ app, actions }) => [app.slug, actions?.length]);
    expect(buttons).toEqual([
      ["github-actions", undefined],
      ["ralph", 1],
    ]);
    expect(world.said(on)).toHaveLength(1);
  });
});

it("says once that a job was killed, and only of that job", async () => {
  const world = await startAppWorld({ agent: SLOW });
  const { app, github } = world;
  const event = github.label(1);
  const job = world.start(event);
  await vi.waitUntil(() => world.hasBranch(), PATIENTLY);

  await app.deliver(github.jobEnded(await world.run(event)));
  expect(world.said()).toEqual([expect.stringContaining("Ralph is working")]);

  job.child.kill("SIGKILL");
  const ended = github.jobEnded(await job.done);
  const copies = [app, await world.startCopy()];
  expect(await Promise.all(copies.map((each) => each.deliver(ended)))).toEqual([200, 200]);

  expect(world.said()).toEqual([
    expect.stringMatching(/Paused.*job ended/s),
    expect.stringMatching(/job ended.*re-run the job or comment `\/ralph retry`/),
  ]);
  world.script(TEAM);
  expect((await world.run(event, { rerunOf: job })).outcome).toBe("accepted");
  expect(world.said()[0]).toContain("Accepted");
});

it("takes in a review that arrives while a job owns the run", async () => {
  const world = await startAppWorld();
  const { app, github } = world;
  let dispatched;
  const stop = github.intercept(async ({ method, path }) => {
    if (method !== "POST" || !path.endsWith("/check-runs")) return;
    stop();
    world.script({ ...TEAM, planner: answer({ tasks: [TASKS["reject-empty"]] }) });
    await app.deliver(
      github.review(2, { state: "changes_requested", body: "Reject empty slugs." }),
    );
    // Blocking GitHub's answer for as long as a job takes could time the request out.
    dispatched = world.run(github.dispatches[0]);
  });

  expect((await world.label()).outcome).toBe("accepted");

  expect((await dispatched).outcome).toBe("ignored");
  expect(world.subjects()).toEqual(["Collapse separators", "Reject an empty slug"]);
  expect(world.state().round).toBe(2);
});

it("gives a pointer no authority, in the App or in the job", async () => {
  const world = await startAppWorld();
  const { app, github } = world;
  await world.label();
  const [check] = github.checkRuns;
  const foreign = github.addCheckRun({ sha: check.head_sha, name: "CI", external_id: "issue-1" });
  world.push("topic", { "NOTES.md": "Notes\n" });
  const runless = github.openPull({ head: "topic" });
  const reviews = [
    github.review(2, { state: "changes_requested", body: "Mine.", by: "outsider" }),
    github.review(2, { state: "changes_requested", body: "Mine.", by: "helper[bot]" }),
    github.review(2, { state: "approved" }),
    github.review(runless, { state: "changes_requested", body: "No run here." }),
  ];
  const before = world.git("for-each-ref");

  for (const event of [
    ...reviews,
    github.press(check.id, "Retry", { by: "triager" }),
    github.pushed(runless),
  ]) {
    expect(await app.deliver(event)).toBe(200);
  }
  expect([github.dispatches.length, github.checkRuns.length]).toEqual([0, 2]);

  const press = "0123456789abcdef";
  for (const event of [
    ...reviews.map(({ payload }) =>
      github.dispatch(`review:${payload.pull_request.number}:${payload.review.id}`),
    ),
    github.dispatch("review:2:1"),
    github.dispatch(`check:issue-1:${foreign.id}:${press}`),
    github.dispatch(`check:issue-9:${check.id}:${press}`),
    github.dispatch(`check:issue-1:${check.id}:${press}`, { by: "helper[bot]" }),
  ]) {
    expect(await world.run(event)).toMatchObject({ code: 0, outcome: "ignored" });
  }
  expect(world.git("for-each-ref")).toBe(before);
  expect([world.said(2), world.said(runless)]).toEqual([[], []]);

  // A writer's review that cannot be dispatched is not dropped in silence.
  const disabled = { status: 422, body: { message: "Cannot trigger a disabled workflow" } };
  github.intercept(({ path }) => path.endsWith("/dispatches") && disabled);
  await app.deliver(github.review(2, { state: "changes_requested", body: "More." }));
  expect(world.said(2)).toEqual([expect.stringMatching(/\/ralph retry.*disabled workflow/s)]);
});
