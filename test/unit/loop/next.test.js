// The task machine's rules, one row each.
import { describe, expect, it } from "vitest";
import { nextStep } from "../../../src/loop/machine/next.ts";
import { progressOf } from "../../../src/loop/machine/progress.ts";
import { turningGreen } from "../../../src/verify/expectation.ts";
import { attempt, check, checkRun, run, task } from "./states.js";

const { observed } = checkRun("new!");
const RED = [check("own", "task", { observed, expectation: turningGreen(observed) })];
const frozen = { tree: "tests", files: ["new.test.js"], removed: [], checks: RED, failure: "Red" };
const TESTS = { head: { commit: "base" }, frozen, tree: "tests" };
const CODE = { ...TESTS, tree: "code" };
const NOTHING = { ...TESTS, frozen: { ...frozen, files: [], checks: [] } };
const rework = { candidate: CODE, author: "worker", feedback: "Wrong" };

const times = (count, role, fields) => Array.from({ length: count }, () => attempt(role, fields));
const workers = (count, fields) =>
  times(count, "worker", fields).map((each, i) => ({ failures: `way ${i}`, ...each }));
const STALLED = workers(3, { stalled: true });
const DEBUGGER = attempt("debugger", { result: "passed" });
const TESTER = attempt("tester", { result: "passed" });
const held = (count, heldBack = "failed") => workers(count, { heldBack });
const AMENDED = { claim: "", amended: true, isHeldBack: true, round: 1 };
const TO_TESTER = { kind: "amend-tests", isHeldBack: true };

function progress({ own, others = [], limit = 6, judge = true, ...fields } = {}) {
  const lead = task("a", own);
  const state = run({ tasks: [lead, ...others], ...fields });
  return progressOf(state, lead, 1, { attempts: limit, judge });
}

const after = (setting, from, result) =>
  nextStep(progress(setting), { kind: from, rework }, result);
const ends = (status, reason = "") => ({
  kind: "end",
  ending: { status, reason: expect.stringContaining(reason) },
});
const by = (author) => ({ kind: "write-code", rework: { author } });

describe("a task begins", () => {
  it.each([
    ["with the tester", {}, "write-tests"],
    ["with its listed check", { check: "npm test" }, "try-listed-check"],
    ["with no tests, if none can fail", { proof: { untestable: "Prose" } }, "skip-tests"],
    [
      "with the tester, if it is only tests",
      { proof: { untestable: "x", isTestsOnly: true } },
      "write-tests",
    ],
    ["with the head's failures, if it is a repair", { origin: "repair" }, "skip-tests"],
  ])("%s", (_, own, kind) => {
    expect(after({ own }, "resume", { kind: "nothing-saved" })).toEqual({ kind });
  });

  it("and ends as the reviewer's, if all of it is a patch", () => {
    expect(after({}, "review", { kind: "only-patch" })).toMatchObject(ends("manual", "patch"));
  });
});

describe("frozen tests lead", () => {
  const onlyTests = { proof: { untestable: "x", isTestsOnly: true } };
  const part = task("part", { partOf: "a" });

  it.each([
    ["to a worker", {}, TESTS, by("worker")],
    ["to the checks, when there is code for them", {}, CODE, { kind: "check" }],
    [
      "to the checks, when they are all that the task asks",
      { own: onlyTests },
      TESTS,
      { kind: "check" },
    ],
    [
      "to the checks, when they amend a repair",
      { own: { origin: "repair" } },
      TESTS,
      { kind: "check" },
    ],
    [
      "to a worker, in a repair with no amendment",
      { own: { origin: "repair" } },
      NOTHING,
      by("worker"),
    ],
    ["to a worker, when they still fail after a split", { others: [part] }, TESTS, by("worker")],
    ["to the end, when a split task has none", { others: [part] }, NOTHING, ends("reviewed")],
  ])("%s", (_, setting, candidate, step) => {
    expect(after(setting, "write-tests", { kind: "frozen", candidate })).toMatchObject(step);
  });

  it.each([
    [
      attempt("worker", { result: "interrupted" }),
      { kind: "check", submission: { author: "worker" } },
    ],
    [attempt("worker", { result: "passed" }), { kind: "check", submission: { author: "merger" } }],
    [attempt("tester", { result: "passed" }), { kind: "check", submission: { author: "worker" } }],
    [attempt("worker"), { kind: "write-code", rework: { author: "worker", feedback: "Old" } }],
    [attempt("merger"), by("merger")],
  ])("on resuming after a $role that $result", (last, step) => {
    const result = { kind: "frozen", candidate: CODE, feedback: "Old" };

    expect(after({ attempts: [last] }, "resume", result)).toMatchObject(step);
  });
});

describe("a failure leads", () => {
  const failed = (fields, more) => ({
    kind: "failed",
    submission: { candidate: CODE, author: "worker", ...fields },
    feedback: "Wrong",
    ...more,
  });
  const timeouts = workers(2, { timedOut: true });
  const family = { others: [task("b", { partOf: "a" })], attempts: workers(6, { task: "b" }) };

  it.each([
    ["to the next worker", { attempts: workers(2) }, by("worker")],
    ["to a worker, when held-back tests fail once", { attempts: held(1) }, by("worker")],
    ["to the tester, when they fail twice", { attempts: held(2) }, TO_TESTER],
    ["to the tester, before the last attempt is lost", { attempts: held(1), limit: 1 }, TO_TESTER],
    ["to the tester, if they are in doubt", { attempts: held(1, "doubted") }, TO_TESTER],
    ["to a worker, once the tester has looked", { attempts: [...held(2), TESTER] }, by("worker")],
    [
      "to the tester again after a kill",
      { attempts: [...held(2), { ...TESTER, result: "interrupted" }] },
      TO_TESTER,
    ],
    [
      "to a worker, after two amendments",
      { attempts: held(2), own: { disputes: [AMENDED, AMENDED] } },
      by("worker"),
    ],
    [
      "to a worker, with the attempt that a wrong test cost",
      { attempts: [...held(1), DEBUGGER, TESTER], limit: 1, own: { disputes: [AMENDED] } },
      by("worker"),
    ],
    ["to the debugger, halfway", { attempts: workers(3) }, { kind: "debug" }],
    [
      "to the debugger, early, with no progress",
      { attempts: STALLED, limit: 20 },
      { kind: "debug" },
    ],
    ["to a worker after the debugger", { attempts: [...STALLED, DEBUGGER] }, by("worker")],
    [
      "to the debugger again after a kill",
      { attempts: [...STALLED, { ...DEBUGGER, result: "interrupted" }] },
      { kind: "debug" },
    ],
    [
      "to the end, with no progress again",
      { attempts: [DEBUGGER, ...STALLED] },
      ends("failed", "no progress"),
    ],
    [
      "to the end, with no attempt left",
      { attempts: workers(6) },
      ends("failed", "all that the budget"),
    ],
    [
      "to the end, which says so if the last one ran out of time",
      { attempts: workers(6, { timedOut: true }) },
      ends("failed", "The last one ran out of time."),
    ],
    ["to the end, when its parts spent them", family, ends("failed", "after a split")],
    ["to a worker, after a retry", { attempts: workers(6), round: 2 }, by("worker")],
    [
      "to a worker, if the provider never answered",
      { attempts: workers(6, { result: "unspent" }) },
      by("worker"),
    ],
    [
      "to a worker, if the last one only got a package installed",
      { attempts: workers(1, { isFree: true }), limit: 1 },
      by("worker"),
    ],
    ["to a split, after two timeouts", { attempts: timeouts }, { kind: "split" }],
    ["to no second split", { attempts: [...timeouts, attempt("planner")] }, by("worker")],
    ["to no split of a part", { attempts: timeouts, own: { partOf: "z" } }, by("worker")],
    ["to no split of a repair", { attempts: timeouts, own: { origin: "repair" } }, by("worker")],
    ["onto the head, when that has moved", { head: "newer" }, { kind: "catch-up" }],
  ])("%s", (_, setting, step) => {
    expect(after(setting, "check", failed())).toMatchObject(step);
  });

  it.each([
    ["to the merger, on a count of its own", { attempts: workers(6) }, {}, by("merger")],
    [
      "to the end, when that is spent",
      { attempts: times(2, "merger"), limit: 2 },
      {},
      ends("failed", "merger"),
    ],
    ["to a worker, when only a hidden check fails", {}, { isHidden: true }, by("worker")],
  ])("after a merge %s", (_, setting, more, step) => {
    expect(after(setting, "land", failed({ author: "merger" }, more))).toMatchObject(step);
  });

  it("to a dispute, even on the last attempt", () => {
    const result = failed({ attempt: { claim: "A typo" } });

    expect(after({ attempts: workers(6) }, "check", result)).toMatchObject({ kind: "dispute" });
  });
});

it.each([
  [1, [], "amend-tests"],
  [2, [], "write-code"],
  [2, ["It should be 3"], "amend-tests"],
])("after %i disputes and the guidance %j, a claim leads to %s", (count, guidance, kind) => {
  const own = { disputes: Array(count).fill({ claim: "", amended: false }) };

  expect(after({ own, guidance }, "dispute", { kind: "disputable", rework }).kind).toBe(kind);
});

it.each([
  [{ claim: "A typo", isTooLarge: true }, "dispute"],
  [{ isTooLarge: true }, "split"],
  [{}, "write-code"],
])("follows the debugger's %j with %s", (advice, kind) => {
  const result = { kind: "diagnosed", rework, ...advice };

  expect(after({ attempts: [DEBUGGER] }, "debug", result).kind).toBe(kind);
});

it.each([
  [
    "go back to the tester",
    { attempts: times(1, "tester", { flaky: true }) },
    { kind: "write-tests" },
  ],
  [
    "fail the task the second time",
    { attempts: times(2, "tester", { flaky: true }) },
    ends("failed", "flaky"),
  ],
  [
    "leave a repair nothing to do",
    { own: { origin: "repair" } },
    ends("failed", "nothing to repair"),
  ],
])("flaky tests %s", (_, setting, step) => {
  expect(after(setting, "check", { kind: "untested", flaky: ["new"] })).toMatchObject(step);
});

it.each([
  [true, "reviewed"],
  [false, "manual"],
])("calls a task that is already met, with judge: %s, %s", (judge, status) => {
  expect(after({ judge }, "write-tests", { kind: "already-met" })).toMatchObject(ends(status));
});
