// Commands whose jobs start late, in the wrong order, or never.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { answer } from "../support/agent.js";
import { honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const BLOCKED = answer({ blocked: { rule: "r", options: ["a", "b"], decision: "Which?" } });

/** GitHub tells time in seconds. */
const nextSecond = () => sleep(1100);

/** Calls `act` once, before the first POST to a path with this ending is answered. */
function onPost({ github }, ending, act) {
  const stop = github.intercept(async ({ method, path }) => {
    if (method !== "POST" || !path.endsWith(ending)) return;
    stop();
    await act();
  });
}

describe("commands whose jobs start in the other order", () => {
  it("keep their cap and the order of their guidance", async () => {
    const world = await startWorld({ agent: { planner: BLOCKED } });
    await world.label();
    const first = world.github.comment(1, "/ralph retry usd=50 Go on");

    await world.comment("/ralph retry And use a regex");

    expect((await world.run(first)).outcome).toBe("ignored");
    expect(world.state()).toMatchObject({ usdCap: 50, guidance: ["Go on", "And use a regex"] });
  });

  it.each([
    ["/ralph answer Keep them short", { turns: [{ answer: "Keep them short" }] }],
    ["/ralph go", { turns: [] }],
  ])("obey %s before a later go", async (command, brainstorm) => {
    const asks = answer({ question: { decision: "Which?", options: ["a", "b"] } });
    const world = await startWorld({ agent: { planner: [asks, BLOCKED] } });
    await world.comment("/ralph brainstorm");
    world.github.comment(1, command);

    await world.comment("/ralph go");

    expect(world.state().brainstorm).toMatchObject({ ...brainstorm, confirmed: true });
  });

  it("do not bring back one that was turned down", async () => {
    const world = await startWorld({ agent: { planner: BLOCKED } });
    await world.label();
    const event = world.github.comment(1, "/ralph retry usd=50 Go on");
    event.payload.issue.state = "closed";
    await world.run(event);

    await world.comment("/ralph retry");

    expect(world.state().guidance).toEqual([]);
  });

  it("get a reply when the run began after them", async () => {
    const world = await startWorld({ agent: { planner: BLOCKED } });
    const early = world.github.comment(1, "/ralph brainstorm");
    await nextSecond();
    onPost(world, "/comments", () => world.run(early));

    await world.label();

    expect(world.said()).toContainEqual(expect.stringContaining("comment it again"));
  });
});

it("keeps the newer text when an old label's job is run again", async () => {
  const world = await startWorld();
  const { github } = world;
  const old = github.label(1);
  const cancelled = github.startJob(old);
  cancelled.finish({ conclusion: "cancelled" });
  await nextSecond();
  github.unlabel(1);
  github.editIssue(1, { body: "The newer text." });
  await world.label();
  const before = world.git("for-each-ref");

  expect((await world.run(old, { rerunOf: cancelled })).outcome).toBe("ignored");

  expect(world.git("for-each-ref")).toBe(before);
  expect(world.said().slice(1)).toEqual([expect.stringContaining("out of date")]);
});

it("turns down a number that picks no option, and keeps the question open", async () => {
  const question = answer({ question: { decision: "Which?", options: ["a", "b"] } });
  const planner = [question, question, answer({ tasks: [TASKS.normalize] })];
  const world = await startWorld({ agent: { planner } });
  await world.comment("/ralph brainstorm");

  for (const number of [7, 1, 2, 2]) await world.comment(`/ralph answer ${number}`);

  expect(world.said().slice(1)).toEqual([
    expect.stringContaining("no option 7"),
    expect.stringContaining("No question is open"),
  ]);
  expect(world.state().brainstorm.turns.map((turn) => turn.answer)).toEqual(["a", "b"]);
});

describe("a stop", () => {
  it("keeps the guidance that a killed job never read, and starts no work", async () => {
    const world = await startWorld();
    const job = world.start(world.github.label(1));
    onPost(world, "/comments", () => job.child.kill("SIGKILL"));
    await job.done;
    world.github.comment(1, "/ralph retry Use a regex");

    expect((await world.comment("/ralph stop")).outcome).toBe("paused");

    expect(world.state()).toMatchObject({ attempts: [], guidance: ["Use a regex"] });
  });

  it.each([
    ["a comment", (github) => github.comment(1, "/ralph stop")],
    ["removing the label", (github) => github.unlabel(1)],
    ["closing the issue", (github) => github.closeIssue(1)],
  ])("by %s before the job starts calls no agent", async (_, stop) => {
    const world = await startWorld();
    const event = world.github.label(1);
    stop(world.github);

    expect((await world.run(event)).outcome).toBe("paused");

    expect(world.state().attempts).toEqual([]);
  });

  it("that came too late does not end the retry after it", async () => {
    const planner = [answer({ tasks: [TASKS.normalize] }), answer({ tasks: [] })];
    const world = await startWorld({ agent: { ...honestTeam("normalize"), planner } });
    onPost(world, "/pulls", () => {
      world.github.comment(1, "/ralph stop");
      world.github.comment(1, "/ralph retry Keep it short");
    });

    const job = await world.label();

    expect(job.outcome).toBe("accepted");
    expect(job.log).not.toContain("command: stop");
    expect(world.state().guidance).toEqual(["Keep it short"]);
    expect(world.said()).toHaveLength(1);
  });
});

it.each([
  ["as the run starts", (_world, comment) => comment()],
  ["as it ends", (world, comment) => onPost(world, "/comments", comment)],
])("a command that does not apply gets one reply, %s", async (_, when) => {
  const world = await startWorld({ agent: { planner: BLOCKED } });
  const label = world.github.label(1);
  const events = [];
  when(world, () => events.push(world.github.comment(1, "/ralph go")));
  const replies = () => world.said().filter((body) => body.includes("No brief is waiting"));

  await world.run(label);
  expect(replies()).toHaveLength(1);

  await world.run(events[0]);
  expect(replies()).toHaveLength(1);
});

describe("the status gives a true next step", () => {
  async function statusOf(world) {
    await world.comment("/ralph status");
    return world.said().at(-1);
  }

  it("after the pull request is closed", async () => {
    const world = await startWorld();
    await world.label();
    world.github.closePull(2);

    expect(await statusOf(world)).toContain("this run is over");
  });

  it("after the pull request is closed during a retry", async () => {
    const world = await startWorld();
    const { github } = world;
    await world.label();
    world.script(honestTeam("reject-empty"));
    const stop = github.intercept(({ kind }) => {
      if (kind !== "git" || !github.pulls[0].body.includes("Ralph is working")) return;
      stop();
      github.closePull(2);
    });

    await world.comment("/ralph retry Throw on an empty slug");

    for (const shown of [world.said()[0], github.pulls[0].body]) {
      expect(shown).toMatch(/Next:.*this run is over/);
    }
  });

  it("after a job is killed as it publishes", async () => {
    const world = await startWorld();
    const job = world.start(world.github.label(1));
    onPost(world, "/pulls", () => job.child.kill("SIGKILL"));
    await job.done;

    expect(await statusOf(world)).toContain("job ended before its work did");
  });

  it("when the next job cannot be started", async () => {
    const world = await startWorld();
    const refusal = { status: 422, body: { message: "No such trigger" } };
    world.github.intercept(({ path }) => (path.endsWith("/dispatches") ? refusal : undefined));

    const job = await world.label({ inputs: { "timeout-minutes": "0.0001" } });

    const paused = expect.stringMatching(/could not start the next.*\/ralph retry/s);
    expect(job.outcome).toBe("error");
    expect(world.said()).toEqual([paused, expect.stringContaining("No such trigger")]);
    expect(await statusOf(world)).toEqual(paused);
  });
});
