// Strikes each request and push of one story in turn.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { expect } from "vitest";
import { answer } from "../support/agent.js";
import { CONFLICTING, FIXERS, MERGER, PULL, startAccepted } from "../support/keep-green.js";
import { startWorld } from "../support/world.js";

export const FAULTS = {
  fails: () => ({ status: 502, body: "Bad gateway" }),
  "loses its reply": () => "lose-reply",
  /** GitHub acts on the request, and the job never learns of it. */
  "kills the job": (job) => {
    job.child.kill("SIGKILL");
    return "lose-reply";
  },
};

/** Saves, edits and polls for commands are alike in every story, so only the first strikes them. */
function isOfKeepingGreen({ name, kind, method, query, body }) {
  const isPoll = query.since || /events #(?!1$)/.test(name);
  if (kind !== "git") return method !== "PATCH" && !isPoll;
  return body?.updates?.some(({ ref, from, to }) => ref.startsWith("refs/heads/") && from !== to);
}

function afterAcceptance(agents, act, expected) {
  async function start() {
    const world = await startAccepted();
    world.script(agents);
    return { world, event: act(world) };
  }
  return { start, expected, isTarget: isOfKeepingGreen };
}

export const STORIES = {
  "a label": {
    async start() {
      const world = await startWorld();
      return { world, event: world.github.label(1) };
    },
    expected: { comments: 1, checks: ["success"] },
    isTarget: () => true,
  },
  "red CI": afterAcceptance(FIXERS, ({ github }) => github.runCi(PULL, { log: "It broke." }), {
    comments: 1,
    checks: ["success", "failure", "success"],
  }),
  "a conflict": afterAcceptance(
    MERGER,
    ({ github, push }) => {
      push("main", CONFLICTING);
      return github.branchPushed("main");
    },
    { comments: 1, checks: ["success", "success"] },
  ),
  "CI that stays red": afterAcceptance(
    { planner: answer({ tasks: [] }) },
    ({ github }) => github.setStatus(PULL),
    { comments: 2, checks: ["success"] },
  ),
};

/** Only a run can tell which requests a run makes. Gives those, and how it ended. */
export async function runWithoutFault(story) {
  const { world, event } = await story.start();
  const earlier = world.github.requests.length;
  await world.run(event);
  await world.runDispatched();
  const expected = outcomeOf(world);
  expect(expected).toMatchObject({ pulls: [{ draft: false }], ...story.expected });
  return { expected, targets: targetsIn(world.github.requests.slice(earlier), story) };
}

/** Each case is a fault and the request that it strikes, and gets a run of its own. */
export async function expectSameOutcome(story, cases, expected) {
  await pLimit(availableParallelism()).map(cases, async ({ fault, target }) => {
    expect.soft(await runWith(story, fault, target), `${target} ${fault}`).toEqual(expected);
  });
}

/** Names each request by what it asks and how often that has been asked. */
function namer() {
  const counts = new Map();
  return ({ method, path, query }) => {
    // How many polls come before another listing of comments depends on the clock.
    const detail = query.service ?? (query.since ? "since" : "");
    const name = `${method} ${path.replace(/[0-9a-f]{40}|\d{6,}/g, "ID")} ${detail}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name.trim()} #${counts.get(name)}`;
  };
}

/** Every API request and every push. Of git's other exchanges, the first of each kind. */
function targetsIn(requests, { isTarget }) {
  const nameOf = namer();
  return requests
    .map((request) => ({ name: nameOf(request), ...request }))
    .filter(({ name, kind, body }) => kind !== "git" || body?.updates || name.endsWith("#1"))
    .filter(isTarget)
    .map(({ name }) => name);
}

async function runWith(story, fault, target) {
  const { world, event: first } = await story.start();
  const nameOf = namer();
  let job;
  let struck;
  world.github.intercept((request) => {
    if (nameOf(request) !== target) return undefined;
    struck = job;
    return FAULTS[fault](job);
  });

  for (let event = first; event; event = world.github.dispatches.shift()) {
    job = world.start(event);
    const { code, log } = await job.done;
    if (fault === "kills the job" && job === struck) await world.run(event, { rerunOf: job });
    else expect.soft(code, `${target}\n${log}`).toBe(0);
  }
  // Progress edits merge when they pile up, so a run may make fewer of them.
  if (!target.startsWith("PATCH")) expect.soft(struck, target).toBeDefined();
  return outcomeOf(world);
}

function outcomeOf(world) {
  const { pulls, checkRuns } = world.github;
  return {
    pulls: pulls.map(({ draft, body }) => ({ draft, verdict: body.split("\n")[0] })),
    comments: world.said().length + (pulls.length > 0 ? world.said(PULL).length : 0),
    status: world.said()[0]?.split("\n")[1],
    checks: checkRuns.map(({ conclusion }) => conclusion),
    subjects: world.hasBranch() && world.subjects().map(withoutCommits),
    tree: world.hasBranch() && world.git("rev-parse", "ralph/issue-1^{tree}"),
  };
}

/** A merge's subject may name a commit, and those differ from run to run. */
const withoutCommits = (subject) => subject.replace(/\b[0-9a-f]{7,40}\b/g, "ID");
