import { expect, it } from "vitest";
import { answer } from "../support/agent.js";
import { CODE, honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const note = (body, line = 2) => ({ path: "slug.js", line, body });

it("takes in writers' open threads and failing CI, and answers each thread once", async () => {
  const world = await startWorld();
  const { github } = world;
  await world.label();
  const comments = [note("Throw on an empty slug."), note("Settled long ago.")];
  github.review(2, { state: "changes_requested", body: "Mind the edges.", by: "writer", comments });
  github.review(2, { state: "changes_requested", body: "A stranger.", by: "outsider" });
  github.review(2, { by: "outsider", comments: [note("A stranger.")] });
  const [open, settled] = github.threadsOn(2);
  github.resolveThread(settled.id);
  const log =
    "2026-01-01T00:00:00.0Z tsc: no such type\n2026-01-01T00:00:01.0Z ##[error]exit 1\nTidy";
  const sha = github.pulls[0].head.sha;
  github.addCheckRun({ sha, name: "types", conclusion: "failure", log });
  const task = { ...TASKS["reject-empty"], threads: [`thread-${open.comments[0].id}`] };
  world.script({ ...honestTeam("reject-empty"), planner: answer({ tasks: [task] }) });
  const draftAtPush = [];
  github.intercept(({ body }) => {
    const movesBranch = body?.updates?.some(
      ({ ref, from, to }) => /heads/.test(ref) && from !== to,
    );
    if (movesBranch) draftAtPush.push(github.pulls[0].draft);
  });

  expect((await world.comment("/ralph retry", { on: 2 })).outcome).toBe("accepted");
  await world.comment("/ralph retry");

  const prompt = world.prompt("planner", "", 2);
  for (const heard of ["Throw on an empty slug.", "Mind the edges.", "tsc: no such type"]) {
    expect(prompt).toContain(heard);
  }
  expect(prompt).not.toMatch(/Settled long ago|A stranger|Tidy/);
  expect(world.state().feedback).toContainEqual(
    expect.objectContaining({ path: "slug.js", line: 2, replied: true }),
  );
  const threads = github.threadsOn(2);
  expect(threads.map((thread) => thread.comments.length)).toEqual([2, 1, 1]);
  expect(threads[0].comments[1].body).toContain(world.state().head);
  expect(draftAtPush).toEqual([true]);
  expect(github.pulls).toMatchObject([{ draft: false }]);
});

it("works on a person's pull request, under the default branch's config", async () => {
  const world = await startWorld();
  const { github } = world;
  const theirs = world.push("topic", { ".github/ralph.yml": "nonsense: true\n" }, "Begin");
  const pull = github.openPull({ head: "topic", body: "My own words." });

  const job = await world.comment("/ralph retry Collapse separators", { on: pull });

  expect(job).toMatchObject({ outcome: "accepted", branch: "topic", "pull-request": `${pull}` });
  expect(world.git("rev-parse", "topic^")).toBe(theirs);
  expect(world.git("show", "topic:slug.js")).toBe(CODE.normalize["slug.js"].trimEnd());
  expect(github.pulls).toMatchObject([{ body: "My own words.", draft: false }]);
  expect(world.said(pull)).toEqual([expect.stringMatching(/Accepted.*Collapse separators/s)]);
});

it("refuses a fork", async () => {
  const world = await startWorld();
  const pull = world.github.openPull({ head: "ralph/issue-1", by: "outsider", fork: true });

  expect(await world.label({ on: pull })).toMatchObject({ code: 0, outcome: "ignored" });

  expect(world.said(pull)).toEqual([expect.stringContaining("fork")]);
  expect(world.git("for-each-ref", "refs/ralph-state")).toBe("");
});
