// Strikes each request and push of one full run in turn.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { expect } from "vitest";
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

/** Only a run can tell which requests a run makes. Gives those, and how it ended. */
export async function runWithoutFault() {
  const world = await startWorld();
  await world.label();
  const expected = outcomeOf(world);
  expect(expected).toMatchObject({ pulls: [{ draft: false }], comments: 1, checks: ["success"] });
  return { expected, targets: targetsIn(world.github.requests) };
}

/** Each case is a fault and the request that it strikes, and gets a run of its own. */
export async function expectSameOutcome(cases, expected) {
  await pLimit(availableParallelism()).map(cases, async ({ fault, target }) => {
    expect.soft(await runWith(fault, target), `${target} ${fault}`).toEqual(expected);
  });
}

/** Names each request by what it asks and how often that has been asked. */
function namer() {
  const counts = new Map();
  return ({ method, path, query }) => {
    const name = `${method} ${path.replace(/[0-9a-f]{40}|\d{6,}/g, "ID")} ${query.service ?? ""}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name.trim()} #${counts.get(name)}`;
  };
}

/** Every API request and every push. Of git's other exchanges, the first of each kind. */
function targetsIn(requests) {
  const nameOf = namer();
  return requests
    .map((request) => ({ name: nameOf(request), ...request }))
    .filter(({ name, kind, body }) => kind !== "git" || body?.updates || name.endsWith("#1"))
    .map(({ name }) => name);
}

async function runWith(fault, target) {
  const world = await startWorld();
  const event = world.github.label(1);
  const job = world.start(event);
  const nameOf = namer();
  let wasStruck = false;
  const stop = world.github.intercept((request) => {
    if (nameOf(request) !== target) return undefined;
    wasStruck = true;
    return FAULTS[fault](job);
  });
  const first = await job.done;
  stop();

  // Progress edits merge when they pile up, so a run may make fewer of them.
  if (!target.startsWith("PATCH")) expect.soft(wasStruck, target).toBe(true);
  if (fault === "kills the job") await world.run(event, { rerunOf: job });
  else expect.soft(first.outcome, `${target}\n${first.log}`).toBe("accepted");
  return outcomeOf(world);
}

function outcomeOf(world) {
  const { pulls, checkRuns } = world.github;
  return {
    pulls: pulls.map(({ draft, body }) => ({ draft, verdict: body.split("\n")[0] })),
    comments: world.said().length,
    status: world.said()[0]?.split("\n")[1],
    checks: checkRuns.map(({ conclusion }) => conclusion),
    subjects: world.hasBranch() && world.subjects(),
    tree: world.hasBranch() && world.git("rev-parse", "ralph/issue-1^{tree}"),
  };
}
