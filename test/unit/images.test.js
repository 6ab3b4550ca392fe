import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { imageTypeOf } from "../../src/contract/image.ts";
import { pinIssue } from "../../src/contract/issue.ts";
import { imagesIn } from "../../src/contract/rendered.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { newState } from "../../src/contract/state.ts";
import { openClone } from "../../src/git/clone.ts";
import { RunStore } from "../../src/git/run-store.ts";
import { isAttachment, mayRedirectTo } from "../../src/github/attachment-hosts.ts";
import { attachmentsOf } from "../../src/github/job/attachments.ts";
import { keepImages, placeImages } from "../../src/loop/agents/images.ts";
import { PNG } from "../support/github/attachments.js";
import { startConnected } from "../support/github/connected.js";
import { startForeignHost } from "../support/github/foreign-host.js";
import { scratch } from "../support/machine.js";

it.each([
  ['![a](one.png "Title") [![b](two.png)](page)', ["one.png", "two.png"]],
  ["![a][ref]\n\n[ref]: one.png", ["one.png"]],
  ['<img width="9" alt="a" src="one.png?a&amp;b" />', ["one.png?a&b"]],
  ["<p><IMG data-src='no.png' SRC='one.png'><img src=two.png></p>", ["one.png", "two.png"]],
  ['`![a](no.png)` [a](no.png) <!-- <img src="no.png"> -->\n\n    <img src="no.png">', []],
])("finds the images in %j", (text, urls) => {
  expect(imagesIn(text)).toEqual(urls);
});

const [COM, SERVER] = ["https://github.com", "https://git.example.com"];

// Only the addresses are compared. Nothing is fetched.
it.each([
  [COM, `${COM}/user-attachments/assets/0a-1b`, true, true],
  [COM, `${COM}/acme/widgets/assets/12/0a-1b`, true, true],
  [COM, "https://user-images.githubusercontent.com/1/2.png", true, true],
  [COM, "https://private-user-images.githubusercontent.com/1/2.png?jwt=x", true, true],
  [COM, "https://github-production-user-asset-6210df.s3.amazonaws.com/1/2.png", true, true],
  [COM, `${COM}/acme/widgets/raw/main/a.png`, false, true],
  [COM, `${COM}/user-attachments/assets/../../settings`, false, true],
  [COM, "https://raw.githubusercontent.com/acme/widgets/main/a.png", false, false],
  [COM, "https://github-production-user-asset-000000.s3.amazonaws.com/1/2.png", false, false],
  [COM, "http://github.com/user-attachments/assets/0a", false, false],
  [COM, `${COM}:8443/user-attachments/assets/0a`, false, false],
  [COM, `${COM}.example.com/user-attachments/assets/0a`, false, false],
  [COM, `${COM}@example.com/user-attachments/assets/0a`, false, false],
  [COM, "blob:https://user-images.githubusercontent.com/1", false, false],
  [COM, "docs/a.png", false, false],
  [SERVER, `${SERVER}/storage/user/1/files/0a`, true, true],
  [SERVER, "https://media.git.example.com/user/1/files/0a", true, true],
  [SERVER, `${COM}/user-attachments/assets/0a`, false, false],
])("on %s, %s is fetched: %s, and followed: %s", (server, url, isFetched, isFollowed) => {
  expect([isAttachment(url, server), mayRedirectTo(url, server)]).toEqual([isFetched, isFollowed]);
});

it.each([
  [PNG, "png"],
  ["\xff\xd8\xff\xe0", "jpg"],
  ["GIF89a", "gif"],
  ["RIFF1234WEBP", "webp"],
  ["RIFF1234WAVE", undefined],
  ["<svg></svg>", undefined],
  ["", undefined],
])("knows image %# by its content", (content, type) => {
  expect(imageTypeOf(Buffer.from(content, "latin1"))).toBe(type);
});

describe("fetching", () => {
  async function start() {
    const { fake, context } = await startConnected();
    const clone = await openClone({ url: fake.gitDir });
    onTestFinished(() => clone[Symbol.asyncDispose]());
    const aborter = new AbortController();
    const said = [];
    fake.openIssue({ title: "Ask" });

    /** One job on an issue that shows these images. Gives the content of what agents get. */
    async function job(urls, more = {}) {
      const body = urls.map((url) => `![](${url})`).join("\n");
      fake.editIssue(1, { body });
      const base = { branch: "main", commit: "c" };
      const issue = pinIssue("Ask", body);
      const state = { ...newState({ name: "issue-1", branch: "b", issue, base }), ...more };
      const store = new RunStore(clone.repo, clone.remote, new Secrets(), state.name);
      await store.load();
      const journal = { state, store, signal: aborter.signal, say: (line) => said.push(line) };

      await keepImages(journal, attachmentsOf(context, state));
      await store.save(state, "Save");
      const folders = { exchange: scratch() };
      const placed = await placeImages(journal, { inside: folders, outside: folders });
      return placed.map(({ file }) => readFileSync(file));
    }
    return { fake, job, said, aborter };
  }

  it("follows a public upload's redirect, with no request to the API", async () => {
    const { fake, job } = await start();

    expect(await job([fake.attach(PNG, { isPublic: true })])).toEqual([PNG]);
    expect(fake.requests.map(({ kind }) => kind)).toEqual(["attachment", "attachment"]);
  });

  it("finds a private upload's signed address, in the issue or in a review", async () => {
    const { fake, job } = await start();
    const other = Buffer.concat([PNG, PNG]);
    const text = `<img src="${fake.attach(other)}">`;
    const pull = fake.openPull({ head: "topic" });
    fake.review(pull, { comments: [{ path: "a.txt", line: 1, body: text }] });
    const feedback = [{ id: "thread-1", kind: "thread", text }];

    expect(await job([fake.attach(PNG)], { feedback, published: { pull } })).toEqual([PNG, other]);
  });

  it("keeps an image for the next job, until the text no longer shows it", async () => {
    const { fake, job } = await start();
    const url = fake.attach(PNG);
    await job([url]);
    const requests = fake.requests.length;

    expect(await job([url])).toEqual([PNG]);
    expect(await job([])).toEqual([]);
    expect(fake.requests).toHaveLength(requests);
  });

  it.each([
    ["is too large", Buffer.concat([PNG, Buffer.alloc(5 * 2 ** 20)])],
    ["is not a PNG", "<svg><text>Words</text></svg>"],
  ])("goes on without an upload that %s", async (reason, content) => {
    const { fake, job, said } = await start();

    expect(await job([fake.attach(content), fake.attach(PNG)])).toEqual([PNG]);
    expect(said).toEqual([expect.stringContaining(reason)]);
  });

  it("asks no other host, by address or by redirect, and follows no endless redirect", async () => {
    const { fake, job } = await start();
    const foreign = await startForeignHost();
    const [away, round] = ["away", "round"].map(
      (id) => `${fake.url}/user-attachments/assets/${id}`,
    );
    const locations = { [away]: foreign.image, [round]: round };
    fake.intercept(
      ({ url }) => locations[url] && { status: 302, headers: { location: locations[url] } },
    );

    expect(await job([foreign.image, away, round])).toEqual([]);
    expect(foreign.requests).toEqual([]);
    expect(fake.requests.filter(({ url }) => url === round)).toHaveLength(4);
  });

  it("sends the token to uploads, and not to where they redirect", async () => {
    const { fake, job } = await start();
    const url = fake.attach(PNG);
    const moved = { status: 302, headers: { location: "/elsewhere" } };
    fake.intercept((request) => (request.url === url ? moved : { status: 200, body: PNG }));

    expect(await job([url])).toEqual([PNG]);
    const sent = fake.requests.map(({ headers }) => headers.authorization);
    expect(sent).toEqual([`token ${fake.token}`, undefined]);
  });

  it("takes ten at most, and badges do not count", async () => {
    const { fake, job } = await start();
    const { image } = await startForeignHost();
    const uploads = Array.from({ length: 12 }, () => fake.attach(PNG, { isPublic: true }));

    expect(await job([image, ...uploads])).toHaveLength(10);
  });

  it("stops waiting when the run ends", async () => {
    const { fake, job, aborter } = await start();
    fake.intercept(() => new Promise(() => aborter.abort(new Error("Stopped"))));

    await expect(job([fake.attach(PNG)])).rejects.toThrow("Stopped");
  });
});
