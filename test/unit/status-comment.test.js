import { expect, it, onTestFinished, vi } from "vitest";
import { Secrets } from "../../src/contract/secrets.ts";
import { newState } from "../../src/contract/state.ts";
import { connect } from "../../src/github/api/client.ts";
import { StatusComment } from "../../src/github/job/status-comment.ts";
import { Renderer } from "../../src/github/renderer.ts";
import { startGitHub } from "../support/github/index.js";
import { createRepository, scratch } from "../support/machine.js";

/** A posted comment, and a clock that moves only when `pass` is called. */
async function start() {
  const fake = await startGitHub({ from: createRepository(scratch(), { "a.txt": "a\n" }) });
  onTestFinished(() => fake.close());
  fake.openIssue({ title: "An issue" });
  const api = connect({ apiUrl: fake.apiUrl, token: async () => fake.token, warn() {} });
  const github = { api, repo: { owner: "acme", repo: "widgets" } };
  const comment = new StatusComment({ github, renderer: new Renderer(new Secrets(), {}) });
  const base = { branch: "main", commit: "a".repeat(40) };
  const issue = { title: "A", body: "" };
  const state = newState({ name: "issue-1", branch: "ralph/issue-1", guest: false, issue, base });
  const show = vi.spyOn(comment, "show");
  const settled = () => Promise.all(show.mock.results.map(({ value }) => value));

  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  await comment.show(state);

  /** Gives every "Now:" line that GitHub has had by then. */
  async function pass(seconds) {
    await settled();
    vi.advanceTimersByTime(seconds * 1000);
    await settled();
    const bodies = fake.editsOf(state.published.comment);
    return bodies.flatMap((body) => /\*\*Now:\*\* (.*)/.exec(body)?.[1] ?? []);
  }
  const say = (line, isMilestone = false) => comment.progress(state, line, isMilestone);
  return { fake, state, say, pass };
}

it("shows the newest line once a minute, though no other follows it", async () => {
  const { say, pass } = await start();

  say("one");
  expect(await pass(30)).toEqual([]);
  say("two");
  expect(await pass(30)).toEqual(["two"]);
  say("three");
  expect(await pass(59)).toEqual(["two"]);
  expect(await pass(1)).toEqual(["two", "three"]);
  expect(await pass(600)).toEqual(["two", "three"]);
  say("four");
  expect(await pass(0)).toEqual(["two", "three", "four"]);
});

it("shows a few milestones at once, and makes the rest wait", async () => {
  const { say, pass } = await start();

  say("old");
  for (const line of ["one", "two", "three"]) {
    say(line, true);
    await pass(1);
  }

  expect(await pass(0)).toEqual(["one", "two"]);
  expect(await pass(60)).toEqual(["one", "two", "three"]);
});

it("shows no line that was still waiting when the run ended", async () => {
  const { fake, state, say, pass } = await start();

  say("late");
  state.ending = { outcome: "error", reason: "It broke." };

  await pass(60);

  expect(fake.editsOf(state.published.comment)).toHaveLength(1);
});
