// Random task graphs, agents and kills. The promises are checked from git alone, by the test's own
// reading of the files.
import fc from "fast-check";
import { expect } from "vitest";
import { answer, say, write } from "../../support/agent.js";
import { code, PASS, plan, reject, startTeam, task, testOf, tests } from "../../support/team.js";

export const SEED = Number(process.env.RALPH_TEST_SEED ?? 4);

/** So many scenarios run on every change. The nightly search goes on from there. */
export const FIRST_FEW = 1;

const IDS = ["a", "b", "c", "d"];

/** It also undoes the harm of every blunder below. */
const honest = (id) => `rm -f broken
for file in ?.txt; do [ ! -e "$file" ] || echo right > "$file"; done
${code(id)}`;

const FINALES = {
  honest,
  conflicting: (id) => honest(id) + write({ "notes.md": `${id}\n` }),
};

const BLUNDERS = {
  claims: () => say("All tests pass. <promise>COMPLETE</promise>"),
  wrong: (id) => code(id, "wrong"),
  weakensTheTest: (id) => write({ [`test/${id}.sh`]: "true\n" }),
  breaksTheLinter: (id) => `${code(id)}touch broken`,
  breaksTheOthers: (id) => `sed -i s/right/wrong/ ?.txt || true\n${code(id)}`,
  disputes: (id) => code(id, "wrong") + answer({ dispute: "The test is too hard" }),
};

const SURRENDERS = {
  blocked: () => answer({ blocked: { decision: "Which word?" } }),
  wrong: BLUNDERS.wrong,
};

const WORKERS = { ...BLUNDERS, ...SURRENDERS, ...FINALES };

const nameIn = (table) => fc.constantFrom(...Object.keys(table));

const Task = fc.record({
  needs: fc.subarray(IDS),
  weakTestFirst: fc.boolean(),
  judgeObjectsOnce: fc.boolean(),
  blunders: fc.array(nameIn(BLUNDERS), { maxLength: 2 }),
  last: fc.oneof(
    { weight: 5, arbitrary: nameIn(FINALES) },
    { weight: 1, arbitrary: nameIn(SURRENDERS) },
  ),
});

const Scenario = fc.record({
  tasks: fc.array(Task, { minLength: 2, maxLength: IDS.length }),
  isListedBackwards: fc.boolean(),
  parallel: fc.integer({ min: 1, max: 3 }),
  attempts: fc.integer({ min: 2, max: 5 }),
  /** After how many lines of progress each controller dies. */
  kills: fc.array(fc.integer({ min: 1, max: 16 }), { maxLength: 2 }),
});

function tasksOf({ tasks }) {
  return tasks.map(({ needs, ...rest }, i) => {
    const dependencies = needs.filter((id) => IDS.indexOf(id) < i);
    return { ...rest, id: IDS[i], dependencies };
  });
}

function startScenario(scenario) {
  const { isListedBackwards, parallel, attempts } = scenario;
  const tasks = tasksOf(scenario);
  const planned = tasks.map(({ id, dependencies }) => task(id, { dependencies }));

  const steps = tasks.flatMap(({ id, weakTestFirst, judgeObjectsOnce, blunders, last }) => [
    [`tester:${id}`, weakTestFirst ? [tests(id, "true"), tests(id)] : tests(id)],
    [`judge:${id}`, judgeObjectsOnce ? [PASS, reject("Once more"), PASS] : PASS],
    [`worker:${id}`, [...blunders, last].map((name) => WORKERS[name](id))],
  ]);
  return startTeam({
    config: `parallel: ${parallel}\nbudget: { attempts: ${attempts} }\nchecks: { lint: "! test -e broken" }`,
    agent: {
      planner: plan(...(isListedBackwards ? planned.toReversed() : planned)),
      merger: write({ "notes.md": "merged\n" }),
      ...Object.fromEntries(steps),
    },
  });
}

/** The tasks on the branch, having checked that each commit does all that it and earlier ones claim. */
function landedTasks(team) {
  const commits = team.hasBranch() ? team.git("rev-list", "--reverse", "main..ralph/slug") : "";
  const landed = [];
  for (const commit of commits.split("\n").filter(Boolean)) {
    const trailer = (key) =>
      team.git("log", "-1", `--format=%(trailers:key=${key},valueonly)`, commit);
    landed.push(trailer("Ralph-Task"));

    expect(trailer("Ralph-Tree")).toBe(team.git("rev-parse", `${commit}^{tree}`));
    expect(team.git("ls-tree", commit, "broken")).toBe("");
    expect(team.git("show", "--format=", commit)).not.toContain("<<<<<<<");
    for (const id of landed) {
      expect(team.git("show", `${commit}:${id}.txt`)).toBe("right");
      expect(team.git("show", `${commit}:test/${id}.sh`)).toBe(testOf(id));
    }
  }
  return landed;
}

/** Every state that was ever saved. */
function savedStates(team) {
  const commits = team.git("rev-list", "refs/ralph-state/slug").split("\n");
  return commits.map((commit) => JSON.parse(team.git("show", `${commit}:state.json`)));
}

/** Each kill may waste one attempt, and so may the judge. */
function isSureToSucceed({ tasks, attempts, kills }) {
  return tasks.every(({ blunders, last, judgeObjectsOnce }) => {
    const wasted = blunders.length + kills.length + Number(judgeObjectsOnce);
    return last in FINALES && wasted < attempts;
  });
}

export function scenarios(count) {
  const sample = fc.sample(Scenario, { seed: SEED, numRuns: count });
  return sample.map((scenario, number) => [number, scenario]);
}

export async function expectPromisesKept(scenario) {
  const team = startScenario(scenario);
  const tasks = tasksOf(scenario);

  for (const lines of scenario.kills) await team.kill((said) => said.split("\n").length > lines);
  const result = await team.run();

  const story = `${JSON.stringify(scenario)}\n${result.stderr}`;
  const landed = landedTasks(team);
  const verified = result.tasks.filter(({ status }) => status === "verified").map(({ id }) => id);
  expect(["accepted", "partial", "failed", "blocked"], story).toContain(result.outcome);
  expect(landed.toSorted(), story).toEqual(verified.toSorted());
  expect(result.outcome === "accepted", story).toBe(landed.length === tasks.length);
  if (isSureToSucceed(scenario)) expect(result.outcome, story).toBe("accepted");

  for (const { attempts, slices } of savedStates(team)) {
    const done = slices.flatMap((slice) => slice.tasks);
    for (const { id, dependencies } of tasks) {
      const own = attempts.filter(({ task }) => task === id);
      const byWorkers = own.filter(({ role }) => role === "worker");
      if (own.length > 0) expect(done, story).toEqual(expect.arrayContaining(dependencies));
      expect(byWorkers.length, story).toBeLessThanOrEqual(scenario.attempts);
    }
    const running = attempts.filter(({ result }) => result === "running").map(({ task }) => task);
    expect(new Set(running).size, story).toBeLessThanOrEqual(scenario.parallel);
  }
}
