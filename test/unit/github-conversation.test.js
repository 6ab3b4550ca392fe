import { expect, it } from "vitest";
import { pinIssue } from "../../src/contract/issue.ts";
import { marked } from "../../src/github/api/marker.ts";
import { feedbackOn } from "../../src/github/job/feedback.ts";
import { startConnected } from "../support/github/connected.js";

const [ISSUE, PULL] = [1, 2];

async function start() {
  const { fake, context } = await startConnected();
  fake.openIssue({ title: "Ask" });
  fake.openPull({ head: "topic" });

  function retry({ on = PULL, hasGuidance = false } = {}) {
    const issue = pinIssue("Ask", "", ["Pinned"]);
    return feedbackOn(context, { conversation: on, pull: fake.pulls[0], issue }, hasGuidance);
  }
  const heard = async (options) => (await retry(options)).map(({ text }) => text);
  return { fake, retry, heard };
}

it("takes in writers' comments and reviews with no verdict, in the order written", async () => {
  const { fake, retry } = await start();
  fake.comment(PULL, "First<!-- Unseen -->", { by: "writer" });
  fake.review(PULL, { body: "Second" });
  fake.comment(PULL, "Third\n/ralph retry do the above");

  expect(await retry()).toMatchObject(
    ["First", "Second", "Third"].map((text) => ({ kind: "comment", text })),
  );
});

it("leaves out strangers, bots, Ralph, commands and what is pinned already", async () => {
  const { fake, heard } = await start();
  for (const by of ["outsider", "triager", "helper[bot]"]) {
    fake.comment(PULL, "Do this", { by });
    fake.review(PULL, { body: "Do that", by });
  }
  for (const body of [marked("status", "Report"), "/ralph retry Guidance", "Pinned"]) {
    fake.comment(PULL, body);
  }
  fake.comment(PULL, "Enough\n/ralph stop");
  fake.review(PULL, { state: "dismissed", body: "Withdrawn" });

  expect(await heard({ hasGuidance: true })).toEqual([]);
});

it.each([
  [{ on: PULL }, []],
  [{ on: ISSUE }, []],
  [{ on: PULL, hasGuidance: true }, ["Good, but rename it"]],
  [{ on: ISSUE, hasGuidance: true }, ["Good, but rename it", "On the issue"]],
])("reads an approval and the issue only for guidance: %j", async (options, texts) => {
  const { fake, heard } = await start();
  fake.review(PULL, { state: "approved", body: "Good, but rename it" });
  fake.tick();
  fake.comment(ISSUE, "On the issue");
  fake.comment(ISSUE, "From its reporter", { by: "outsider" });

  expect(await heard(options)).toEqual(texts);
});

it("keeps the latest of a long conversation, and cuts a long comment", async () => {
  const { fake, heard } = await start();
  for (let n = 1; n <= 25; n++) fake.comment(PULL, `${n} `.repeat(5000));

  const texts = await heard();

  expect(texts).toHaveLength(20);
  expect(texts.at(-1)).toBe(`${"25 ".repeat(2000).trim()}…`);
});

it.each(["GraphQL", "REST"])("gives a thread the end of its hunk, by %s", async (api) => {
  const { fake, retry } = await start();
  const hunk = `@@ -1,901 +1,900 @@\n${" context\n".repeat(900)}-removed`;
  fake.review(PULL, { comments: [{ path: "a.txt", line: 1, body: "Put this back", hunk }] });
  fake.intercept(({ kind }) => kind === "graphql" && api === "REST" && { status: 404, body: {} });

  expect(await retry()).toMatchObject([{ text: "Put this back", hunk: `…${hunk.slice(-2999)}` }]);
});
