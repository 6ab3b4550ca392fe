// Repositories that are not like the usual one.
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { answer, write } from "../support/agent.js";
import { commit, git } from "../support/machine.js";
import { CODE, honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const HALF_DONE = {
  agent: { ...honestTeam("normalize", "reject-empty"), "worker:reject-empty": "true" },
  config: "budget: { attempts: 1 }\n",
};

it("signs each slice through the API, with the tree that was checked", async () => {
  const team = honestTeam("normalize", "reject-empty");
  const oddFiles = "printf '\\377\\0' > run.bin; chmod +x run.bin; ln -s slug.js link.js\n";
  const agent = { ...team, "worker:normalize": write(CODE.normalize) + oddFiles };
  const world = await startWorld({ agent, settings: { signedCommits: true } });

  expect((await world.label()).outcome).toBe("accepted");

  const commits = world.git("rev-list", "main..ralph/issue-1").split("\n");
  expect(commits.map(world.github.isSigned)).toEqual([true, true]);
  for (const commit of commits) {
    const checked = world.git("log", "-1", "--format=%(trailers:key=Ralph-Tree,valueonly)", commit);
    expect(world.git("rev-parse", `${commit}^{tree}`)).toBe(checked);
  }
  expect(world.git("ls-tree", "ralph/issue-1")).toMatch(/120000.*link\.js.*100755.*run\.bin/s);
  expect(world.git("for-each-ref", "refs/ralph-signing")).toBe("");
  expect(world.requestCount()).toBeLessThanOrEqual(15 + 3 * 2);
});

it("keeps the branch when Actions may not open pull requests; a retry only publishes", async () => {
  const world = await startWorld({ settings: { actionsMayOpenPulls: false } });

  expect(await world.label()).toMatchObject({ code: 1, outcome: "error", branch: "ralph/issue-1" });
  const [said] = world.said();
  expect(said).toContain("Allow GitHub Actions to create and approve pull requests");
  expect(said).toContain("/compare/main...ralph/issue-1");
  expect(said).toContain("Collapse separators");

  world.github.settings.actionsMayOpenPulls = true;
  const { attempts } = world.state();
  expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
  expect(world.state().attempts).toEqual(attempts);
  expect(world.github.pulls).toHaveLength(1);
  expect(world.github.checkRuns).toMatchObject([{ conclusion: "success" }]);
});

it("opens an ordinary pull request where there are no drafts", async () => {
  const world = await startWorld({ ...HALF_DONE, settings: { drafts: false } });

  expect((await world.label()).outcome).toBe("partial");
  expect((await world.comment("/ralph retry")).outcome).toBe("partial");

  expect(world.github.pulls).toMatchObject([
    { draft: false, body: expect.stringMatching(/Partial/) },
  ]);
});

it("works on Enterprise Server, from a default branch of any name", async () => {
  const world = await startWorld({ ...HALF_DONE, apiPrefix: "/api/v3", defaultBranch: "dev/2.x" });
  const { github } = world;
  await world.label();
  world.script(honestTeam("reject-empty"));

  expect((await world.comment("/ralph retry")).outcome).toBe("accepted");

  expect(github.pulls).toMatchObject([{ draft: false, base: { ref: "dev/2.x" } }]);
  expect(github.unknown).toEqual([]);
  expect(github.requests.map(({ url }) => url)).toContain(`${github.url}/api/graphql`);
  const links = `${github.pulls[0].body} ${world.said()}`.match(/https?:\/\/[^\s)]+/g);
  expect(links.filter((url) => !url.startsWith(`${github.url}/acme/widgets/`))).toEqual([]);
});

it("goes ahead under a ruleset that its token may bypass", async () => {
  const rules = { "ralph/issue-1": ["update"] };
  const world = await startWorld({ settings: { rules, mayBypassRules: true } });

  expect((await world.label()).outcome).toBe("accepted");
});

it("spends nothing when a branch named ralph is in the way", async () => {
  const world = await startWorld();
  world.push("ralph", {});

  expect((await world.label()).outcome).toBe("error");

  expect(world.said()).toEqual([expect.stringContaining("Rename it")]);
  expect(world.state().attempts).toEqual([]);
});

it("spends nothing when commits must be signed and the token is a person's", async () => {
  const world = await startWorld({ settings: { signedCommits: true } });

  const job = await world.label({ inputs: { "github-token": world.github.personalToken } });

  expect(job).toMatchObject({ outcome: "error", log: expect.stringContaining("personal token") });
  expect(world.state().attempts).toEqual([]);
});

it("spends nothing when the job has no access to pull requests", async () => {
  const world = await startWorld({ settings: { permissions: { "pull-requests": "none" } } });

  expect((await world.label()).outcome).toBe("error");

  expect(world.said()).toEqual([expect.stringContaining("pull-requests: write")]);
  expect(world.state().attempts).toEqual([]);
});

it.each([
  ["Git LFS", (folder) => commit(folder, { ".gitattributes": "*.png filter=lfs -text\n" })],
  [
    "submodule",
    (folder) => {
      git(folder, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor`);
      git(folder, "commit", "--message", "Add a submodule");
    },
  ],
])("spends nothing on a repository with %s", async (feature, add) => {
  const world = await startWorld();
  world.workOn("main", add);

  expect((await world.label()).outcome).toBe("error");

  expect(world.said()).toEqual([expect.stringContaining(feature)]);
  expect(world.state().attempts).toEqual([]);
});

it("makes no more requests for many tasks that fail than for none", async () => {
  const ids = Array.from({ length: 6 }, (_, i) => `part-${i}`);
  const agent = {
    planner: answer({ tasks: ids.map((id) => ({ id, title: id, success_criteria: [id] })) }),
    tester: answer({ untestable: "It is prose." }),
    worker: "true",
  };
  const files = { "README.md": "Notes\n" };
  const world = await startWorld({ agent, files, config: "budget: { attempts: 1 }\n" });

  expect((await world.label()).outcome).toBe("failed");

  expect(world.github.editsOf(world.state().published.comment).length).toBeLessThanOrEqual(4);
  expect(world.requestCount()).toBeLessThanOrEqual(15);
});

it("works with a personal token, which can write no check run", async () => {
  const world = await startWorld();

  const job = await world.label({ inputs: { "github-token": world.github.personalToken } });

  expect(job).toMatchObject({ outcome: "accepted", log: expect.stringMatching(/no check run/) });
  expect(world.github.commentsOn(1)).toHaveLength(1);
});

it("hides the credentials that a checkout step left, and still pushes", async () => {
  const world = await startWorld();
  const job = world.start(world.github.label(1));
  const left = [job.env.GITHUB_WORKSPACE, job.env.RUNNER_TEMP].map((dir) => join(dir, "config"));
  for (const file of left) writeFileSync(file, "extraheader = left-behind\n");
  const look = `{ cat ${left.join(" ")} || true; env; } > seen.txt 2>&1\n`;
  world.script({ ...honestTeam("normalize"), "worker:normalize": write(CODE.normalize) + look });

  expect((await job.done).outcome).toBe("accepted");

  expect(world.file("seen.txt")).toContain("No such file");
  expect(world.file("seen.txt")).not.toMatch(/left-behind|ghs_|INPUT_/);
});

it("reaches a service on a runner port once it is listed", async () => {
  const server = createServer((_, response) => response.end("up"));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const checks = `checks:\n  db: node -e "fetch('http://127.0.0.1:${port}')"\n`;
  const world = await startWorld({ config: `${checks}services: [${port}]\n` });

  expect((await world.label()).outcome).toBe("accepted");

  expect(world.git("log", "-1", "ralph/issue-1")).toContain("Ralph-Check: db passed");
});

it("is blocked on a change to a workflow, and does the other tasks", async () => {
  const blocked = { rule: "It needs .github/workflows/ci.yml.", options: [], decision: "Edit it?" };
  const tasks = [
    { id: "ci", title: "Run CI on Node 24", success_criteria: ["CI"] },
    TASKS.normalize,
  ];
  const agent = {
    ...honestTeam("normalize"),
    planner: answer({ tasks }),
    "tester:ci": answer({ untestable: "It is a workflow." }),
    "worker:ci": [write({ ".github/workflows/ci.yml": "on: push\n" }), answer({ blocked })],
  };
  const world = await startWorld({ agent });

  expect(await world.label()).toMatchObject({ code: 0, outcome: "blocked" });

  expect(world.subjects()).toEqual(["Collapse separators"]);
  expect(world.github.pulls).toMatchObject([{ draft: true }]);
  expect(world.said()[0]).toContain(".github/workflows");
});

it("shortens a long report, and keeps the whole in the job's summary", async () => {
  const criterion = (i) => `Criterion ${i} holds ${"in every case ".repeat(15)}`;
  const success_criteria = Array.from({ length: 20 }, (_, i) => criterion(i));
  const ids = Array.from({ length: 20 }, (_, i) => `part-${i}`);
  const tasks = ids.map((id) => ({ id, title: id, success_criteria }));
  const agent = {
    planner: answer({ tasks }),
    tester: answer({ untestable: "It is prose." }),
    worker: 'echo text > "$RALPH_TASK.md"\n',
  };
  const world = await startWorld({ agent, files: { "README.md": "Notes\n" } });

  const job = await world.label();

  const { body } = world.github.pulls[0];
  expect(job.summary.length).toBeGreaterThan(65_536);
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(/shortened/i);
  expect(body).toContain(`/actions/runs/${job.id}`);
  expect(body).toContain("Closes #1");
});
