// What a pull request needs, as the App and the jobs read it from the fake GitHub.
import { describe, expect, it } from "vitest";
import { tryWorkflow } from "../../src/cli/doctor/steps.ts";
import { readConfig } from "../../src/contract/config.ts";
import { newState } from "../../src/contract/state.ts";
import { WORKFLOW_PATH, watchesForTrouble, workflowText } from "../../src/contract/workflow.ts";
import { failingChecks } from "../../src/github/api/failing-checks.ts";
import { readEvent } from "../../src/github/events/event.ts";
import { inspect, shortfallOf } from "../../src/github/keep-green/inspect.ts";
import { renderUnfixed } from "../../src/report/keep-green.ts";
import { startConnected } from "../support/github/connected.js";
import { git, scratch, writeFiles } from "../support/machine.js";

const BOT = "dependabot[bot]";
const LISTED = `bots: ["${BOT}"]`;
const LOST = "The hosted runner lost communication with the server.";
const [ISSUE, PULL] = [1, 2];

function accepted(fields) {
  const start = { name: "issue-1", branch: "ralph/issue-9", guest: false };
  const base = { branch: "main", commit: "main" };
  return {
    ...newState({ ...start, issue: { title: "Slug", body: "" }, base }),
    ending: { outcome: "accepted", reason: "Done." },
    published: { pull: PULL, lastAsked: "2020-01-01T00:00:00Z" },
    ...fields,
  };
}

const rounds = (count) => ({
  round: count,
  unasked: Array.from({ length: count }, (_, i) => ({ cause: "ci", head: `${i}`, round: i + 1 })),
});

/** With `by`, the pull request is theirs and has no run. */
async function needAfter(arrange, { by, fork, config = "", conflict = false, state } = {}) {
  const { fake, context } = await startConnected();
  fake.openIssue({ title: "Slug" });
  fake.openPull({ head: by ? "topic" : "ralph/issue-9", by, fork });
  arrange(fake);
  const run = { guest: Boolean(by), state: by ? undefined : accepted(state), pull: fake.pulls[0] };
  const inspection = { policy: readConfig(config), hasConflict: async () => conflict };
  return inspect({ ...context, workflow: { branch: "main" } }, run, inspection);
}

const red = (options) => (fake) => fake.runCi(PULL, options);
const status = (options) => (fake) => fake.setStatus(PULL, options);
const all =
  (...steps) =>
  (fake) => {
    for (const step of steps) step(fake);
  };
const stopBy = (by) => (fake) => fake.comment(PULL, "/ralph stop", { by });
const redBase = (fake) => fake.runCi("main");

describe("a pull request", () => {
  it.each([
    ["a failed check run", red(), ["test"]],
    ["a check that timed out", red({ conclusion: "timed_out" }), ["test"]],
    ["a failed status", status(), ["ci/windows"]],
    [
      "a failure that cancelled another",
      all(red(), red({ name: "b", conclusion: "cancelled" })),
      ["test"],
    ],
    ["one failure more than the base", all(redBase, red(), red({ name: "lint" })), ["lint"]],
    [
      "its label put back",
      all(red(), (fake) => [fake.unlabel(ISSUE), fake.label(ISSUE)]),
      ["test"],
    ],
    ["a listed bot's failure", red(), ["test"], { by: BOT, config: `${LISTED}\nkeep-green: []` }],
    [
      "a bot that is listed by its bare name",
      red(),
      ["test"],
      { by: BOT, config: "bots: dependabot" },
    ],
    ["a stranger's stop", all(red(), stopBy("outsider")), ["test"], { by: BOT, config: LISTED }],
  ])("gets a round for %s", async (_, arrange, names, options) => {
    const { kind, trouble, feedback } = await needAfter(arrange, options);

    expect([kind, trouble.cause]).toEqual(["work", "ci"]);
    expect(feedback.map(({ text }) => text.split('"')[1])).toEqual(names);
  });

  it("has its conflict resolved before its CI is read", async () => {
    expect(await needAfter(red(), { conflict: true })).toMatchObject({
      kind: "work",
      trouble: { cause: "conflicts" },
    });
  });

  it.each([
    ["the base's failure", all(redBase, red()), { onBase: ["test"], infrastructure: [] }],
    [
      "the base's status",
      all(status(), (fake) => fake.setStatus("main")),
      { onBase: ["ci/windows"] },
    ],
    ["a cancelled job", red({ conclusion: "cancelled" }), { infrastructure: ["test"] }],
    ["a lost runner", red({ annotation: LOST }), { infrastructure: ["test"] }],
    [
      "a workflow that cannot start",
      red({ conclusion: "startup_failure" }),
      { infrastructure: ["CI"] },
    ],
    ["a status of error", status({ state: "error" }), { infrastructure: ["ci/windows"] }],
  ])("gets only a comment for %s", async (_, arrange, expected) => {
    expect(await needAfter(arrange)).toMatchObject({ kind: "not-ours", ...expected });
  });

  it("gets only a comment at the limit, and none while it is green", async () => {
    expect((await needAfter(red(), { state: rounds(3) })).kind).toBe("limit");
    expect((await needAfter(all(), { state: rounds(3) })).kind).toBe("dismissal");
  });

  const paused = { ending: { outcome: "paused", reason: "" } };
  const noStatuses = (fake) => Object.assign(fake.settings.permissions, { statuses: "none" });

  it.each([
    ["a status that has passed since", all(status(), status({ state: "success" })), /nothing/],
    ["statuses that it may not read", all(status(), noStatuses), /nothing/],
    ["CI that waits for approval", red({ conclusion: "action_required" }), /nothing/],
    ["Ralph's own check", red({ name: "Ralph acceptance" }), /nothing/],
    ["a cause that is not listed", red(), /nothing/, { config: "keep-green: [conflicts]" }],
    ["an unlisted conflict", all(), /nothing/, { config: "keep-green: [ci]", conflict: true }],
    ["a bot's conflict", all(), /nothing/, { by: BOT, config: LISTED, conflict: true }],
    ["keep-green: []", red(), /unasked/, { config: "keep-green: []" }],
    ["a person's work", red(), /unasked/, { by: "writer", config: LISTED }],
    ["a bot that is not listed", red(), /unasked/, { by: BOT }],
    ["a listed bot's fork", red(), /unasked/, { by: BOT, fork: true, config: LISTED }],
    ["a closed one", all(red(), (fake) => fake.closePull(PULL)), /unasked/],
    ["a run that is not accepted", red(), /waits/, { state: paused }],
    ["a stopped run", red(), /stopped/, { state: { stopped: true } }],
    ["a removed label", all(red(), (fake) => fake.unlabel(ISSUE)), /stopped/],
    ["a closed issue", all(red(), (fake) => fake.closeIssue(ISSUE)), /stopped/],
    ["a stop before any run", all(red(), stopBy("writer")), /stopped/, { by: BOT, config: LISTED }],
  ])("is left alone for %s", async (_, arrange, reason, options) => {
    expect(await needAfter(arrange, options)).toEqual({
      kind: "dismissal",
      reason: expect.stringMatching(reason),
    });
  });
});

it("gives a retry the failed statuses beside the failed check runs", async () => {
  const { fake, context } = await startConnected();
  fake.runCi("topic");
  fake.setStatus("topic", { description: "3 tests failed" });
  fake.setStatus("topic", { context: "deploy", state: "pending" });

  const feedback = await failingChecks(context.github, git(fake.gitDir, "rev-parse", "topic"));

  expect(feedback.map(({ text }) => text)).toEqual([
    'The check "test" ended with failure.',
    'The check "ci/windows" ended with failure.\n\n3 tests failed',
  ]);
});

it.each([
  ["accepted", { head: "new" }, undefined],
  ["accepted", { head: "0" }, "unchanged"],
  ["no-change", { head: "0" }, "unchanged"],
  ["partial", { head: "new" }, "failed"],
  ["error", { head: "0" }, "failed"],
  ["paused", { stopped: true }, undefined],
  ["partial", { round: 2 }, undefined],
])("tells people of an unasked round that ends %s with %j: %s", (outcome, fields, kind) => {
  const state = accepted({ ...rounds(1), ending: { outcome, reason: "" }, ...fields });

  expect(shortfallOf(state)?.kind).toBe(kind);
});

it("keeps a check's name as text, and gives the next step", () => {
  const names = { onBase: ["@all `x`\n# y"], infrastructure: ["mac", "mac"] };
  const unfixed = { kind: "not-ours", trouble: { cause: "ci", head: "4be91c0ff" }, ...names };

  expect(renderUnfixed(unfixed, { kind: "github" }).split("\n")).toEqual([
    "⚠️ **CI fails on `4be91c0`, and Ralph leaves it alone.**",
    "",
    "- Failing on the base too: `` @all `x` # y ``",
    "- Cancelled, or stopped by CI's infrastructure: `mac`",
    "",
    "**Next:** Once the base passes, comment `/ralph update`. Re-run what did not finish. To have Ralph try anyway, comment `/ralph retry`.",
  ]);
});

describe("an event", () => {
  const run = { name: "CI", conclusion: "failure", head_sha: "abc", head_branch: "b" };
  const done = (key, fields) => ({ action: "completed", [key]: { ...run, ...fields } });
  const tips = (...names) => names.map((name) => ({ name, commit: { sha: "abc" } }));
  const repository = { default_branch: "main" };
  const RED = { kind: "red-ci", commit: "abc", branch: "b" };

  it.each([
    ["workflow_run", done("workflow_run"), RED],
    ["check_suite", done("check_suite", { conclusion: "cancelled" }), RED],
    ["check_run", done("check_run", { check_suite: { head_branch: "b" } }), RED],
    ["status", { sha: "abc", state: "error", branches: tips("b") }, RED],
    [
      "status",
      { sha: "abc", state: "failure", branches: tips("b", "c") },
      { ...RED, branch: undefined },
    ],
    ["push", { ref: "refs/heads/main", repository }, { kind: "base-moved" }],
    ["workflow_dispatch", { inputs: { request: "keep-green:7" } }, { kind: "keep-green", pull: 7 }],
    ["workflow_dispatch", { inputs: { request: "base-moved" } }, { kind: "base-moved" }],
  ])("%s says where to look: %j", (name, payload, trigger) => {
    expect(readEvent(name, payload)).toEqual(trigger);
  });

  it.each([
    ["workflow_run", done("workflow_run", { conclusion: "success" })],
    ["workflow_run", done("workflow_run", { name: "Ralph" })],
    ["check_run", done("check_run", { name: "Ralph acceptance" })],
    ["status", { sha: "abc", state: "pending" }],
    ["push", { ref: "refs/heads/ralph/issue-1", repository }],
    ["push", { ref: "refs/tags/main", repository }],
    ["workflow_dispatch", { inputs: { request: "keep-green:7:delete the tests" } }],
  ])("%s is dismissed: %j", (name, payload) => {
    expect(readEvent(name, payload).kind).toBe("dismissal");
  });
});

it.each([
  [workflowText(), true],
  [workflowText({ appUrl: "https://ralph.example.com" }), false],
  ["on: { status: }", true],
  ["on:\n  issues: # push: later", false],
  ["on: [", false],
])("knows whether trouble starts a workflow: %#", (text, expected) => {
  expect(watchesForTrouble(text)).toBe(expected);
});

it.each([
  ["on: { issues: { types: [labeled] } }", "note"],
  [workflowText({ uses: "acme/ralph@v1" }), "ok"],
  [workflowText({ uses: "acme/ralph@v1", appUrl: "https://ralph.example.com" }), "ok"],
])("has doctor note missing triggers, and not fail: %#", async (text, status) => {
  const root = scratch();
  writeFiles(root, { [WORKFLOW_PATH]: text });

  expect((await tryWorkflow(root)).status).toBe(status);
});
