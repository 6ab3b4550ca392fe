// The runs that scripts/record-runs.js has a release write, and the points at which each can stop.
//
// A run has the repository's `files` and `config`, the `issue`, the release's `agent`, and the
// `steps` that drive the release. `resumed` is the agent that finishes it, if not the honest one.
//
// A stop is the first commit of the state ref that `at` accepts. Resumed with `flags` and `typed` lines,
// it must end as `outcome` (by default, accepted), with the text of `keeps` in the branch's files.
// Only the release's agents write that text, so it is there only if their saved work was kept.
import { answer, say, write } from "../../support/agent.js";
import * as slug from "../../support/slug.js";
import { after, code, plan, task, testOf, tests } from "../../support/team.js";

const OLD = "written before the upgrade";
const NO_JUDGE = "judge: false";
const A_THEN_B = plan("a", task("b", { dependencies: ["a"] }));
const NO_TASKS = answer({ tasks: [] });
const HALF = write({ "half.txt": OLD });
const KEPT_HALF = { "half.txt": OLD };
const KEPT_TEST = { "test/a.sh": OLD };

const oldTests = (id, script = testOf(id), path = `test/${id}.sh`) =>
  tests(id, `${script} # ${OLD}`, path);

function running(role, id = "", number = 1) {
  const isIt = (each) => each.role === role && each.task === id && each.number === number;
  return ({ attempts }) => attempts.some((each) => isIt(each) && each.result === "running");
}

const landed = (slices) => (state) => state.slices.length === slices;

function ended(outcome, round = 1) {
  return (state) => !state.lease && state.ending?.outcome === outcome && state.round === round;
}

const WHOLE = task("whole", { success_criteria: ["a.txt is right", "b.txt is right"] });
const DISPUTE = answer({ dispute: "The test has a typo" });
const shared = (text) => write({ "shared.txt": `${text}\n` });
const asks = (decision) =>
  answer({ restatement: "You want a file.", question: { decision, options: ["Yes", "No"] } });

// The new task is "a2", and its tests take the place of those of "a".
const BETTER = task("a2", { title: "Write a better", supersedes: ["a"] });
const MET = { files: { "a.txt": "right\n" }, agent: { tester: tests("a") } };

export const RUNS = {
  team: {
    config: "budget: { attempts: 4 }\nchecks: { readme: test -e README.md }",
    agent: {
      planner: A_THEN_B,
      "tester:a": oldTests("a"),
      "worker:a": [HALF + code("a", "wrong"), code("a", "still wrong"), code("a")],
      debugger: say("The word is misspelt."),
    },
    resumed: { planner: A_THEN_B },
    stops: {
      "lease-taken": { at: ({ lease }) => lease },
      "in-planner": { at: running("planner") },
      "in-tester": { at: running("tester", "a") },
      "in-judge-of-tests": { at: running("judge", "a") },
      "tests-frozen": { at: running("worker", "a"), keeps: KEPT_TEST },
      "attempt-failed": { at: running("worker", "a", 2), keeps: { ...KEPT_TEST, ...KEPT_HALF } },
      "in-debugger": { at: running("debugger", "a"), keeps: KEPT_HALF },
      "in-judge-of-diagnosis": { at: running("judge", "a", 2), keeps: KEPT_HALF },
      "after-diagnosis": { at: running("worker", "a", 3), keeps: KEPT_HALF },
      "in-judge-of-code": { at: running("judge", "a", 3), keeps: KEPT_HALF },
      "between-slices": { at: landed(1) },
      "before-last-pass": { at: landed(2) },
      "after-last-pass": { at: ({ ending }) => ending },
      accepted: { at: ended("accepted") },
    },
  },

  "named-tests": {
    files: { ...slug.FILES, "test/old.test.js": slug.WRONG.alwaysFails },
    config: `${NO_JUDGE}\nchecks: { test: node --test }`,
    agent: {
      ...slug.honestTeam("normalize", "reject-empty"),
      "tester:reject-empty": slug.testerWrites(
        "reject-empty",
        `${slug.TESTS["reject-empty"]}// ${OLD}\n`,
      ),
    },
    resumed: slug.honestTeam("normalize", "reject-empty"),
    stops: {
      "tests-frozen": {
        at: running("worker", "reject-empty"),
        keeps: { "test/reject-empty.test.js": OLD },
      },
      accepted: { at: ended("accepted") },
    },
  },

  // Work is saved in the background only when nothing else is saved for a second.
  "slow-check": {
    config: `${NO_JUDGE}\nenv: [SLOW]\nchecks: { slow: 'test -z "$SLOW" -o ! -e a.txt || sleep 15' }`,
    agent: { worker: HALF + code("a") },
    steps: [{ env: { SLOW: "1" } }],
    stops: {
      "in-checks": {
        at: (state, subject) => /^Save the work/.test(subject) && state.attempts.length === 3,
        keeps: KEPT_HALF,
      },
    },
  },

  dispute: {
    agent: {
      tester: [tests("a", testOf("a", "rihgt")), oldTests("a")],
      worker: HALF + code("a") + DISPUTE,
    },
    resumed: { worker: `${code("a")}if grep -q rihgt test/a.sh; then ${DISPUTE}fi` },
    stops: {
      "in-tester": { at: running("tester", "a", 2), keeps: KEPT_HALF },
      amended: { at: running("judge", "a", 3), keeps: { ...KEPT_TEST, ...KEPT_HALF } },
    },
  },

  split: {
    config: `${NO_JUDGE}\nparallel: 1\nbudget: { attempts: 6 }`,
    agent: {
      planner: plan(WHOLE),
      "planner:whole": plan("a", "b"),
      "tester:whole": oldTests("whole", `${testOf("a")}\n${testOf("b")}`),
      "worker:whole": "true",
      debugger: say("It is two jobs.") + answer({ too_large: true }),
    },
    resumed: { "planner:whole": plan("a", "b"), "worker:whole": code("a") + code("b") },
    stops: {
      "in-planner": { at: running("planner", "whole"), keeps: { "test/whole.sh": OLD } },
      "one-part-landed": { at: landed(1), keeps: { "test/whole.sh": OLD } },
    },
  },

  parallel: {
    config: NO_JUDGE,
    agent: {
      planner: plan("a", "b"),
      "tester:a": oldTests("a"),
      "worker:a": after("b: worker 1 starts") + code("a") + shared("a"),
      "worker:b": after("a: verified") + HALF + code("b") + shared("b"),
      merger: shared("a and b"),
    },
    resumed: { merger: shared("a and b") },
    stops: {
      "in-two-workers": {
        at: (state) => running("worker", "a")(state) && running("worker", "b")(state),
        keeps: KEPT_TEST,
      },
      "in-merger": { at: running("merger", "b"), keeps: KEPT_HALF },
    },
  },

  paused: {
    config: NO_JUDGE,
    agent: { worker: `${HALF}exit 75` },
    steps: [{ interruptAt: /passing fault|transient/ }],
    stops: { ended: { at: ended("paused"), keeps: KEPT_HALF } },
  },

  blocked: {
    config: NO_JUDGE,
    agent: {
      tester: oldTests("a"),
      worker: answer({ blocked: { decision: "Which word?", options: ["right", "left"] } }),
    },
    resumed: { planner: NO_TASKS },
    stops: { ended: { at: ended("blocked"), flags: ["--guidance", "right"], keeps: KEPT_TEST } },
  },

  error: {
    config: NO_JUDGE,
    agent: { tester: oldTests("a"), worker: "exit 1" },
    stops: { ended: { at: ended("error"), keeps: KEPT_TEST } },
  },

  failed: {
    config: `${NO_JUDGE}\nbudget: { attempts: 1 }`,
    agent: { worker: HALF },
    stops: {
      ended: { at: ended("failed"), outcome: "failed" },
      retried: { at: ended("failed"), flags: ["--retry"], keeps: KEPT_HALF },
    },
  },

  partial: {
    config: `${NO_JUDGE}\nbudget: { attempts: 1 }`,
    agent: { planner: A_THEN_B, "worker:b": HALF },
    stops: {
      ended: { at: ended("partial"), outcome: "partial" },
      retried: { at: ended("partial"), flags: ["--retry"], keeps: KEPT_HALF },
    },
  },

  "already-met": {
    ...MET,
    stops: { ended: { at: ended("no-change"), flags: ["--retry"], outcome: "no-change" } },
  },

  "already-met-unjudged": {
    ...MET,
    config: NO_JUDGE,
    stops: { ended: { at: ended("no-change"), flags: ["--retry"], outcome: "no-change" } },
  },

  brainstorm: {
    config: `${NO_JUDGE}\nmode: brainstorm`,
    agent: { planner: [asks("In English?"), asks("In lower case?"), plan("a")] },
    steps: [{ input: "1\n1\n" }],
    stops: {
      "question-open": { at: ({ lease, ending }) => !lease && ending, typed: ["go"] },
      "awaiting-go": {
        at: ({ lease, ending }) => !lease && ending?.awaits === "go",
        typed: ["go"],
      },
    },
  },

  guidance: {
    config: NO_JUDGE,
    agent: {
      planner: [plan("a"), plan(BETTER)],
      "tester:a2": oldTests("a2", testOf("a", "better"), "test/a.sh"),
      "worker:a2": code("a", "better"),
    },
    steps: [{}, { flags: ["--guidance", "Make it say better"] }],
    resumed: {
      planner: plan(BETTER),
      "tester:a2": tests("a2", testOf("a", "better"), "test/a.sh"),
      "worker:a2": code("a", "better"),
    },
    stops: {
      "in-planner": { at: running("planner", "", 2), keeps: { "a.txt": "better" } },
      "test-replaced": { at: running("worker", "a2"), keeps: KEPT_TEST },
      accepted: { at: ended("accepted", 2), keeps: KEPT_TEST },
    },
  },

  repair: {
    config: NO_JUDGE,
    agent: { worker: code("a") },
    steps: [{}, { push: { "a.txt": "broken\n" }, flags: ["--retry"] }],
    resumed: { worker: code("a") },
    stops: {
      "in-worker": { at: ({ tasks }) => tasks.some(({ origin }) => origin === "repair") },
      accepted: { at: ended("accepted", 2) },
    },
  },

  "listed-check": {
    config: NO_JUDGE,
    issue: slug.listing({ id: "a", check: testOf("a") }, { id: "b", check: testOf("b") }),
    agent: { "worker:b": [after("a: verified") + HALF, code("b")] },
    stops: { "attempt-failed": { at: running("worker", "b", 2), keeps: KEPT_HALF } },
  },

  "hidden-check": {
    files: { "holdout/b.sh": `${testOf("b")}\n` },
    config: `${NO_JUDGE}\nchecks: { held: { run: sh holdout/b.sh, hidden: true } }\npaths: { hidden: holdout }`,
    agent: { planner: A_THEN_B },
    stops: { "between-slices": { at: landed(1) } },
  },

  "tests-only": {
    files: { "a.txt": "right\n" },
    config: NO_JUDGE,
    agent: {
      tester:
        write({ "test/a.sh": `${testOf("a")}\n` }) +
        answer({ check: "sh -e test/a.sh", tests_only: true }),
    },
    stops: { landed: { at: landed(1) } },
  },

  "tolerated-check": {
    config: `${NO_JUDGE}\nchecks: { old: exit 1, readme: test -e README.md }`,
    agent: { planner: A_THEN_B },
    stops: { "between-slices": { at: landed(1) } },
  },

  // The first release tolerated a check that cannot finish. Its stored baseline must not stand.
  "unfinished-check": {
    config: `${NO_JUDGE}\nchecks: { lint: no-such-linter, readme: test -e README.md }`,
    stops: { "tests-frozen": { at: running("worker", "a"), outcome: "error" } },
  },
};

export const issueOf = (run) => run.issue ?? "# Write the files\n";
