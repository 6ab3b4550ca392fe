// How often checks run, and what flaky tests may and may not do.
import { describe, expect, it } from "vitest";
import { requiredOnHead } from "../../../src/loop/branch/required.ts";
import { noWorseThan, STRICT, turningGreen } from "../../../src/verify/expectation.ts";
import { isRed, provenBy } from "../../../src/verify/frozen.ts";
import { seeFail } from "../../../src/verify/red.ts";
import { runChecks } from "../../../src/verify/run-checks.ts";
import { testerExpectation } from "../../../src/verify/tester-expectation.ts";
import { check, checkRun, test } from "./states.js";

const suite = (before, kind = "repository") =>
  check("suite", kind, { expectation: noWorseThan(checkRun(before).observed) });
const own = (before) =>
  check("own", "task", { expectation: turningGreen(checkRun(before).observed), repeats: 3 });

/** `script` has each check's runs, of which the last repeats. */
async function verify(required, script, originals) {
  const runs = {};
  const run = async ({ name }, number) => {
    runs[name] = number + 1;
    return checkRun(script[name][number] ?? script[name].at(-1));
  };
  const records = (await runChecks(run, required, originals)).map(({ record }) => record);
  return {
    passed: records.every(({ status }) => status !== "failed"),
    flaky: records.flatMap(({ flaky }) => flaky),
    runs,
    records,
  };
}

describe("an old test", () => {
  it.each([
    ["that passes runs once", ["a b"], true, 1, []],
    ["passes on the second try", ["a! b", "a b"], true, 2, ["a.test.js > a"]],
    ["passes on the third try", ["a! b", "a! b", "a b"], true, 3, ["a.test.js > a"]],
    ["gets no fourth try", ["a! b", "a! b", "a! b", "a b"], false, 3, []],
    ["may crash its file once", ["a.test.js>! b", "a b"], true, 2, ["a.test.js"]],
    ["may stop the run by failing", ["a!", "a b"], true, 2, ["a.test.js > a"]],
    ["that only vanishes gets no second try", ["a", "a b"], false, 1, []],
    ["that is skipped gets none", ["a b?", "a b"], false, 1, []],
    ["beside a new one that fails gets none", ["a! b c!", "a b c"], false, 1, []],
    ["in a run that hangs gets none", ["hangs", "a b"], false, 1, []],
  ])("%s", async (_, runs, passed, count, flaky) => {
    const result = await verify([suite("a b")], { suite: runs });

    expect(result).toMatchObject({ passed, flaky, runs: { suite: count } });
  });

  it("has three tries of its own when others waver too, but the runs are bounded", async () => {
    const settles = await verify([suite("a b")], { suite: ["a! b", "a! b", "a b!", "a b"] });
    const wavers = await verify([suite("a b")], { suite: Array(5).fill(["a! b", "a b!"]).flat() });

    expect(settles).toMatchObject({ passed: true, runs: { suite: 4 } });
    expect(wavers).toMatchObject({ passed: false, runs: { suite: 5 } });
  });

  it.each([
    [["exit", "exit", "ok"], true, ["suite"]],
    [["exit"], false, []],
  ])("with no name is tried as a whole check: %j", async (runs, passed, flaky) => {
    const result = await verify([suite("ok")], { suite: runs });

    expect(result).toMatchObject({ passed, flaky, runs: { suite: 3 } });
  });

  it.each([
    [["hangs", "a"], true, 2],
    [["hangs", "hangs", "a"], false, 2],
  ])("may hang once on a tree that has passed it: %j", async (runs, passed, count) => {
    const result = await verify([{ ...suite("a"), mayStall: true }], { suite: runs });

    expect(result).toMatchObject({ passed, runs: { suite: count } });
  });

  it("is never named when it is hidden", async () => {
    const result = await verify([suite("a", "hidden")], { suite: ["a!", "a"] });

    expect(result).toMatchObject({ passed: true, flaky: ["suite (hidden)"] });
  });
});

describe("a task's own test, with its code", () => {
  it.each([
    ["passes three times, and the suite once", "new!", ["new"], true, 3],
    ["gets no second try", "new!", ["new!", "new"], false, 1],
    ["may not fail the second time", "new!", ["new", "new!"], false, 2],
    ["may not fail the third time", "new!", ["new", "new", "new!"], false, 3],
    ["may not need its runner's retry", "new!", ["new~"], false, 1],
    ["with no name may not waver", "exit", ["ok", "exit"], false, 2],
    ["that could not load before may not waver", "new.test.js>!", ["new", "new!"], false, 2],
    ["bears an old test that wavers beside it", "a new!", ["a new", "a! new", "a new"], true, 3],
    ["runs again when an old failure hid it", "a new!", ["a new", "a!", "a new"], true, 4],
  ])("%s", async (_, before, runs, passed, count) => {
    const result = await verify([own(before), suite("a")], { own: runs, suite: ["a new"] });

    expect(result).toMatchObject({ passed, runs: { own: count, suite: 1 } });
  });

  it("may not fail in the suite either", async () => {
    const script = { own: ["new"], suite: ["a new!", "a new"] };

    expect(await verify([own("new!"), suite("a")], script)).toMatchObject({ passed: false });
  });
});

describe("an earlier task's test in its original form", () => {
  it.each([
    ["holds", [test("a")], "a b!", true],
    ["fails", [test("a")], "a! b", false],
    ["no longer loads", [test("a")], "a.test.js>!", false],
    ["has no name, and fails", [], "exit", false],
  ])("%s", async (_, tests, words, passed) => {
    const original = check("original", "task", { tree: "old", tests });

    const result = await verify([suite("a")], { suite: ["a"], original: [words] }, [original]);

    expect(result.passed).toBe(passed);
  });
});

describe("a task's own test, before its code", () => {
  async function freeze(words, paths = ["new.test.js"]) {
    const runs = [];
    const verifier = {
      async repeat(_view, _check, isEnough) {
        do runs.push(checkRun(words[runs.length] ?? words.at(-1)));
        while (!isEnough(runs));
        return runs;
      },
    };
    const work = { required: [suite("a")], changes: paths.map((path) => ({ path })), covers: [] };
    const expectation = (observed) => testerExpectation(undefined, observed, work);
    return { ...(await seeFail({ verifier }, {}, check("own", "task"), expectation)), runs };
  }

  it.each([
    ["fails three times", ["a new!"], true, 3],
    ["passes, and runs once", ["a new"], false, 1],
    ["fails only once", ["a new!", "a new"], false, 2],
    ["fails only twice", ["a new!", "a new!", "a new"], false, 3],
    ["has no name, and fails only twice", ["exit", "exit", "ok"], false, 3],
    ["hangs, which is not waited for again", ["hangs"], true, 1],
    ["passes beside an old test that wavers", ["a! new", "a new"], false, 2],
    ["passes beside an old test that goes on failing", ["a! new"], false, 3],
    ["fails once a flaky old test stops hiding it", ["a!", "a new!"], true, 3],
    ["and an old test take turns to fail", ["a! new", "a new!", "a! new"], false, 3],
  ])("%s", async (_, words, red, count) => {
    const { check, runs } = await freeze(words);

    expect([isRed(check), runs.length]).toEqual([red, count]);
  });

  it("may be an old test that a changed fixture makes fail", async () => {
    expect(isRed((await freeze(["a!"], ["cases.json"])).check)).toBe(true);
  });

  it.each([
    ["the test that always failed", ["a! new!", "a new!"], [], [test("new")]],
    ["only the new tests of a file that did not load", ["new.test.js>!"], [], [test("new")]],
    ["nothing, once that has wavered with the code", ["a new!"], ["new.test.js > new"], []],
  ])("is proven by %s", async (_, words, flaky, tests) => {
    const frozen = { files: [], checks: [(await freeze(words)).check] };
    const results = [{ record: { run: "own" }, observed: checkRun("a new").observed }];

    const proven = provenBy(frozen, { results, required: [suite("a")], flaky });

    expect(proven).toMatchObject({ isProven: tests.length > 0, tests });
  });
});

it.each([
  ["exit", "exit", "repository", true],
  ["a!", "a! new", "repository", true],
  ["hangs", "a b!", "repository", true],
  ["a! b", "a! b", "repository", undefined],
  ["exit", "ok", "repository", undefined],
  ["a!", "a", "hidden", true],
  ["a! b", "a b", "hidden", undefined],
])(
  "knows whether a check that showed %j and shows %j, as a %s one, guards nothing",
  async (before, now, kind, idle) => {
    const { observed } = checkRun(before);
    const baseline = { seen: { suite: observed }, passedHidden: [], neverPassed: [] };
    const project = { checks: [check("suite", kind)] };
    const required = requiredOnHead(project, [], baseline, new Map([["suite", observed]]));

    const { records } = await verify(required, { suite: [now] });

    expect(records[0].guardsNothing).toBe(idle);
  },
);

describe("an earlier task's script that names no test", () => {
  const script = (run, mayBeCovered = true) =>
    check("script", "task", { run, expectation: STRICT, mayBeCovered });

  it.each([
    ["sh test/a.sh", ">test/a.sh", undefined],
    ["./test/a.sh", ">test/a.sh >test/b.sh!", undefined],
    ["sh test/a.sh", ">test/b.sh", 1],
    ["sh test/a.sh", ">test/a.sh?", 1],
    ["sh test/a.sh", ">test/a.sh >test/a.sh!", 1],
    ["sh test/a.sh --slow", ">test/a.sh", 1],
    ["shellcheck test/a.sh", ">test/a.sh", 1],
  ])("`%s` is run or skipped beside a suite with %s", async (run, tests, count) => {
    const { runs } = await verify([suite(tests), script(run)], { suite: [tests], script: ["ok"] });

    expect(runs.script).toBe(count);
  });

  it("runs when the suite's pass is only reused", async () => {
    const required = [suite(">test/a.sh"), script("sh test/a.sh")];
    const run = async ({ name }) =>
      name === "suite" ? { ...checkRun(">test/a.sh"), reusedFrom: "a tree" } : checkRun("exit");

    const results = await runChecks(run, required);

    expect(results.map(({ record }) => record.status)).toEqual(["passed", "failed"]);
  });

  it("runs in the last pass, whatever the suite says of it", async () => {
    const required = [suite(">test/a.sh"), script("sh test/a.sh", false)];

    const { passed } = await verify(required, { suite: [">test/a.sh"], script: ["exit"] });

    expect(passed).toBe(false);
  });
});
