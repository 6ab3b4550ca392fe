import { expect, it } from "vitest";
import { commitFiles } from "../../src/git/fast-import.ts";
import { STRICT } from "../../src/verify/expectation.ts";
import { startMap } from "../../src/verify/proof/map.ts";
import { answer, say, write } from "../support/agent.js";
import {
  adds,
  agesProject,
  agesRepository,
  agesScript,
  agesTest,
  FIRST_TESTS,
  SOURCE,
  WEAK,
} from "../support/ages.js";
import { openInProcess } from "../support/in-process.js";
import { run } from "../system/agent-clis.js";

const NEW = "test/boundary.test.js";
const OLD = "test/adult.test.js";
const AT_THE_BOUNDARY = [
  [18, true],
  [17, false],
];
const GOOD = { [NEW]: agesTest(...AT_THE_BOUNDARY) };
const HANGS = "sleep 600\n";

function expectUntouched(project, result) {
  expect(result, result.stderr).toMatchObject({
    outcome: "accepted",
    calls: 4,
    tasks: [{ id: "adult", status: "verified", attempts: 1 }],
    proof: [{ mutants: { tried: 2, survived: 2 } }],
  });
  expect(project.subjects()).toEqual(["Tell adults"]);
  expect(project.state().warnings).toEqual([]);
  expect(result.report).toContain("+ return age > 18;");
}

it.each([
  ["fails", "exit 3\n", "No tests were added"],
  ["answers junk", say("```json\n{oops\n```"), "added no test"],
  ["repeats its earlier answer", FIRST_TESTS, "added no test"],
  ["is blocked", answer({ blocked: { decision: "Is 18 adult?" } }), "needs a person"],
  ["names no check", write(GOOD), 'no "check"'],
  ["writes a failing test", adds({ [NEW]: agesTest([18, false]) }), "do not pass"],
  ["catches nothing", adds({ [NEW]: agesTest([40, true]) }), "catch no surviving"],
  ["changes the code", adds({ ...GOOD, "ages.js": `${SOURCE}\n` }), "not allowed"],
  ["replaces a test", adds({ [OLD]: agesTest(WEAK[0], ...AT_THE_BOUNDARY) }), "more than add"],
  ["deletes a test", adds({ ...GOOD, "test/child.test.js": null }), "more than add"],
  ["breaks the suite", adds({ ...GOOD, "test/x.test.js": agesTest([2, true]) }), "a check fails"],
  [
    "catches them only with its command",
    write({ [NEW]: agesTest([40, true]) }) + answer({ check: "grep -q '>= 18' ages.js" }),
    "catch no surviving",
  ],
])("keeps the head and the outcome when the tester %s", async (_, second, why) => {
  const project = agesProject(second);

  expectUntouched(project, await project.run());
  expect(project.state().attempts.at(-1).summary).toContain(why);
});

it("keeps them when the tester runs out of time", async () => {
  const project = agesProject(HANGS, { config: { budget: { "agent-timeout": "5s" } } });

  expectUntouched(project, await project.run());
});

it("keeps them when the provider is down for that call", async () => {
  const { result, project, requests } = await run("claude", {
    ...agesRepository({ config: { budget: { "proof-time": "45s" } } }),
    script: agesScript(adds(GOOD)),
    fault: ({ prompt }) => prompt.includes("<mutants>") && 429,
  });

  expect(requests.at(-1)).toMatchObject({ role: "tester", status: 429 });
  expect(result).toMatchObject({ outcome: "accepted", proof: [{ mutants: { survived: 2 } }] });
  expect(project.subjects()).toEqual(["Tell adults"]);
});

it("does not ask when the run's time is spent", async () => {
  const project = agesProject("", { config: { budget: { time: "40s" } } });
  const script = agesScript(adds(GOOD));
  project.script({ ...script, worker: script.worker + HANGS });

  expect(await project.run()).toMatchObject({
    outcome: "accepted",
    calls: 3,
    proof: [{ mutants: { survived: 2 } }],
  });
});

async function startAndWaitForTester(project) {
  const started = project.start();
  const isSaved = () => started.output.stderr.includes("tester 2") && project.state().mutantTests;
  await expect.poll(isSaved, { timeout: 150_000 }).toBeTruthy();
  return started;
}

it("keeps them when the run is interrupted", async () => {
  const project = agesProject(HANGS);

  const { child, done } = await startAndWaitForTester(project);
  child.kill("SIGINT");

  expectUntouched(project, JSON.parse((await done).stdout));
});

it("does not ask again after a kill", async () => {
  const project = agesProject(HANGS);

  const { child, done } = await startAndWaitForTester(project);
  child.kill("SIGKILL");
  await done;

  expectUntouched(project, await project.run());
});

it("follows a person who pushes while the tester works", async () => {
  const project = agesProject(`sleep 8\n${adds(GOOD)}`);

  const { done } = await startAndWaitForTester(project);
  const head = project.push({ "NOTES.md": "Mine.\n" });

  expect(JSON.parse((await done).stdout)).toMatchObject({ outcome: "accepted", head, calls: 4 });
});

it("calls no tester when every mutant is caught, though one hangs", async () => {
  const source = SOURCE.replace("  return", "  while (age === null) {}\n  return");
  const first = adds({ [OLD]: agesTest(...WEAK, ...AT_THE_BOUNDARY) });
  const project = agesProject("exit 3\n", { first, source });

  const result = await project.run();

  expect(result, result.stderr).toMatchObject({
    outcome: "accepted",
    calls: 3,
    proof: [{ mutants: { tried: 3, survived: 0 } }],
  });
  expect(result.report).not.toContain("mutant");
});

it("takes tests at the end of the task's own file, and maps what they pin", async () => {
  const source = `${SOURCE}\nexport const VOTING_AGE = 16;\n`;
  const votes = 'test("votes", async () => assert.ok((await import("../ages.js")).VOTING_AGE));\n';
  const project = agesProject(adds({ [OLD]: agesTest(...WEAK, ...AT_THE_BOUNDARY) + votes }), {
    source,
  });

  const result = await project.run();

  expect(result.proof, result.stderr).toMatchObject([
    { start: 2, mutants: { tried: 2, survived: 0 } },
    { start: 5, status: "pinned", test: `${OLD} > votes` },
  ]);
  expect(result.report).not.toContain("Read these first");
  const audit = await project.ralph(["verify", "ralph/slug"]).done;
  expect(audit.code, audit.stdout + audit.stderr).toBe(0);
});

it("runs the suite for no mutant, and leaves alone a change that only the suite needs", async () => {
  const other = 'import { LIMIT } from "../ages.js";\nif (!LIMIT) throw new Error();\n';
  const source = `${SOURCE}\nexport const LIMIT = 5;\n`;
  const project = agesProject(answer({}), { source, files: { "test/limit.test.js": other } });

  const { proof, stderr } = await project.run();

  expect(proof, stderr).toMatchObject([
    { mutants: { tried: 2, survived: 2 } },
    { status: "needed", mutants: { tried: 0, survived: 0 } },
  ]);
  const inTheMap = stderr.slice(stderr.indexOf("Undoing 2 changes"));
  expect(inTheMap.match(/Running `test`/g).length).toBeLessThanOrEqual(2);
});

it("uses the repository's tests for a change that has no task", async () => {
  const checks = { test: "sh test.sh", lint: "grep -q '>= 18' ages.js" };
  const test = `node -e 'import("./ages.js").then((m) => process.exit(m.isAdult(18) ? 0 : 1))'\n`;
  const files = { ...agesRepository({}).files, "test.sh": test };
  const { project, base } = await openInProcess(files, { checks });
  const edit = { parent: base, message: "Fix", files: new Map([["ages.js", SOURCE]]) };
  const head = await commitFiles(project.repo, edit);
  const required = project.checks.map((check) => ({ ...check, expectation: STRICT }));
  const view = { tree: await project.repo.treeOf(head), parent: head };
  const records = (await project.verifier.verify(view, required)).results.map(
    ({ record }) => record,
  );

  const map = await startMap(project, { base, head, required, records, flaky: [], fresh: false });
  await map.fill();

  expect(map.hunks).toMatchObject([
    { mutants: { tried: 2, survived: 1 }, survivors: [{ after: "return age >= 17;" }] },
  ]);
});
