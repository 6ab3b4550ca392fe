// The outcome of a run that went to its end, and how its report opens.
import { expect, it } from "vitest";
import { endingOf } from "../../../src/loop/ending.ts";
import { obey } from "../../../src/loop/lease/commands.ts";
import { requestOf } from "../../../src/loop/plan/request.ts";
import { withdrawalProblem } from "../../../src/loop/plan/withdraw.ts";
import { headlineOf } from "../../../src/report/verdict.ts";
import { run, task } from "./states.js";

const record = (name, more) => ({ name, kind: "repository", status: "passed", flaky: [], ...more });
const TEST = record("test");
const OWN = record("a", { kind: "task" });
const OLD = record("test", { status: "tolerated" });
const IDLE = record("lint", { status: "tolerated", guardsNothing: true });
const cutShort = (commands, isCertain) => ({ ...OLD, unreached: { commands, isCertain } });

function opening(checks, statuses = ["verified"], final = true) {
  const tasks = statuses.map((status, i) => task(`t${i}`, { status }));
  const state = run({
    tasks,
    head: "head",
    slices: [{}],
    checked: { commit: "head", final, checks },
  });
  state.ending = endingOf(state);
  return `${headlineOf(state)} | ${state.ending.reason}`;
}

it("opens with a project that the run went without", () => {
  const recipe = { leftOut: [{ kind: "project", name: "Bundler in ruby" }] };
  const checked = { commit: "head", final: true, checks: [TEST] };
  const tasks = [task("t", { status: "verified" })];
  const state = run({ tasks, head: "head", slices: [{}], checked });
  state.terms = { inferred: ["checks"], recipe };

  expect(endingOf(state).reason).toMatch(/^Ralph went without .*`Bundler in ruby`/);
});

it.each([
  [
    "all is well",
    [TEST],
    /^Accepted: 1 of 1 task verified \| .*every check passed on a new checkout of the head\.$/,
  ],
  [
    "an old failure stays",
    [OLD],
    /^Accepted: 1 of 1 task verified \| .*apart from failures that the base has/,
  ],
  [
    "one check guards nothing",
    [TEST, IDLE],
    /^Accepted: 1 of 1 task verified \| `lint` passed no test .* guards nothing/,
  ],
  [
    "a part never ran",
    [cutShort(["b"], true)],
    /^Accepted: .* \| An old failure stops `test` early, so `b` never ran/,
  ],
  [
    "a script may stop early",
    [cutShort([], false)],
    /\| An old failure .* later steps may never have run/,
  ],
  [
    "there is no check",
    [OWN],
    /^Accepted: .*, but nothing guards against regressions \| Nothing guards/,
  ],
  [
    "every check fails as on the base",
    [OWN, IDLE],
    /^Partial: .*nothing guards .* \| Nothing guards.*optional: true/,
  ],
  [
    "they are all optional",
    [{ ...IDLE, optional: true }],
    /^Accepted: .*nothing guards .* \| Nothing guards/,
  ],
  [
    "only the task's tests pass in it",
    [{ ...IDLE, counts: { passed: 1 } }],
    /^Accepted: .*nothing guards/,
  ],
  [
    "a hidden check tests only the task",
    [IDLE, { ...TEST, kind: "hidden", guardsNothing: true }],
    /^Partial/,
  ],
  ["only some are optional", [IDLE, { ...IDLE, optional: true }], /^Partial/],
  ["a check fails", [{ ...TEST, status: "failed" }], /^Partial: .* \| Failing on the head: `test`/],
])("when %s", (_, checks, words) => {
  expect(opening(checks)).toMatch(words);
  expect(/every check passed/.test(opening(checks))).toBe(words.source.includes("verified \\| .*"));
});

it.each([
  [
    ["reviewed", "manual"],
    /^Accepted: 2 of 2 tasks done, but nothing was proven \| No test proves any task/,
  ],
  [["verified", "manual"], /^Accepted: 2 of 2 tasks done \|/],
  [["superseded", "dropped", "verified"], /^Accepted: 1 of 1 task verified \|/],
  [["verified", "pending"], /^Partial: 1 of 2/],
  [["verified", "skipped"], /^Partial: 1 of 2/],
])("with the tasks %j", (statuses, words) => {
  expect(opening([TEST], statuses)).toMatch(words);
});

it("accepts nothing without the last pass", () => {
  expect(opening([TEST], ["verified"], false)).toMatch(/^Partial/);
});

it("takes an answer to the question of a run whose retry ended in an error", () => {
  const question = { rule: "", source: "", options: ["caf", "cafe"], decision: "Which?" };
  const state = run({ ending: { outcome: "blocked", reason: "", question } });
  obey(state, { kind: "retry" });
  state.ending = { outcome: "error", reason: "No key" };

  expect(obey(state, { kind: "answer", text: "2" })).toBeUndefined();
  expect(state).toMatchObject({
    guidance: [expect.stringContaining("Answer: cafe")],
    unanswered: [],
  });
});

it.each([
  ["guidance supersedes a landed task", { guidance: ["Do"] }, { supersedes: ["done"] }, undefined],
  ["a review does", { feedback: [{ kind: "thread" }] }, { supersedes: ["done"] }, undefined],
  ["guidance drops an open task", { guidance: ["Do"] }, { drop: ["open"] }, undefined],
  [
    "failing CI supersedes",
    { feedback: [{ kind: "ci" }] },
    { supersedes: ["done"] },
    "No maintainer",
  ],
  ["failing CI drops", { feedback: [{ kind: "ci" }] }, { drop: ["open"] }, "No maintainer"],
  ["an open task is superseded", { guidance: ["Do"] }, { supersedes: ["open"] }, "not done"],
  ["a landed task is dropped", { guidance: ["Do"] }, { drop: ["done"] }, "not an unfinished task"],
])("checks a plan in which %s", (_, news, { supersedes, drop = [] }, problem) => {
  const tasks = [task("done", { status: "verified", landed: {} }), task("open")];
  const state = run({ tasks, planned: requestOf(run()), ...news });

  const found = withdrawalProblem(state, { tasks: [{ supersedes }], drop });

  expect(found).toEqual(problem && expect.stringContaining(problem));
});
