import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Octokit } from "@octokit/rest";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { startGitHub } from "../support/github/index.js";

const repo = { owner: "acme", repo: "widgets" };
const silent = { debug() {}, info() {}, warn() {}, error() {} };
const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"];
let dir;
let github;
let api;

const client = (auth) => new Octokit({ auth, baseUrl: github.apiUrl, log: silent });
const remote = (token = github.token) =>
  `${github.url.replace("//", `//x-access-token:${token}@`)}/acme/widgets.git`;
const push = (...args) => git("push", remote(), ...args);
const openPull = (fields) =>
  api.pulls.create({ ...repo, head: "topic", base: "main", title: "Topic", ...fields });

async function git(...args) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_TERMINAL_PROMPT: "0" };
  const { stdout } = await promisify(execFile)("git", [...identity, ...args], { cwd: dir, env });
  return stdout.trim();
}

async function commit(path, text = "text\n") {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), text);
  await git("add", ".");
  await git("commit", "-m", `Write ${path}`);
  return git("rev-parse", "HEAD");
}

async function pushTopic(text) {
  const sha = await commit("a.txt", text);
  await push("HEAD:refs/heads/topic");
  return sha;
}

const refused = (promise, status, words) =>
  expect(promise).rejects.toMatchObject({ status, message: expect.stringContaining(words) });

beforeEach(async () => {
  dir = mkdtempSync(join(tmpdir(), "widgets-"));
  await git("init");
  await commit(".github/workflows/ci.yml");
  github = await startGitHub({ from: dir, apiPrefix: "/api/v3" });
  api = client(github.token);
});

afterEach(async () => {
  await github.close();
  rmSync(dir, { recursive: true });
});

describe("the fake GitHub's API", () => {
  it("lets a job's token and run live until the job finishes", async () => {
    const event = github.label(github.openIssue({ title: "Bug" }));
    const job = github.startJob(event);
    const token = job.env["INPUT_GITHUB-TOKEN"];
    const run = { ...repo, run_id: job.id };
    expect((await client(token).actions.getWorkflowRun(run)).data.status).toBe("in_progress");

    writeFileSync(job.env.GITHUB_OUTPUT, "a<<END\none\ntwo\nEND\nb<<END\n\nEND\nc=3\n");
    expect(job.finish().outputs).toEqual({ a: "one\ntwo", b: "", c: "3" });
    await refused(client(token).repos.get(repo), 401, "Bad credentials");
    await refused(client().repos.get(repo), 401, "Requires authentication");
    await expect(git("ls-remote", remote(token))).rejects.toThrow("Authentication failed");

    expect(github.startJob(event, { rerunOf: job })).toMatchObject({ id: job.id, attempt: 2 });
    const first = await api.actions.getWorkflowRunAttempt({ ...run, attempt_number: 1 });
    expect(first.data.status).toBe("completed");
  });

  it("turns a dispatch into an event", async () => {
    const dispatch = { ...repo, workflow_id: "ralph.yml", inputs: { request: "go on" } };
    await refused(api.actions.createWorkflowDispatch({ ...dispatch, ref: "x" }), 422, "No ref");
    await api.actions.createWorkflowDispatch({ ...dispatch, ref: "main" });
    expect(github.dispatches).toMatchObject([{ payload: { inputs: dispatch.inputs } }]);
  });

  it("knows roles, and refuses what a token may not do", async () => {
    const level = await api.repos.getCollaboratorPermissionLevel({ ...repo, username: "triager" });
    expect(level.data).toMatchObject({ permission: "read", role_name: "triage" });

    const comment = { ...repo, issue_number: github.openIssue({ title: "Bug" }), body: "Hello" };
    github.settings.permissions = { issues: "read", contents: "read" };
    await refused(api.issues.createComment(comment), 403, "not accessible by integration");
    await expect(pushTopic()).rejects.toThrow("Write access to repository not granted");
  });

  it("keeps events as snapshots, and pages comments", async () => {
    const issue_number = github.openIssue({ title: "Bug", body: "Before" });
    const { issue } = github.label(issue_number).payload;
    github.editIssue(issue_number, { body: "After" });
    expect(issue.body).toBe("Before");
    expect(github.issue(issue_number).updated_at > issue.updated_at).toBe(true);

    for (let n = 0; n < 101; n++) github.comment(issue_number, `Comment ${n}`);
    const list = { ...repo, issue_number };
    const since = github.issue(issue_number).updated_at;
    expect((await api.issues.listComments(list)).data).toHaveLength(30);
    expect((await api.issues.listComments({ ...list, per_page: 500 })).data).toHaveLength(100);
    expect((await api.issues.listComments({ ...list, since })).data).toHaveLength(1);
    expect(await api.paginate(api.issues.listComments, list)).toHaveLength(101);
  });

  it("refuses the pull requests that GitHub refuses", async () => {
    await refused(openPull(), 422, '"field":"head"');
    await push("HEAD:refs/heads/topic");
    await refused(openPull(), 422, "No commits between main and topic");
    await pushTopic();
    await refused(openPull({ base: "nowhere" }), 422, '"field":"base"');
    await refused(openPull({ body: "x".repeat(65_537) }), 422, "body is too long");
    github.settings.drafts = false;
    await refused(openPull({ draft: true }), 422, "Draft pull requests are not supported");
    await openPull();
    await refused(openPull(), 422, "A pull request already exists for acme:topic");
    github.settings.actionsMayOpenPulls = false;
    await refused(openPull(), 403, "GitHub Actions is not permitted");
  });

  it("changes a draft only through GraphQL, follows its branch, and merges it", async () => {
    const issue = github.openIssue({ title: "Bug" });
    await pushTopic();
    const { data: pull } = await openPull({ draft: true, body: `Closes #${issue}` });
    await api.pulls.update({ ...repo, pull_number: pull.number, draft: false });
    expect(github.pulls[0].draft).toBe(true);

    const ready = `mutation($id: ID!) {
      markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }`;
    await api.graphql(ready, { id: pull.node_id });
    const sha = await pushTopic("more\n");
    expect(await git("ls-remote", remote(), "refs/pull/*")).toContain(sha);
    expect(github.label(pull.number).name).toBe("pull_request_target");

    github.mergePull(pull.number);
    expect(github.pulls).toMatchObject([{ draft: false, merged: true, head: { sha } }]);
    expect(github.issue(issue).state).toBe("closed");
  });

  it("pages review threads, with their replies", async () => {
    await pushTopic("one\ntwo\n");
    const number = github.openPull({ head: "topic" });
    const comments = [1, 2].map((line) => ({ path: "a.txt", line, body: "Why?" }));
    github.review(number, { state: "changes_requested", by: "writer", comments });
    const comment_id = github.threadsOn(number)[1].comments[0].id;
    const reply = { ...repo, pull_number: number, comment_id, body: "Changed" };
    await api.pulls.createReplyForReviewComment(reply);
    await pushTopic("one\n2\n");

    const query = `query($number: Int!, $cursor: String) { repository(owner: "acme", name: "widgets") {
      pullRequest(number: $number) { reviewThreads(first: 1, after: $cursor) { pageInfo { endCursor }
        nodes { isOutdated line comments(first: 9) { nodes { author { login } } } } } } } }`;
    const page = async (cursor) =>
      (await api.graphql(query, { number, cursor })).repository.pullRequest.reviewThreads;
    const authors = ["writer", "github-actions"].map((login) => ({ author: { login } }));
    expect((await page((await page()).pageInfo.endCursor)).nodes).toMatchObject([
      { isOutdated: true, line: null, comments: { nodes: authors } },
    ]);
  });

  it("refuses the check runs that GitHub refuses", async () => {
    const run = { ...repo, name: "CI", head_sha: await git("rev-parse", "HEAD") };
    const create = (output) =>
      api.checks.create({ ...run, output: { title: "CI", summary: "", ...output } });
    await refused(api.checks.create({ ...run, head_sha: "1".repeat(40) }), 422, "No commit found");
    await refused(client(github.personalToken).checks.create(run), 403, "GitHub App");
    await refused(create({ summary: "x".repeat(65_536) }), 422, "Only 65535 characters");
    await refused(create({ annotations: Array(51).fill({}) }), 422, "No more than 50 items");

    await create();
    github.addCheckRun({ sha: run.head_sha, name: "CI", conclusion: "failure" });
    const listed = await api.paginate(api.checks.listForRef, { ...repo, ref: "main" });
    expect(listed).toMatchObject([{ status: "completed", conclusion: "failure" }]);
  });

  it("fails a request, loses a reply, and notes what it does not know", async () => {
    const comment = { ...repo, issue_number: github.openIssue({ title: "Bug" }), body: "Hello" };
    const faults = [{ status: 502, body: { message: "Server Error" } }, "lose-reply"];
    github.intercept(async () => faults.shift());
    await refused(api.issues.createComment(comment), 502, "Server Error");
    await expect(api.issues.createComment(comment)).rejects.toThrow();
    expect(github.commentsOn(comment.issue_number)).toHaveLength(1);

    await refused(api.repos.listTags(repo), 404, "Not Found");
    expect(github.unknown).toMatchObject([{ path: "/repos/acme/widgets/tags" }]);
    expect(github.requests.map(({ status }) => status)).toEqual([502, 201, 404]);
  });
});

describe("the fake GitHub's git", () => {
  it("takes a large atomic push with a custom ref, and serves any reachable commit", async () => {
    const inner = await commit("big.txt", "x".repeat(2_000_000));
    await commit("a.txt");
    await git("config", "core.compression", "0");
    await push("--atomic", "HEAD:refs/heads/topic", "HEAD:refs/state/1");
    await git("init", "other");
    await git("-C", "other", "fetch", remote(), inner);
    expect(await git("-C", "other", "rev-parse", "FETCH_HEAD")).toBe(inner);
  });

  it("refuses a hidden ref, and with it the rest of an atomic push only", async () => {
    const refs = ["HEAD:refs/pull/1/head", "HEAD:refs/heads/one", "HEAD:refs/heads/two"];
    await commit("a.txt");
    await expect(push("--atomic", ...refs)).rejects.toThrow("deny updating a hidden ref");
    expect(await git("ls-remote", remote(), "one", "two")).toBe("");
    await expect(push(...refs)).rejects.toThrow("deny updating a hidden ref");
    expect(await git("ls-remote", remote(), "one", "two")).toMatch(/one\n.*two/);
  });

  it("lets a person change a workflow, but not a bot", async () => {
    await commit(".github/workflows/ci.yml", "changed\n");
    await expect(push("HEAD:refs/state/1")).rejects.toThrow(
      "(refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml`",
    );
    await git("push", remote(github.personalToken), "HEAD:main");
  });

  it("takes only commits made through the API where signatures are required", async () => {
    github.settings.signedCommits = true;
    const base = await git("rev-parse", "HEAD");
    await expect(pushTopic()).rejects.toThrow(/GH013.*verified signatures.*push declined/s);
    const rules = await api.repos.getBranchRules({ ...repo, branch: "not/yet" });
    expect(rules.data).toMatchObject([{ type: "required_signatures" }]);

    const blob = await api.git.createBlob({ ...repo, content: btoa("text\n"), encoding: "base64" });
    const entry = { path: "a.txt", mode: "100644", type: "blob", sha: blob.data.sha };
    const tree = (await api.git.createTree({ ...repo, base_tree: base, tree: [entry] })).data.sha;
    expect(tree).toBe(await git("rev-parse", "HEAD^{tree}"));

    const publish = async (author) => {
      const fields = { ...repo, tree, parents: [base], message: "Add a", author };
      const { sha } = (await api.git.createCommit(fields)).data;
      return api.git.createRef({ ...repo, ref: "refs/heads/a/b", sha });
    };
    await refused(publish({ name: "Ada", email: "ada@example.com" }), 422, "verified signatures");
    await publish();
    await refused(api.git.updateRef({ ...repo, ref: "heads/a/b", sha: base }), 422, "fast forward");

    const diff = await api.repos.compareCommitsWithBasehead({ ...repo, basehead: "main...a/b" });
    expect(diff.data).toMatchObject({ status: "ahead", files: [{ filename: "a.txt" }] });
    const file = await api.repos.getContent({ ...repo, path: "a.txt", ref: "a/b" });
    expect(atob(file.data.content)).toBe("text\n");
  });
});
