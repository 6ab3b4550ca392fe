// How the client meets one reply. Each is scripted with nock, and any other request fails.
import nock from "nock";
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { connect } from "../../src/github/api/client.ts";
import { listComments } from "../../src/github/api/comments.ts";

const API = "http://127.0.0.1:1";
const COMMENTS = "/repos/acme/widgets/issues/1/comments";
const LIMITED = { message: "rate limit exceeded" };

beforeAll(() => nock.disableNetConnect());
afterEach(() => nock.cleanAll());

function client({ token = async () => "dummy", signal } = {}) {
  const warnings = [];
  const api = connect({ apiUrl: API, token, warn: (line) => warnings.push(line), signal });
  return {
    warnings,
    list: () => listComments({ api, repo: { owner: "acme", repo: "widgets" } }, 1),
  };
}

const listing = () => nock(API).get(COMMENTS).query(true);

it("says that it waits for a rate limit", async () => {
  const { list, warnings } = client();
  listing().reply(403, LIMITED, { "retry-after": "1" });
  listing().reply(200, []);

  expect(await list()).toEqual([]);
  expect(warnings).toEqual(["GitHub is limiting requests. Waiting 1 s."]);
});

it("names the end of a limit that is too long to wait for", async () => {
  const reset = String(Math.round(Date.now() / 1000) + 3000);
  listing().reply(403, LIMITED, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset });
  const second = listing().reply(200, []);

  await expect(client().list()).rejects.toThrow(/lasts until \d\d:\d\d UTC/);
  expect(second.isDone()).toBe(false);
});

it("waits for no limit once the job is cancelled", async () => {
  listing().reply(403, LIMITED, { "retry-after": "290" });

  await expect(client({ signal: AbortSignal.abort() }).list()).rejects.toThrow("rate limit");
});

it("asks again when a reply breaks off", async () => {
  listing().reply(200, "[{", { "content-type": "application/json" });
  listing().reply(200, [{ body: "Hello" }]);

  expect(await client().list()).toEqual([{ body: "Hello" }]);
});

it("asks again when no reply comes in half a minute", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  listing().reply(() => new Promise(() => vi.advanceTimersByTime(30_000)));
  listing().reply(200, [{ body: "Hello" }]);

  expect(await client().list()).toEqual([{ body: "Hello" }]);
});

it("asks again after a server's fault, with the token of that moment", async () => {
  const tokens = ["old", "new"];
  listing().matchHeader("authorization", "token old").reply(502, "Bad gateway");
  listing().matchHeader("authorization", "token new").reply(200, []);

  expect(await client({ token: async () => tokens.shift() }).list()).toEqual([]);
  expect(nock.pendingMocks()).toEqual([]);
});
