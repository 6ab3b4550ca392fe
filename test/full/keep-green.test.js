// Unasked work on Ralph's own pull requests, and `/ralph update`, through the built Action.
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { WORKFLOW } from "../support/github/model/world.js";
import * as story from "../support/keep-green.js";
import { CODE, FILES, quick, testFile } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const { BRANCH, CONFLICTING, FIXERS, MERGER, PULL, startAccepted } = story;

const parentsOf = (world, branch = BRANCH) => world.git("log", "-1", "--format=%P", branch);

/** Acts once, just before GitHub takes the first request that fits. */
function before(github, fits, act) {
  const stop = github.intercept(async (request) => {
    if (!fits(request)) return;
    stop();
    await act();
  });
}

const movesBranch = ({ body }) => body?.updates?.some(({ ref }) => ref.endsWith(BRANCH));
const publishes = ({ method, path }) => method === "POST" && path.endsWith("/check-runs");

describe("a base that moves", () => {
  it("into conflict starts a job that merges it, and otherwise starts none", async () => {
    const world = await startAccepted();
    const { github } = world;
    const head = world.head();
    world.push("main", { "NOTES.md": "Notes\n" });
    await world.run(github.branchPushed("main"));
    expect(github.dispatches).toEqual([]);

    const base = world.push("main", CONFLICTING);
    world.script(MERGER);
    expect((await world.run(github.branchPushed("main"))).outcome).toBe("ignored");

    expect(await world.runDispatched()).toEqual(["accepted"]);
    expect(parentsOf(world)).toBe(`${head} ${base}`);
    expect([github.pulls[0].draft, world.said(PULL)]).toEqual([false, []]);
  });

  it("into a conflict that cannot be resolved leaves the branch, with one comment", async () => {
    const world = await startAccepted({ config: "budget: { attempts: 2 }" });
    const head = world.head();
    world.push("main", CONFLICTING);
    world.script({ merger: write(CONFLICTING) });

    await world.run(world.github.branchPushed("main"));
    expect(await world.runDispatched()).toEqual(["partial"]);
    await world.run(world.github.branchPushed("main"));

    expect([world.head(), world.github.dispatches]).toEqual([head, []]);
    expect(world.said(PULL)).toEqual([expect.stringMatching(/conflicts.*could not fix.*Next:/s)]);
  });

  it("cleanly, but breaks a test, is fixed in the merge that /ralph update makes", async () => {
    const world = await startAccepted();
    const head = world.head();
    const named = testFile('test("has a version", () => assert.equal(slug.version, 1));');
    const base = world.push("main", {
      "slug.js": `${FILES["slug.js"]}\nimport "./version.js";\n`,
      "version.js":
        'import { slug } from "./slug.js";\nif (String(slug).includes("throw")) slug.version = 1;\n',
      "test/version.test.js": named,
    });
    const fixed = 'import { slug } from "./slug.js";\nslug.version = 1;\n';
    world.script({ merger: write({ "version.js": fixed }) });

    const job = await world.comment("/ralph update", { on: PULL });

    expect(job.outcome, job.log).toBe("accepted");
    expect(parentsOf(world)).toBe(`${head} ${base}`);
    expect(`${world.file("version.js")}\n`).toBe(fixed);
  });

  it("is merged into a person's pull request on request, but never into a fork", async () => {
    const world = await startWorld({ config: quick("{}") });
    const head = world.push("topic", CODE.normalize);
    const [own, fork] = [{}, { fork: true, by: "outsider" }].map((from) =>
      world.github.openPull({ head: "topic", ...from }),
    );
    const base = world.push("main", { "NOTES.md": "Notes\n" });

    expect((await world.comment("/ralph update", { on: fork })).outcome).toBe("ignored");
    expect(world.said(fork)).toEqual([expect.stringContaining("from a fork")]);
    const job = await world.comment("/ralph update", { on: own });

    expect(job.code, job.log).toBe(0);
    expect(parentsOf(world, "topic")).toBe(`${head} ${base}`);
  });

  it("and changes a workflow before the first push does not end the run", async () => {
    const world = await startWorld({ files: story.WATCHED, config: quick("{}") });
    const changed = { [WORKFLOW]: `${story.WATCHED[WORKFLOW]}# Changed.\n` };
    let base;
    before(world.github, movesBranch, () => {
      base = world.push("main", changed);
    });

    const job = await world.label();

    expect(job.outcome, job.log).toBe("accepted");
    expect(world.git("merge-base", "main", BRANCH)).toBe(base);
    expect(world.state().attempts.filter(({ role }) => role === "worker")).toHaveLength(1);
  });
});

describe("red CI", () => {
  it("in two events at once gets one round", async () => {
    const world = await startAccepted();
    world.script(FIXERS);
    const events = [world.github.runCi(PULL), world.github.setStatus(PULL)];

    const jobs = await Promise.all(events.map((event) => world.run(event)));

    expect(jobs.map(({ outcome }) => outcome).sort()).toEqual(["accepted", "ignored"]);
    expect(world.state()).toMatchObject({ round: 2, feedback: [{}, {}] });
    expect([world.said(PULL), world.github.dispatches]).toEqual([[], []]);
  });

  it("that comes while a job holds the lease is not lost", async () => {
    const world = await startWorld({ files: story.WATCHED, config: quick("{}") });
    let meanwhile;
    before(world.github, publishes, async () => {
      meanwhile = await world.run(world.github.runCi(PULL));
    });

    await world.label();
    world.script(FIXERS);

    expect(meanwhile.log).toContain("already working");
    expect(await world.runDispatched()).toEqual(["accepted"]);
    expect(world.subjects()).toHaveLength(2);
  });

  it("starts nothing under a workflow that lacks the triggers", async () => {
    const files = { ...FILES, [WORKFLOW]: "on: { issues: { types: [labeled] } }\n" };
    const world = await startWorld({ files, config: quick("{}") });
    before(world.github, publishes, () => world.github.runCi(PULL));

    expect((await world.label()).outcome).toBe("accepted");

    expect([world.github.dispatches, world.said(PULL)]).toEqual([[], []]);
  });

  it("that stays red gets three rounds, and then one comment", async () => {
    const world = await startAccepted();
    const outcomes = [];
    for (const number of [1, 2, 3, 4, 5]) {
      world.script(story.guessers(number));
      outcomes.push((await world.run(world.github.runCi(PULL))).outcome);
    }

    expect(outcomes).toEqual(["accepted", "accepted", "accepted", "ignored", "ignored"]);
    expect(world.subjects()).toHaveLength(4);
    expect(world.said(PULL)).toEqual([expect.stringMatching(/3 times.*Next:.*\/ralph retry/s)]);
    expect([world.said().length, world.github.dispatches]).toEqual([1, []]);
  });

  it("for which nothing is changed gets one round and one comment", async () => {
    const world = await startAccepted();
    world.script({ planner: answer({ tasks: [] }) });

    await world.run(world.github.runCi(PULL));
    const again = await world.run(world.github.runCi(PULL));

    expect([again.outcome, world.state().round, world.github.dispatches]).toEqual([
      "ignored",
      2,
      [],
    ]);
    expect(world.said(PULL)).toEqual([expect.stringMatching(/nothing to change.*Next:/s)]);
  });

  it.each([
    ["the base too", (github) => [github.runCi("main"), github.runCi(PULL)]],
    ["infrastructure", (github) => [github.setStatus(PULL, { state: "error" })]],
  ])("that is of %s gets one comment and no round", async (words, fail) => {
    const world = await startAccepted();
    const events = fail(world.github);

    for (const event of [...events, ...events]) {
      expect(await world.run(event)).toMatchObject({ code: 0, outcome: "ignored" });
    }

    expect(world.state().round).toBe(1);
    expect(world.said(PULL)).toEqual([expect.stringContaining(words)]);
  });

  it("on a fork that takes the branch's name starts nothing, even by dispatch", async () => {
    const world = await startAccepted();
    const { github } = world;
    const fork = github.openPull({ head: BRANCH, fork: true, by: "outsider" });
    github.closePull(PULL);

    for (const event of [github.runCi(fork), github.dispatch(`keep-green:${fork}`)]) {
      expect(await world.run(event)).toMatchObject({ code: 0, outcome: "ignored" });
    }
    expect([world.state().round, world.said(fork)]).toEqual([1, []]);
  });

  it("is left alone after /ralph stop, until a retry", async () => {
    const world = await startAccepted();
    await world.comment("/ralph stop", { on: PULL });
    expect((await world.run(world.github.runCi(PULL))).outcome).toBe("ignored");
    expect(world.said(PULL)).toEqual([expect.stringContaining("nothing here unasked")]);

    world.script(story.guessers(1));
    await world.comment("/ralph retry");
    world.script(FIXERS);

    expect((await world.run(world.github.runCi(PULL))).outcome).toBe("accepted");
    expect(world.subjects()).toHaveLength(3);
  });

  it("and a conflict are left alone once the default branch says keep-green: []", async () => {
    const world = await startAccepted();
    const { github } = world;
    world.push("main", { ...CONFLICTING, ".github/ralph.yml": quick("keep-green: []") });

    for (const event of [github.runCi(PULL), github.branchPushed("main")]) await world.run(event);

    expect([world.state().round, world.said(PULL), github.dispatches]).toEqual([1, [], []]);
  });
});
