// Holds the fake GitHub and Ralph to GitHub's OpenAPI description and GraphQL schema.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Octokit } from "@octokit/rest";
import { beforeAll, expect, it } from "vitest";
import { answer } from "../support/agent.js";
import { startAppWorld } from "../support/app-world.js";
import { ROOT } from "../support/build.js";
import { PNG } from "../support/github/attachments.js";
import { loadDescription } from "../support/github/description.js";
import { ROUTES } from "../support/github/rest/index.js";
import { PULL, startAccepted } from "../support/keep-green.js";
import { honestTeam, TASKS } from "../support/slug.js";

let description;
beforeAll(() => {
  description = loadDescription();
});

it("serves only routes that GitHub has", () => {
  const nameOf = ({ method, path }) => `${method} ${path}`;
  const published = new Set(description.operations.map(nameOf));

  expect(ROUTES.map(nameOf).filter((name) => !published.has(name))).toEqual([]);
});

it.each([
  { method: "POST", path: "/repos/a/b/pull", query: {} },
  { method: "POST", path: "/repos/a/b/pulls", query: {}, body: { head: "a" } },
  { method: "GET", path: "/repos/a/b/pulls", query: { state: "merged" } },
  { method: "PATCH", path: "/repos/a/b/pulls/1", query: {}, body: { draft: true } },
  { kind: "graphql", body: { query: "{ viewer { nickname } }" } },
])("finds the fault in wrong request %#", (request) => {
  expect(description.problemsWith(request)).not.toEqual([]);
});

it("sends only requests that GitHub describes", async () => {
  const requests = [...(await recordLongStory()), ...(await recordUnstartedCi())];

  const problems = requests.flatMap((request) =>
    description.problemsWith(request).map((text) => `${request.method} ${request.path}: ${text}`),
  );
  expect(problems).toEqual([]);
  const sent = new Set(requests.map((request) => description.operationOf(request)?.path));
  expect(pathsInSource().filter((path) => !sent.has(path))).toEqual([]);
  const queries = requests.filter(({ kind }) => kind === "graphql").map(({ body }) => body.query);
  expect(new Set(queries).size).toBe(5);
}, 600_000);

/** The endpoints that the source calls, so that the story above cannot leave one out. */
function pathsInSource() {
  const folder = join(ROOT, "src/github");
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  const { rest } = new Octokit();
  return [...source.join("\n").matchAll(/\bapi\.(\w+)\.(\w+)/g)]
    .filter(([, scope]) => scope in rest)
    .map(([, scope, method]) => rest[scope][method].endpoint.DEFAULTS.url);
}

async function recordLongStory() {
  const rules = { "ralph/issue-1": ["update"] };
  const world = await startAppWorld({
    inputs: {},
    settings: { signedCommits: true, rules, mayBypassRules: true, actionsMayOpenPulls: false },
  });
  const { github } = world;
  github.comment(1, "<!-- ralph:status issue-1 -->", { by: "outsider" });
  const label = github.label(1);
  await world.app.deliver(label);
  await world.run(label);

  // With no pull request yet, a retry from the check run goes by way of the issue.
  github.settings.actionsMayOpenPulls = true;
  const press = github.dispatch(`check:issue-1:${github.checkRuns[0].id}:0123456789abcdef`);
  expect((await world.run(press)).outcome).toBe("accepted");

  const note = { path: "slug.js", line: 2, body: "Throw when empty." };
  const { review } = github.review(2, { comments: [note] }).payload;
  await world.run(github.dispatch(`review:2:${review.id}`));
  const [{ comments }] = github.threadsOn(2);
  const place = { path: "slug.js", start_line: 1, end_line: 1 };
  const annotations = [{ ...place, annotation_level: "failure", message: "Unused" }];
  const sha = github.pulls[0].head.sha;
  github.addCheckRun({ sha, name: "ci", conclusion: "failure", output: { annotations }, log: "x" });
  const task = { ...TASKS["reject-empty"], threads: [`thread-${comments[0].id}`] };
  const team = { ...honestTeam("reject-empty"), planner: answer({ tasks: [task] }) };
  world.script({ ...team, "worker:reject-empty": "true" });

  // One job dies holding the lease, and the next has no time, so it hands over.
  const dying = world.start(github.comment(2, "/ralph retry"));
  const stop = github.intercept(({ path }) => {
    if (path.includes("/rules/")) dying.child.kill("SIGKILL");
  });
  await dying.done;
  stop();
  await world.comment("/ralph retry", { inputs: { "timeout-minutes": "0.001" } });
  expect((await world.run(github.dispatches[0])).outcome).toBe("partial");

  // The thread's reply is edited when its task succeeds after all.
  world.script(team);
  expect((await world.comment("/ralph retry")).outcome).toBe("accepted");

  // Two jobs answer one comment, and the slower takes its reply back.
  const help = github.comment(1, "/ralph help");
  const release = github.intercept(async ({ method, path }) => {
    if (method !== "POST" || !path.endsWith("/1/comments")) return;
    release();
    await world.run(help);
  });
  await world.run(help);

  // A new label pins a linked issue that has moved on since, and fetches a private image.
  const linked = github.openIssue({ title: "Background" });
  github.editIssue(1, { body: `See #${linked}. ![](${github.attach(PNG)})` });
  const again = github.label(1);
  github.tick();
  github.comment(linked, "Later.");
  world.script({ ...team, planner: answer({ tasks: [] }) });
  expect((await world.run(again)).outcome).toBe("accepted");

  return requestsTo(github);
}

async function recordUnstartedCi() {
  const { github, run } = await startAccepted();
  await run(github.runCi(PULL, { conclusion: "startup_failure" }));
  return requestsTo(github);
}

function requestsTo(github) {
  expect(github.unknown).toEqual([]);
  return github.requests.filter(({ kind }) => kind === "rest" || kind === "graphql");
}
