// The variants are in test/full/keep-green*.test.js, and the rules in test/unit/keep-green.test.js.
import { expect, it } from "vitest";
import { startAppWorld } from "../support/app-world.js";
import { loadDescription } from "../support/github/description.js";
import * as story from "../support/keep-green.js";

const { BRANCH, PULL, startAccepted } = story;

function expectKnownRequests({ requests, unknown }) {
  const sent = requests.filter(({ kind }) => kind !== "git");
  expect(sent.flatMap(loadDescription().problemsWith)).toEqual([]);
  expect(unknown).toEqual([]);
}

it("takes red CI to green with the Action alone", async () => {
  const world = await startAccepted();
  const { github } = world;
  world.script(story.FIXERS);
  const red = github.runCi(PULL, { log: story.RED_LOG });

  const job = await world.run(red);

  expect(job, job.log).toMatchObject({ code: 0, outcome: "accepted" });
  expect(world.subjects()).toEqual(["Collapse separators", "Reject an empty slug"]);
  expect(world.state().feedback).toMatchObject([{ text: expect.stringContaining("must throw") }]);
  expect(github.pulls).toMatchObject([{ draft: false }]);

  // Neither the old event nor those that Ralph's own work causes start anything.
  for (const event of [red, github.jobEnded(job), github.runCi(PULL, { conclusion: "success" })]) {
    expect((await world.run(event)).outcome).toBe("ignored");
  }
  expect([world.said(PULL), github.dispatches, world.state().round]).toEqual([[], [], 2]);
  expectKnownRequests(github);
});

it("resolves a conflict that the App sees, in a signed merge commit", async () => {
  const world = await startAccepted({ start: startAppWorld, settings: { signedCommits: true } });
  const { app, github } = world;
  const before = world.head();
  const base = world.push("main", story.CONFLICTING);
  world.script(story.MERGER);
  github.settings.unknownMergeability = 1;

  expect(await app.deliver(github.branchPushed("main"))).toBe(200);

  expect(await world.runDispatched()).toEqual(["accepted"]);
  expect(world.git("log", "-1", "--format=%P", BRANCH)).toBe(`${before} ${base}`);
  expect(github.isSigned(world.head())).toBe(true);
  expect(`${world.file("slug.js")}\n`).toBe(story.RESOLVED["slug.js"]);
  expect([github.pulls[0].draft, world.said(PULL)]).toEqual([false, []]);
  expectKnownRequests(github);
});
