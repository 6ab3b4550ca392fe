// Unasked work through the App, and a push to the base with many pull requests open.
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { startAppWorld } from "../support/app-world.js";
import * as story from "../support/keep-green.js";
import { git, scratch, writeFiles } from "../support/machine.js";

const { CONFLICTING, FIXERS, PULL } = story;

const startAccepted = (options) => story.startAccepted({ start: startAppWorld, ...options });

it("starts one job for a failing matrix, and works once when the workflow watches too", async () => {
  const world = await startAccepted();
  const { app, github } = world;
  world.script(FIXERS);
  const events = [github.runCi(PULL), github.runCi(PULL, { name: "mac" }), github.setStatus(PULL)];

  expect(await Promise.all(events.map(app.deliver))).toEqual([200, 200, 200]);
  expect(github.dispatches).toHaveLength(1);
  expect((await world.run(events[0])).outcome).toBe("ignored");

  expect(await world.runDispatched()).toEqual(["accepted", "ignored"]);
  expect(world.state()).toMatchObject({ round: 2, feedback: [{}, {}, {}] });
  expect([github.pulls[0].draft, world.said(PULL)]).toEqual([false, []]);
});

it("ends CI that stays red with one comment, where it may not read statuses", async () => {
  const settings = { permissions: { statuses: "none" } };
  const world = await startAccepted({ settings, config: "budget: { attempts: 1 }" });
  const { app, github } = world;
  world.script({ ...FIXERS, "worker:reject-empty": write({ "NOTES.md": "No idea.\n" }) });

  await app.deliver(github.runCi(PULL));
  expect(await world.runDispatched()).toEqual(["partial"]);
  await app.deliver(github.runCi(PULL));

  expect(github.dispatches).toEqual([]);
  expect(world.said(PULL)).toEqual([expect.stringMatching(/could not fix it.*Next:/s)]);
});

it("reports the base's failure without a job, and says when it cannot start one", async () => {
  const { app, github, said } = await startAccepted();
  github.runCi("main");
  await app.deliver(github.runCi(PULL));
  expect([said(PULL), github.dispatches]).toEqual([[expect.stringContaining("base too")], []]);

  const body = { message: "Cannot trigger a 'workflow_dispatch' on a disabled workflow" };
  github.intercept(({ path }) => path.endsWith("/dispatches") && { status: 422, body });
  await app.deliver(github.runCi(PULL, { name: "lint" }));

  expect(said(PULL).slice(1)).toEqual([expect.stringContaining("Enable Ralph's workflow")]);
});

/** Another accepted run like that of issue 1, whose branch adds one file. Gives its pull request. */
function copyRun({ github, state }, clone) {
  const name = `issue-${github.openIssue({ title: "Another" })}`;
  const branch = `ralph/${name}`;
  function push(ref, files, ...parents) {
    writeFiles(clone, files);
    git(clone, "read-tree", parents.length > 0 ? "origin/main" : "--empty");
    git(clone, "add", ...Object.keys(files));
    const commit = git(clone, "commit-tree", git(clone, "write-tree"), ...parents, "-m", name);
    git(clone, "push", "--quiet", "origin", `${commit}:${ref}`);
    return commit;
  }
  const head = push(`refs/heads/${branch}`, { [`${name}.txt`]: "Ours\n" }, "-p", "origin/main");
  const pull = github.openPull({ head: branch, by: "ralph[bot]" });
  const copy = { ...state(), name, branch, head, published: { ...state().published, pull } };
  push(`refs/ralph-state/${name}`, { "state.json": JSON.stringify(copy) });
  return pull;
}

it("finds the 3 of 50 pull requests that conflict, in a few requests", async () => {
  const world = await startAccepted();
  const { app, github } = world;
  const clone = scratch();
  git(clone, "clone", "--quiet", github.gitDir, ".");
  const pulls = Array.from({ length: 49 }, () => copyRun(world, clone));
  world.push("main", { ...CONFLICTING, "issue-3.txt": "Theirs\n", "issue-99.txt": "Theirs\n" });
  const expected = [PULL, pulls[0], pulls.at(-1)].map((pull) => `keep-green:${pull}`).sort();

  async function cost(act) {
    github.requests.length = 0;
    await act(github.branchPushed("main"));
    await expect.poll(() => github.dispatches.length, { timeout: 60_000 }).toBe(3);
    const asked = github.dispatches.splice(0).map(({ payload }) => payload.inputs.request);
    expect(asked.sort()).toEqual(expected);
    return github.requests.filter(({ kind }) => kind !== "git").length;
  }

  expect(await cost((push) => world.run(push, { inputs: { "app-url": "" } }))).toBe(13);
  expect(await cost(app.deliver)).toBe(22);
});

it("starts the job for one conflict though another run's state is damaged", async () => {
  const world = await story.startAccepted();
  const { github } = world;
  const clone = scratch();
  git(clone, "clone", "--quiet", github.gitDir, ".");
  copyRun(world, clone);
  world.git("update-ref", "refs/ralph-state/issue-3", "main");
  world.push("main", { ...CONFLICTING, "issue-3.txt": "Theirs\n" });

  const job = await world.run(github.branchPushed("main"));

  expect(job).toMatchObject({ code: 1, log: expect.stringContaining("issue-3 is damaged") });
  expect(github.dispatches).toMatchObject([{ payload: { inputs: { request: "keep-green:2" } } }]);
});

it("leaves it to one job when GitHub never works out what conflicts", async () => {
  const world = await startAccepted();
  const { app, github } = world;
  world.push("main", CONFLICTING);
  world.script(story.MERGER);
  github.settings.unknownMergeability = Number.POSITIVE_INFINITY;

  await app.deliver(github.branchPushed("main"));
  await expect.poll(() => github.dispatches.length, { timeout: 60_000 }).toBe(1);

  expect(await world.runDispatched()).toEqual(["ignored", "accepted"]);
});
