import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { answer, write } from "../support/agent.js";
import { honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const HALF_DONE = {
  agent: { ...honestTeam("normalize", "reject-empty"), "worker:reject-empty": "true" },
  config: "budget: { attempts: 1 }\n",
};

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

it("puts a change to a workflow in the pull request as a patch, and lands the rest", async () => {
  const tasks = [
    { id: "ci", title: "Run CI on Node 24", success_criteria: ["CI"] },
    TASKS.normalize,
  ];
  const agent = {
    ...honestTeam("normalize"),
    planner: answer({ title: "Write slug() and test it on Node 24", tasks }),
    "tester:ci": answer({ untestable: "It is a workflow." }),
    "worker:ci": write({ ".github/workflows/ci.yml": "on: push\n" }),
  };
  const world = await startWorld({ agent });

  expect(await world.label()).toMatchObject({ code: 0, outcome: "accepted" });

  const [pull] = world.github.pulls;
  expect(world.subjects()).toEqual(["Collapse separators"]);
  expect(pull.title).toBe("Write slug() and test it on Node 24");
  expect(pull.body).toContain("+++ b/.github/workflows/ci.yml");
  expect(pull.body).not.toContain("Closes #1");
});

it("lands three slices in 24 requests or fewer", async () => {
  const world = await startWorld({ agent: honestTeam("normalize", "reject-empty", "cli") });

  expect((await world.label()).outcome).toBe("accepted");

  expect(world.subjects()).toHaveLength(3);
  expect(world.requestCount()).toBeLessThanOrEqual(24);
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
