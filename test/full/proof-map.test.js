import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { git } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, honestTeam, listing, TESTS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const FIX = CODE.normalize["slug.js"];
const UNTESTED = "\nexport function shout(text) {\n  return text.toUpperCase();\n}\n";

const HELD_OUT = `import { test } from "node:test";
import * as slug from "../slug.js";
test("a secret name", () => slug.shout("a"));
`;

/** The issue lists one task whose test is there already, and the worker writes these files. */
function projectThatWrites(written, { config = "", files } = {}) {
  return startProject({
    files: { ...FILES, "test/normalize.test.js": TESTS.normalize, ...files },
    config: `judge: false\n${config}`,
    issue: listing({ id: "normalize", check: "node --test test/normalize.test.js" }),
    agent: { worker: write(written) },
  });
}

it("tells what a test pins from what is only needed, and from what nothing notices", async () => {
  const project = projectThatWrites({
    "slug.js": `// Words only.\n\nexport { words } from "./words.js";\n\n${FIX}${UNTESTED}`,
    "words.js": "export const words = 1;\n",
    "README.md": "# slug\n",
  });

  const { outcome, proof, report } = await project.run();

  expect(outcome).toBe("accepted");
  expect(proof).toMatchObject([
    { path: "slug.js", start: 3, end: 3, status: "unproven", test: null },
    {
      path: "slug.js",
      start: 6,
      end: 6,
      status: "pinned",
      test: "test/normalize.test.js > joins words",
    },
    { path: "slug.js", start: 9, end: 11, status: "unproven", test: null },
    { path: "words.js", start: 1, end: 1, status: "needed", test: null },
  ]);
  expect(report).toContain(
    "1 of 4 changes is pinned by a test (1 needed to build or load, 2 unproven).",
  );
  expect(report).toMatch(/Read these first[^#]*`slug\.js:9-11`/);
});

it("takes a check that names no tests as the test, and keeps a hidden test's name secret", async () => {
  const project = projectThatWrites(
    { "slug.js": FIX + UNTESTED, version: "2\n", style: "tidy\n" },
    {
      files: { "holdout/shout.js": HELD_OUT },
      config: `paths: { hidden: [holdout] }
checks:
  smoke-test: grep -q 2 version
  lint: grep -q tidy style
  held-out: { run: node --test holdout/shout.js, hidden: true }`,
    },
  );

  const { proof } = await project.run();

  expect(proof.slice(1)).toMatchObject([
    { path: "slug.js", status: "pinned", test: "held-out (hidden)" },
    { path: "style", status: "needed" },
    { path: "version", status: "pinned", test: "grep -q 2 version" },
  ]);
  expect(project.stored("state.json")).not.toContain("a secret name");
});

// It hangs only on a tree that has the fix and lacks the note, which only the map makes.
const HANGS_IN_THE_MAP = "checks:\n  wait: grep -q throw slug.js || grep -q . note || sleep 600\n";

it("says what it did not reach in its time, and the run is accepted all the same", async () => {
  const config = `${HANGS_IN_THE_MAP}budget: { proof-time: 1s }`;
  const project = projectThatWrites({ note: "x\n", "slug.js": FIX }, { config });

  const { outcome, proof, report } = await project.run();

  expect(outcome).toBe("accepted");
  expect(proof.map(({ status }) => status)).toEqual(["unchecked", "unchecked"]);
  expect(report).toContain("**The proof map did not reach** 2 changes.");
});

it("ends a check that hangs without a change, and calls that change needed", async () => {
  const config = HANGS_IN_THE_MAP.replace(/wait: (.*)/, "wait: { run: $1, timeout: 10s }");
  const project = projectThatWrites({ note: "x\n", "slug.js": FIX }, { config });

  expect((await project.run()).proof.map(({ status }) => status)).toEqual(["needed", "pinned"]);
});

it("keeps the outcome when it is interrupted", async () => {
  const project = projectThatWrites({ note: "x\n", "slug.js": FIX }, { config: HANGS_IN_THE_MAP });

  const { child, output, done } = project.start();
  await expect.poll(() => output.stderr, { timeout: 150_000 }).toContain("Undoing 2 changes");
  child.kill("SIGINT");

  const { outcome, proof } = JSON.parse((await done).stdout);
  expect(outcome).toBe("accepted");
  expect(proof[0].status).toBe("unchecked");
});

it("is off with a time of 0s", async () => {
  const project = projectThatWrites({ "slug.js": FIX }, { config: "budget: { proof-time: 0s }" });

  expect(await project.run()).toMatchObject({ outcome: "accepted", proof: [] });
});

it("annotates the unproven lines on GitHub, and leaves out what came with the base", async () => {
  const agent = {
    ...honestTeam("normalize"),
    "worker:normalize": write({ "slug.js": FIX + UNTESTED }),
  };
  const world = await startWorld({ agent });
  await world.label();
  world.push("main", { "other.js": "export const other = 1;\n" });
  const head = world.workOn("ralph/issue-1", (folder) => git(folder, "merge", "origin/main"));

  expect(await world.comment("/ralph retry")).toMatchObject({ outcome: "accepted" });

  expect(world.state().proofMap.hunks.map(({ path }) => path)).toEqual(["slug.js", "slug.js"]);
  const { output } = world.github.checkRuns.find(({ head_sha }) => head_sha === head);
  expect(output.annotations).toMatchObject([{ path: "slug.js", start_line: 5, end_line: 7 }]);
});
