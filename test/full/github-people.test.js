// What people do to a run over days.
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { git } from "../support/machine.js";
import { CODE, honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

it("keeps a moving base out of the pull request, and adopts a person's merge of it", async () => {
  const world = await startWorld();
  const { github } = world;
  const stop = github.intercept(({ method, path }) => {
    if (method !== "POST" || !path.endsWith("/comments")) return;
    stop();
    world.push("main", { "NEWS.md": "News\n" }, "Add the news");
  });

  await world.label();
  expect(world.git("diff", "--name-only", "main...ralph/issue-1").split("\n")).toEqual([
    "slug.js",
    "test/normalize.test.js",
  ]);
  expect(world.state().drift).toEqual({ behind: 1, conflicts: [] });

  const merge = world.workOn("ralph/issue-1", (folder) => git(folder, "merge", "origin/main"));
  expect((await world.comment("/ralph retry", { on: 2 })).outcome).toBe("accepted");
  expect(world.state()).toMatchObject({ head: merge, adopted: [merge] });
  expect(github.pulls[0].body).not.toContain("NEWS.md");
  expect(github.checkRuns.at(-1)).toMatchObject({ head_sha: merge, conclusion: "success" });
});

it("takes an edited issue only when it is labelled again", async () => {
  const world = await startWorld();
  await world.label();
  world.github.editIssue(1, { body: "An empty slug must throw." });

  await world.comment("/ralph retry");
  expect(world.state().issue.body).not.toContain("must throw");

  world.script(honestTeam("reject-empty"));
  world.github.unlabel(1);
  const before = world.requestCount();
  expect((await world.label()).outcome).toBe("accepted");
  expect(world.requestCount() - before).toBeLessThanOrEqual(15 + 6 + 3);
  expect(world.state().issue.body).toContain("must throw");
  expect(world.subjects()).toHaveLength(2);
  expect(world.github.pulls).toHaveLength(1);
});

it("leaves a closed pull request alone, and starts anew on the next label", async () => {
  const world = await startWorld();
  const { github } = world;
  const first = github.label(1);
  await world.run(first);
  github.closePull(2);
  const before = world.git("for-each-ref");

  expect((await world.comment("/ralph retry", { on: 2 })).outcome).toBe("ignored");
  expect((await world.comment("/ralph retry more")).outcome).toBe("ignored");
  expect((await world.run(first)).outcome).toBe("ignored");
  expect(world.git("for-each-ref")).toBe(before);
  expect(world.said(2)).toEqual([expect.stringContaining("merged or closed")]);

  expect(await world.label()).toMatchObject({ outcome: "accepted", branch: "ralph/issue-1-2" });
  expect(world.reader("issue-1-2").state().guidance).toEqual([]);
  expect((await world.run(first)).outcome).toBe("ignored");
  expect((await world.comment("/ralph retry", { on: 3 })).branch).toBe("ralph/issue-1-2");

  github.mergePull(3);
  expect(github.issue(1).state).toBe("closed");
  expect((await world.comment("/ralph retry")).outcome).toBe("ignored");
});

it("asks on the issue when blocked, and resumes on the answer", async () => {
  const blocked = { rule: "Accents", options: ["Drop them", "Fold them"], decision: "Which?" };
  const worker = [answer({ blocked }), write(CODE.normalize)];
  const team = { ...honestTeam("normalize"), "worker:normalize": worker };
  const world = await startWorld({ agent: team });

  expect(await world.label()).toMatchObject({ code: 0, outcome: "blocked" });
  expect(world.said()).toEqual([expect.stringContaining("Fold them")]);

  world.script({ ...team, planner: answer({ tasks: [] }) });
  expect((await world.comment("/ralph answer 1")).outcome).toBe("accepted");
  expect(world.prompt("worker", "normalize", 2)).toContain("Drop them");
});

it("brainstorms one question a job, takes a change to the brief, and starts on go", async () => {
  const asks = (decision, options) =>
    answer({ restatement: "Slugs for URLs.", question: { decision, options } });
  const plans = (intent) => answer({ brief: { intent }, tasks: [TASKS.normalize] });
  const planner = [
    asks("What about accents?", ["Drop them", "Fold them"]),
    asks("Which separator?", ["Hyphen", "Underscore"]),
    plans("Make slugs."),
    plans("Make short slugs."),
  ];
  const world = await startWorld({ agent: { ...honestTeam("normalize"), planner } });

  for (const [comment, shown] of [
    ["/ralph brainstorm", /Slugs for URLs.*accents.*2\. Fold them/s],
    ["/ralph answer 1", /Which separator/],
    ["/ralph answer Whatever is usual", /Make slugs.*\/ralph go/s],
    ["/ralph answer Keep them short", /Make short slugs/],
  ]) {
    expect(await world.comment(comment)).toMatchObject({ code: 0, outcome: "blocked" });
    expect(world.said()).toEqual([expect.stringMatching(shown)]);
  }
  expect(world.hasBranch()).toBe(false);

  expect((await world.comment("/ralph go")).outcome).toBe("accepted");
  expect(world.prompt("planner", "", 4)).toMatch(/Drop them.*is usual.*Keep them short/s);
});

it("tells the status, and says when there is nothing to stop", async () => {
  const world = await startWorld();
  await world.label();

  await world.comment("/ralph status", { on: 2 });
  await world.comment("/ralph stop", { on: 2 });
  await world.comment("/ralph stop", { on: 2, by: "outsider" });

  expect(world.said(2)).toEqual([
    expect.stringMatching(/Accepted/),
    expect.stringContaining("Nothing is running"),
  ]);
  expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
});

it("repairs a labelled pull request whose CI fails", async () => {
  const world = await startWorld();
  const { github } = world;
  const sha = world.push("topic", { "NOTES.md": "Notes\n" });
  const pull = github.openPull({ head: "topic", body: "My own words." });
  github.addCheckRun({ sha, name: "e2e", conclusion: "failure", output: { summary: "It threw" } });

  expect((await world.label({ on: pull })).outcome).toBe("accepted");

  expect(world.reader(`pr-${pull}`).prompt("planner", "", 1)).toContain("It threw");
  expect(world.git("rev-parse", "topic^")).toBe(sha);
  expect(github.pulls).toMatchObject([{ body: "My own words." }]);
});

it("shows first the feedback that the planner made no task of", async () => {
  const world = await startWorld();
  const { github } = world;
  await world.label();
  github.review(2, { state: "changes_requested", body: "Throw on empty input.", by: "writer" });
  github.addCheckRun({ sha: github.pulls[0].head.sha, name: "types", conclusion: "failure" });
  world.script({ planner: answer({ tasks: [] }) });

  await world.comment("/ralph retry");

  expect(github.pulls[0].body).toMatch(/first.*No task for.*Throw on empty.*failing CI.*types/s);
});

it("edits its reply in a thread once a retry has done what failed before", async () => {
  const world = await startWorld();
  const { github } = world;
  await world.label();
  github.review(2, { by: "writer", comments: [{ path: "slug.js", line: 2, body: "Throw." }] });
  const replies = () => github.threadsOn(2)[0].comments.map(({ body }) => body);
  const threads = [`thread-${github.threadsOn(2)[0].comments[0].id}`];
  const planner = answer({ tasks: [{ ...TASKS["reject-empty"], threads }] });
  world.script({ ...honestTeam("reject-empty"), planner, "worker:reject-empty": "echo Done" });
  await world.comment("/ralph retry");
  expect(replies()).toEqual(["Throw.", expect.stringContaining("Not addressed")]);

  world.script(honestTeam("reject-empty"));
  await world.comment("/ralph retry");

  expect(replies()).toEqual(["Throw.", expect.stringContaining(world.state().head)]);
});
