import { describe, expect, it, onTestFinished } from "vitest";
import { ensureCheckRun } from "../../src/github/api/check-run.ts";
import { connect } from "../../src/github/api/client.ts";
import { ensureComment, listComments, replyOnce } from "../../src/github/api/comments.ts";
import { isAlive } from "../../src/github/api/jobs.ts";
import { marked } from "../../src/github/api/marker.ts";
import { unresolvedThreads } from "../../src/github/api/threads.ts";
import { startGitHub } from "../support/github/index.js";
import { createRepository, git, scratch } from "../support/machine.js";

const STATUS = { number: 1, identity: "status issue-1" };

async function start({ tokenOf = (fake) => fake.token } = {}) {
  const fake = await startGitHub({ from: createRepository(scratch(), { "a.txt": "a\n" }) });
  onTestFinished(() => fake.close());
  fake.openIssue({ title: "An issue" });
  const api = connect({ apiUrl: fake.apiUrl, token: async () => tokenOf(fake), warn() {} });
  const github = { api, repo: { owner: "acme", repo: "widgets" } };
  return { fake, github, bodies: () => fake.commentsOn(1).map(({ body }) => body) };
}

function once(fake, method, fault) {
  const stop = fake.intercept((request) => {
    if (request.method !== method) return undefined;
    stop();
    return fault;
  });
}

const limited = (headers) => ({ status: 403, headers, body: { message: "rate limit exceeded" } });

describe("Ralph's comment", () => {
  it.each([
    ["the reply is lost", "lose-reply"],
    ["the server fails", { status: 502, body: "Bad gateway" }],
    ["the rate is limited", limited({ "retry-after": "0" })],
  ])("is posted once when %s", async (_, fault) => {
    const { fake, github, bodies } = await start();
    once(fake, "POST", fault);

    await ensureComment(github, STATUS, "Working");

    expect(bodies()).toEqual([marked(STATUS.identity, "Working")]);
  });

  it("is not another bot's copy of its marker", async () => {
    const { fake, github, bodies } = await start();
    const copy = marked(STATUS.identity, "Accepted");
    fake.comment(1, copy, { by: "helper[bot]" });

    await ensureComment(github, STATUS, "Working");

    expect(bodies()).toEqual([copy, marked(STATUS.identity, "Working")]);
  });

  it("is one reply, when two senders have both found none", async () => {
    const { fake, github, bodies } = await start();
    const reply = (words) => replyOnce(github, { number: 1, id: "comment-5" }, words);
    const stop = fake.intercept(async ({ method }) => {
      if (method !== "POST") return;
      stop();
      await reply("The quicker");
    });

    await reply("The slower");

    expect(bodies()).toEqual([expect.stringContaining("The quicker")]);
  });

  it("is found on page 3, behind a person's copy of its marker", async () => {
    const { fake, github, bodies } = await start();
    const copy = marked(STATUS.identity, "Accepted");
    fake.comment(1, copy, { by: "outsider" });
    for (let i = 0; i < 220; i++) fake.comment(1, `Remark ${i}`);
    const id = await ensureComment(github, STATUS, "Working");

    expect(await ensureComment(github, STATUS, "Done")).toBe(id);

    expect(bodies()).toHaveLength(222);
    expect([bodies()[0], bodies()[221]]).toEqual([copy, marked(STATUS.identity, "Done")]);
  });

  it("is found when a personal token wrote it", async () => {
    const { fake, github, bodies } = await start({ tokenOf: (each) => each.personalToken });
    fake.comment(1, marked(STATUS.identity, "Copy"), { by: "writer" });
    await ensureComment(github, STATUS, "Working");

    await ensureComment(github, STATUS, "Done");

    expect(bodies().map((body) => body.split("\n")[1])).toEqual(["Copy", "Done"]);
  });

  it("comes back after someone deletes it", async () => {
    const { fake, github, bodies } = await start();
    const id = await ensureComment(github, STATUS, "Working");
    fake.deleteComment(id);

    await ensureComment(github, STATUS, "Done", id);

    expect(bodies()).toEqual([marked(STATUS.identity, "Done")]);
  });
});

describe("the client", () => {
  it("names the permission that is missing", async () => {
    const { fake, github } = await start();
    fake.settings.permissions.issues = "read";

    await expect(ensureComment(github, STATUS, "Working")).rejects.toThrow('"issues: write"');
  });

  it("polls for free, and still sees the comment after a full page", async () => {
    const { fake, github } = await start();
    await listComments(github, 1);
    await listComments(github, 1);
    expect(fake.requests.map(({ status }) => status)).toEqual([200, 304]);

    for (let i = 0; i < 100; i++) fake.comment(1, `Remark ${i}`);
    await listComments(github, 1);
    fake.comment(1, "One more");
    expect(await listComments(github, 1)).toHaveLength(101);
  });

  it("reads every page of review threads", async () => {
    const { fake, github } = await start();
    const number = fake.openPull({ head: "topic", by: "outsider", fork: true });
    const comments = Array.from({ length: 60 }, () => ({ path: "a.txt", line: 1, body: "Why?" }));
    fake.review(number, { comments });

    expect(await unresolvedThreads(github, number)).toHaveLength(60);
  });
});

it("tells a live job from one that ended, was re-run or is unknown", async () => {
  const { fake, github } = await start();
  const event = fake.label(1);
  const job = fake.startJob(event);
  const owner = { kind: "job", run: job.id, attempt: 1 };
  expect(await isAlive(github, owner)).toBe(true);
  job.finish();
  expect(await isAlive(github, owner)).toBe(false);
  fake.startJob(event, { rerunOf: job });
  expect(await isAlive(github, owner)).toBe(false);
  expect(await isAlive(github, { ...owner, run: 7 })).toBeUndefined();
});

it("annotates the unproven hunks once, on one check run", async () => {
  const { fake, github } = await start();
  const commit = git(fake.gitDir, "rev-parse", "HEAD");
  const hunk = (status, start) => ({ path: "a.txt", start, end: start, status, test: null });
  const hunks = [hunk("pinned", 99), ...Array.from({ length: 60 }, (_, i) => hunk("unproven", i))];
  const state = { name: "issue-1", proofMap: { commit, hunks } };
  const verdict = { commit, title: "Verdict", summary: "Report" };
  once(fake, "POST", "lose-reply");

  await ensureCheckRun(github, state, { ...verdict, outcome: "partial" });
  await ensureCheckRun(github, state, { ...verdict, outcome: "accepted" });

  expect(fake.checkRuns).toMatchObject([{ status: "completed", conclusion: "success" }]);
  const lines = fake.checkRuns[0].output.annotations.map(({ start_line }) => start_line);
  expect([lines.length, Math.min(...lines), Math.max(...lines)]).toEqual([50, 1, 50]);
});
