import { describe, expect, it } from "vitest";
import { renderHelp, renderNotice, renderThreadReply } from "../../src/report/replies.ts";
import { renderReport } from "../../src/report/report.ts";
import { RUNNING, renderStatus } from "../../src/report/status.ts";
import { headlineOf } from "../../src/report/verdict.ts";
import * as runs from "./report-states.js";

const { accepted, partial, attempt, check, passing, sha, stateWith, task } = runs;
const { GITHUB, TERMINAL, TERMS, WITH_PULL } = runs;

const reportWith = (fields, venue = TERMINAL) =>
  renderReport(stateWith({ ...accepted, ...fields }), venue);

it.each([
  ["accepted", renderReport(accepted, GITHUB)],
  ["partial", renderReport(partial, GITHUB)],
  ["partial-terminal", renderReport(partial, TERMINAL)],
  ["blocked", renderReport(runs.blocked, GITHUB)],
  ["error", renderReport(runs.error, GITHUB)],
  ["no-change", renderReport(runs.noChange, GITHUB)],
  ["status-running", renderStatus(runs.running, GITHUB, "reject-empty: worker attempt 2 of 6")],
  ["status-accepted", renderStatus(accepted, WITH_PULL)],
  ["status-blocked", renderStatus(runs.blocked, WITH_PULL)],
  ["status-asking", renderStatus(runs.asking, GITHUB)],
  ["status-confirming", renderStatus(runs.confirming, GITHUB)],
  ["status-handed-over", renderStatus(runs.handedOver, WITH_PULL)],
  ["help", renderHelp()],
])("renders %s", async (name, markdown) => {
  await expect(`${markdown}\n`).toMatchFileSnapshot(`report-snapshots/${name}.md`);
});

describe("the report", () => {
  it("closes the issue only when Ralph's own branch is accepted", () => {
    expect(renderReport(accepted, GITHUB)).toMatch(/\n\nCloses #7$/);
    expect(renderReport(partial, GITHUB)).not.toContain("Closes");
    expect(renderReport(runs.noChange, GITHUB)).not.toContain("Closes");
    expect(reportWith({ guest: true }, GITHUB)).not.toContain("Closes");
    expect(renderReport(accepted, { ...GITHUB, issue: undefined })).not.toContain("Closes");
  });

  it.each(["accepted", "partial", "blocked", "error", "asking", "confirming"])(
    "has no link, fold or comment command in a terminal: %s",
    (name) => {
      const report = renderReport(runs.STATES[name], { ...WITH_PULL, kind: "terminal" });
      expect(report).not.toMatch(/https:|<details|`\/ralph/);
      expect(report).toContain("`ralph run FILE");
    },
  );

  it.each([
    ["parser > reads it", true],
    ["reads it", true],
    ["test/a.test.js > parser > reads it", true],
    ["test/a.test.js::parser::reads it", true],
    ["it", false],
    ["a test that was made up", false],
    ["", false],
  ])("believes that %j covers a criterion: %s", (name, isBelieved) => {
    const tests = passing("test/a.test.js", "parser > reads it");
    const tasks = [
      task("a", "A", {
        status: "verified",
        success_criteria: ["It parses"],
        proof: { covers: [{ criterion: 1, tests: [name] }] },
        landed: { commit: sha("a"), status: "verified", tests },
      }),
    ];
    const proof = isBelieved ? "`parser > reads it`" : "_no named test_";
    expect(reportWith({ tasks })).toContain(`It parses | ${proof} |`);
  });

  it("claims no proof for a task that landed and is open again", () => {
    const tasks = [{ ...accepted.tasks[0], status: "pending" }];
    expect(reportWith({ tasks, proofMap: undefined })).not.toContain("lowers ASCII letters`");
  });

  it("shows neither checks nor a proof map from a commit that is not the head", () => {
    const report = reportWith({ head: sha("pushed") });
    expect(report).not.toMatch(/pinned|Unproven|Checks on|### Checks/);
    expect(report).toContain("**No check result** is on record for the head");
  });

  it("gives only the status and counts of a hidden check", () => {
    const leaks = { problems: ["secret"], flaky: ["secret"], counts: { passed: 5, failed: 1 } };
    const checks = [check("held-out", "secret", { kind: "hidden", status: "failed", ...leaks })];
    const report = reportWith({ checked: { ...accepted.checked, checks } });
    expect(report).toContain("| held-out (hidden) | ❌ failed | 5 passed, 1 failed");
    expect(report).not.toContain("secret");
  });

  const failing = check("lint", "make lint", { status: "failed", problems: ["It exited."] });
  const unreached = { ...accepted.proofMap.hunks[0], status: "unchecked", test: null };
  const noticing = (kind) => [{ ...accepted.slices[0], notices: [{ kind, subject: "a.rs" }] }];
  it.each([
    [{ terms: { ...TERMS, judge: false } }, "**No judge**"],
    [{ unpriced: ["local-7b"] }, "no price is known for `local-7b`"],
    [{ adopted: [sha("pushed")] }, `**People pushed** \`${sha("pushed").slice(0, 7)}\``],
    [{ warnings: ["A skill was skipped."] }, "**Warning:** A skill was skipped."],
    [{ flaky: ["expires"] }, "**Flaky:** `expires`"],
    [{ drift: { behind: 1, conflicts: [] } }, "1 commit behind `main`"],
    [{ tasks: [task("docs", "Docs", { status: "manual" })] }, "**Check by hand:**"],
    [{ checked: { ...accepted.checked, checks: [failing] } }, "`lint` fails:\n  - It exited."],
    [{ proofMap: { ...accepted.proofMap, hunks: [unreached] } }, "did not reach** 1 change"],
    [{ slices: noticing("test-removed") }, "**Existing test removed:** `a.rs`"],
    [{ slices: noticing("inline-test") }, "**Inline tests edited:** `a.rs`"],
    [{ slices: noticing("runner-config") }, "**Runner config changed:** `a.rs`"],
  ])("discloses case %#", (fields, words) => {
    expect(reportWith({})).not.toContain(words);
    expect(reportWith(fields)).toContain(words);
  });

  it("shows a split task beside its parts, each with its own attempts", () => {
    const tasks = [
      task("cli-1", "Parse", { partOf: "cli" }),
      task("cli-2", "Print", { partOf: "cli" }),
      task("cli", "Add it"),
    ];
    const attempts = ["cli", "cli", "cli-1"].map((id) => attempt("worker", id, 1, "failed"));
    const report = reportWith({ tasks, attempts });
    expect(report).toMatch(/`cli-1` \(part of `cli`\) \| [^|]* · 1 attempt \|/);
    expect(report).toMatch(/`cli` \| [^|]* · 2 attempts · split into 2 parts \|/);
  });

  it("says once why a task failed", () => {
    const reason = "It is out of attempts. The lint fails.";
    const tasks = [task("a", "A", { status: "failed", reason })];
    const attempts = [{ ...attempt("worker", "a", 1, "failed"), summary: "The lint fails." }];
    const ending = { outcome: "failed", reason: `Task a failed. ${reason}` };
    const [report] = reportWith({ tasks, attempts, ending }).split("### Every attempt");
    expect(report.match(/out of attempts|lint fails/g)).toEqual(["out of attempts", "lint fails"]);
  });

  it("gives the last failure of a task, whichever role failed", () => {
    const tasks = [task("a", "A", { status: "failed", reason: "It is out of attempts." })];
    const attempts = [attempt("tester", "a", 1, "failed", "The judge found the test weak.")];
    expect(reportWith({ tasks, attempts })).toContain("**Last failure:** The judge found the test");
  });

  it("asks for a new cap once the money is spent", () => {
    const spent = { ...partial, usdCap: 0.4 };
    expect(renderReport(spent, GITHUB)).toContain("`/ralph retry usd=N` with a cap above $0.42");
    expect(renderReport(spent, TERMINAL)).toContain("`ralph run FILE --retry --usd N`");
  });

  it("links the commits when GitHub refused the pull request", () => {
    const report = reportWith({ ending: { outcome: "error", reason: "Refused." } }, GITHUB);
    expect(report).toContain(`(${GITHUB.repoUrl}/compare/main...ralph/issue-7)`);
  });

  it("draws the graph only when tasks have dependencies", () => {
    expect(reportWith({})).toContain("```mermaid");
    expect(reportWith({ tasks: [accepted.tasks[0]] })).not.toContain("mermaid");
  });
});

describe("a report past its limit", () => {
  const tasks = Array.from({ length: 200 }, (_, index) => ({
    ...accepted.tasks[0],
    id: `task-${index}`,
    notes: ["A long note. ".repeat(40)],
  }));
  const large = stateWith({ ...accepted, tasks });

  it("gives up detail first, says so and links the whole", () => {
    const report = renderReport(large, GITHUB);
    expect(report.length).toBeLessThanOrEqual(65_536);
    expect(report.length).toBeGreaterThan(64_000);
    expect(report).toContain(`The whole is in [the job's summary](${GITHUB.jobUrl})`);
    expect(report).toContain("`task-199`");
    expect(report).toContain("**Existing test changed:**");
    expect(report).toMatch(/_\d+ more left out\._/);
    expect(renderReport(large, GITHUB, 1_000_000)).not.toMatch(/shortened|left out/);
  });

  it.each([900, 2000, 5000, 20_000])("keeps the verdict and the next step in %i", (limit) => {
    const report = renderReport(large, GITHUB, limit);
    expect(report.length).toBeLessThanOrEqual(limit);
    expect(report).toMatch(/^## ✅ Accepted.*shortened.*\*\*Next:\*\*.*Closes #7$/s);
    expect(report.split("<details>").length).toBe(report.split("</details>").length);
  });
});

describe("the status", () => {
  it("starts with RUNNING only while the run has no ending", () => {
    expect(renderStatus(runs.running, GITHUB).startsWith(RUNNING)).toBe(true);
    for (const state of [accepted, runs.handedOver, runs.asking]) {
      expect(renderStatus(state, WITH_PULL)).not.toContain(RUNNING);
    }
  });

  it("is the whole report when there is no pull request", () => {
    expect(renderStatus(runs.blocked, GITHUB)).toBe(renderReport(runs.blocked, GITHUB));
  });

  it("asks the question of every blocked task", () => {
    const other = task("ci", "CI", { status: "blocked", question: { decision: "May CI change?" } });
    const state = stateWith({ ...runs.blocked, tasks: [...runs.blocked.tasks, other] });
    expect(renderStatus(state, WITH_PULL).match(/❓.*/g)).toEqual([
      "❓ **What should happen to accented letters?**",
      "❓ **May CI change?**",
    ]);
  });

  it.each([
    ["accepted", "Accepted: 3 of 3 tasks verified"],
    ["partial", "Partial: 1 of 3 tasks verified"],
    ["noChange", "No change needed"],
    ["error", "Error"],
    ["running", "Working: 1 of 3 tasks verified"],
    ["asking", "Waiting for an answer"],
  ])("has a headline for %s", (name, headline) => {
    expect(headlineOf(runs.STATES[name])).toBe(headline);
  });

  it("does not call a reviewed task verified", () => {
    const tasks = [accepted.tasks[0], task("docs", "Docs", { status: "reviewed" })];
    expect(headlineOf({ ...accepted, tasks })).toBe("Accepted: 2 of 2 tasks done");
  });
});

describe("replies", () => {
  const thread = { id: "T1", kind: "thread", text: "Why?" };
  const replyBy = (answering) =>
    renderThreadReply({ ...partial, tasks: [{ ...answering, threads: ["T1"] }] }, thread, GITHUB);

  it("names the commit that answers a thread, or the reason", () => {
    expect(replyBy(partial.tasks[0])).toMatch(`/commit/${sha("normalize")})`);
    expect(replyBy(partial.tasks[1])).toMatch(/^Not addressed.*failed.*made no progress/);
    expect(renderThreadReply(partial, { ...thread, declined: "It is a question." }, GITHUB)).toBe(
      "Ralph made no change for this: It is a question.",
    );
  });

  it.each([
    ["Set `api-key`, then retry.", "Set `api-key`, then retry."],
    ["Ask @octocat (see #12).", "Ask `@octocat` (see `#12`)."],
    ["Fixes #12 [skip ci]", "Fixes issue `#12` (skip ci)"],
    ["snake_case costs $0.42 in a > b", "snake_case costs $0.42 in a > b"],
    ["Bad config.\n## ✅ Accepted", "Bad config.\n\n> \\## ✅ Accepted"],
  ])("keeps the notice %j readable", (words, markdown) => {
    expect(renderNotice(words)).toBe(`⚠️ ${markdown}`);
  });
});

it.each([
  ["a bad task list", "```ralph\ntasks: 1\n```", GITHUB, "remove the label `ralph` and add it"],
  ["a bad task list in a file", "```ralph\ntasks: 1\n```", TERMINAL, "--retry"],
  ["another cause", "Prose.", GITHUB, "comment `/ralph retry`"],
])("says how to go on after an error from %s", (_, body, venue, advice) => {
  const state = { ...runs.error, issue: { ...runs.error.issue, body } };

  expect(renderReport(state, venue).split("**Next:**")[1]).toContain(advice);
});
