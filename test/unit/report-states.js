// Runs of the slug example, built by hand, as the renderers receive them.
import { createHash } from "node:crypto";
import { State } from "../../src/contract/state.ts";

export const sha = (name) => createHash("sha1").update(name).digest("hex");

export const GITHUB = {
  kind: "github",
  repoUrl: "https://github.com/example/slug",
  jobUrl: "https://github.com/example/slug/actions/runs/41",
  issue: 7,
  stateCommit: sha("state"),
};
export const WITH_PULL = { ...GITHUB, pull: 8 };
export const TERMINAL = { kind: "terminal" };

export const passing = (file, ...names) => names.map((name) => ({ file, name, status: "passed" }));

export function task(id, title, more) {
  return { id, title, origin: "planner", status: "pending", ...more };
}

/** `criteria` maps each criterion to the tests that cover it. */
function verified(id, title, criteria, more) {
  const names = Object.values(criteria);
  const tests = passing(`test/${id}.test.js`, ...names.flat());
  return task(id, title, {
    status: "verified",
    success_criteria: Object.keys(criteria),
    proof: { covers: names.map((tests, index) => ({ criterion: index + 1, tests })) },
    landed: { commit: sha(id), status: "verified", tests },
    ...more,
  });
}

export function attempt(role, task, number, result, summary = "") {
  const startedAt = "2026-01-05T10:00:00Z";
  return { role, task, number, round: 1, startedAt, ms: 48_000, usd: 0.07, result, summary };
}

export function check(name, run, more) {
  const record = { kind: "repository", status: "passed", problems: [], flaky: [], ms: 2100 };
  return { name, run, ...record, ...more };
}

const slice = (id, ...notices) => ({ commit: sha(id), tasks: [id], evidence: id, notices });
const hunk = (path, start, end, status, test = null) => ({ path, start, end, status, test });

const normalize = verified("normalize", "Collapse separators", {
  "`Hello, World!` becomes `hello-world`": ["lowers ASCII letters"],
  "A run of other characters becomes one hyphen": ["collapses runs", "trims the ends"],
});
const rejectEmpty = verified(
  "reject-empty",
  "Throw on an empty result",
  { "`東京`, `!!!` and the empty string throw": ["throws when nothing is left"] },
  { dependencies: ["normalize"] },
);
const cli = verified(
  "cli",
  "Add the command line",
  { "One argument prints its slug": ["prints the slug"], "Importing it runs nothing": [] },
  { dependencies: ["normalize"], notes: ["The usage message could name the program."] },
);
const open = ({ landed, proof, notes, ...rest }, more) => ({ ...rest, status: "pending", ...more });

export const TERMS = {
  contract: "contract",
  agent: "claude",
  sandbox: "bubblewrap",
  setup: "npm ci",
  inferred: [],
  usd: 10,
  attempts: 6,
  judge: true,
  write: ["**"],
};

export function stateWith(fields) {
  return State.parse({
    version: 2,
    name: "issue-7",
    branch: "ralph/issue-7",
    issue: { title: "Implement slug", body: "" },
    base: { branch: "main", commit: sha("base") },
    spent: { usd: 0.42, ms: 410_000, msThisRound: 410_000 },
    terms: TERMS,
    ...fields,
  });
}

export const accepted = stateWith({
  head: sha("cli"),
  brief: { assumptions: ["Letters outside ASCII are dropped, so `café` becomes `caf`."] },
  tasks: [normalize, rejectEmpty, cli],
  attempts: [
    attempt("planner", "", 1, "passed", "3 tasks"),
    attempt("worker", "normalize", 1, "passed"),
    attempt("worker", "reject-empty", 1, "unspent", "The provider is overloaded."),
    attempt("worker", "reject-empty", 1, "failed", "Failed: lowers ASCII letters"),
    attempt("worker", "reject-empty", 2, "passed"),
    attempt("worker", "cli", 1, "passed"),
  ],
  slices: [
    slice("normalize", { kind: "test-changed", subject: "test/slug.test.js" }),
    slice("reject-empty"),
    slice("cli"),
  ],
  checked: {
    commit: sha("cli"),
    final: true,
    checks: [
      check("test", "npm test", { counts: { passed: 41, failed: 0 } }),
      check("lint", "npm run lint", { ms: 300 }),
      check("held-out", undefined, { kind: "hidden", counts: { passed: 6, failed: 0 } }),
    ],
  },
  proofMap: {
    commit: sha("cli"),
    hunks: [
      hunk("src/slug.js", 2, 5, "pinned", "lowers ASCII letters"),
      hunk("src/slug.js", 7, 7, "pinned", "throws when nothing is left"),
      hunk("src/cli.js", 1, 12, "pinned", "prints the slug"),
      hunk("src/cli.js", 18, 20, "unproven"),
    ],
  },
  ending: { outcome: "accepted", reason: "Every task is done, and the checks pass on the head." },
});

export const partial = stateWith({
  head: sha("normalize"),
  terms: { ...TERMS, sandbox: "none", inferred: ["setup", "checks"] },
  drift: { behind: 3, conflicts: ["package.json"] },
  tasks: [
    { ...normalize, disputes: [{ claim: "The test expects `hello-wrold`.", amended: true }] },
    open(rejectEmpty, {
      status: "failed",
      reason: "Three attempts in a row made no progress.",
      diagnosis:
        "Each attempt refuses all input outside ASCII, which breaks `café`.\nTest the result for emptiness, not the input.",
    }),
    open(cli, {
      status: "skipped",
      dependencies: ["reject-empty"],
      reason: "It needs `reject-empty`.",
    }),
  ],
  attempts: [
    attempt("worker", "normalize", 1, "passed"),
    ...[1, 2, 3].map((n) => attempt("worker", "reject-empty", n, "failed", "Failed: keeps caf")),
    attempt("debugger", "reject-empty", 1, "passed"),
  ],
  slices: [slice("normalize", { kind: "dependency", subject: "package.json: added deburr" })],
  checked: {
    commit: sha("normalize"),
    final: false,
    checks: [
      check("test", "npm test", {
        status: "tolerated",
        counts: { passed: 38, failed: 1 },
        problems: ["Failed: test/legacy.test.js > reads the old format"],
        flaky: ["test/cache.test.js > expires"],
      }),
    ],
  },
  ending: { outcome: "partial", reason: "Task `reject-empty` made no progress in three attempts." },
});

const QUESTION = {
  rule: "The issue says that `café` becomes `caf`, but a listed check demands `cafe`.",
  source: "test/accents.test.js",
  options: ["Drop accented letters, and change the check", "Transliterate them, as the check asks"],
  decision: "What should happen to accented letters?",
};

export const blocked = stateWith({
  tasks: [open(normalize, { status: "blocked", question: QUESTION }), open(rejectEmpty), open(cli)],
  attempts: [attempt("worker", "normalize", 1, "blocked")],
  ending: {
    outcome: "blocked",
    reason: "The issue and a check disagree.",
    question: QUESTION,
    awaits: "answer",
  },
});

export const error = stateWith({
  spent: { usd: 0, ms: 9000, msThisRound: 9000 },
  attempts: [attempt("planner", "", 1, "unspent")],
  ending: {
    outcome: "error",
    reason: "The provider refused the key. Check `api-key`.\n401 invalid x-api-key",
  },
});

export const noChange = stateWith({
  tasks: [open(normalize, { status: "reviewed", reason: "Its tests pass before any change." })],
  attempts: [1, 2].map((n) => attempt("tester", "normalize", n, "failed", "The tests pass.")),
  checked: { ...accepted.checked, commit: sha("base") },
  ending: { outcome: "no-change", reason: "The base already does what the issue asks." },
});

export const running = stateWith({
  head: sha("normalize"),
  tasks: [normalize, open(rejectEmpty), open(cli)],
  attempts: accepted.attempts.slice(0, 4),
});

const brainstorm = {
  restatement: "You want `slug(text)` to make URL slugs, with a command line.",
  turns: [
    { question: { decision: "Who uses it?", options: ["Only you", "Your team"] }, answer: "2" },
  ],
};

export const asking = stateWith({
  brainstorm,
  ending: {
    outcome: "blocked",
    reason: "Ralph has a question before it starts.",
    question: { decision: QUESTION.decision, options: ["Drop them", "Transliterate them"] },
    awaits: "answer",
  },
});

export const confirming = stateWith({
  brainstorm: {
    ...brainstorm,
    attempts: 4,
    turns: [...brainstorm.turns, { answer: "4 attempts" }],
  },
  brief: { ...accepted.brief, intent: "Make URL slugs.", scope: ["The function and its CLI"] },
  profile: { priority: "working", audience: "me" },
  terms: { ...TERMS, write: ["src/**", "test/**"], profile: { audience: "team" } },
  skills: ["node-cli"],
  tasks: [open(normalize), open(cli)],
  ending: { outcome: "blocked", reason: "The brief is ready.", awaits: "go" },
});

export const handedOver = stateWith({
  ...running,
  ending: { outcome: "paused", reason: "The job is near its time limit.", awaits: "next-job" },
});

export const STATES = { accepted, partial, blocked, error, noChange, running, asking, confirming };
