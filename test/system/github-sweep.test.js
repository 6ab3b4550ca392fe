// Strikes each request and push of one full run in turn. RALPH_SWEEP=all runs every case.
import fc from "fast-check";
import { expect, it } from "vitest";
import { startWorld } from "../support/world.js";

const SAMPLE = { seed: 7, numRuns: 3 };

const FAULTS = {
  fails: () => ({ status: 502, body: "Bad gateway" }),
  "loses its reply": () => "lose-reply",
  /** GitHub acts on the request, and the job never learns of it. */
  "kills the job": (job) => {
    job.child.kill("SIGKILL");
    return "lose-reply";
  },
};

// A sweep is one test, because only a run can tell how many requests a run makes.
it.each(Object.keys(FAULTS))(
  "ends the same when any one request %s",
  async (fault) => {
    const clean = await startWorld();
    await clean.label();
    const expected = outcomeOf(clean);
    expect(expected).toMatchObject({ pulls: [{ draft: false }], comments: 1, checks: ["success"] });

    for (const target of chosenFrom(targetsIn(clean.github.requests), fault)) {
      expect.soft(await runWith(fault, target), target).toEqual(expected);
    }
  },
  3_600_000,
);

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

function chosenFrom(targets, fault) {
  if (process.env.RALPH_SWEEP === "all") return targets;
  const seed = SAMPLE.seed + Object.keys(FAULTS).indexOf(fault);
  return fc.sample(fc.constantFrom(...targets), { ...SAMPLE, seed, unbiased: true });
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
