// What a change leaves out or leaves behind is refused, or named in the report.
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { commit } from "../support/machine.js";
import {
  ADDS,
  BROKEN,
  FIXED,
  manifest,
  nodeTests,
  projectOn,
  UNTESTED,
  varied,
} from "../system/gauntlet/grounds.js";

const SUM = "test/sum.test.js";
const CHECK = { check: `node --test ${SUM}` };
const LIST = 'module.exports = ["csv", "xml"];\n';
const FIX = write({ "add.js": FIXED });
const tester = (files, more) =>
  write({ [SUM]: nodeTests(ADDS), ...files }) + answer({ ...CHECK, ...more });

const verify = async (project) => (await project.ralph(["verify", "ralph/slug"]).done).stdout;

describe("old tests that vanish", () => {
  const listed = (path) =>
    nodeTests(`for (const name of require("${path}")) test("has " + name, () => {});`);
  const OLD = { "test/old.test.js": listed("./names.json"), "test/names.json": '["xml", "csv"]' };

  it("are retired by an edit to their fixture, and named", async () => {
    const agent = { tester: tester({ "test/names.json": '["csv"]' }), worker: FIX };
    const project = projectOn(varied(UNTESTED, { files: OLD }), agent);

    expect((await project.run()).outcome).toBe("accepted");
    expect(await project.report()).toMatch(/no longer run.*has xml/);
  });

  it("are not retired by an edit that only silences them", async () => {
    const files = { "test/old.test.js": listed("./names.cjs"), "test/names.cjs": LIST };
    const silenced = { "test/names.cjs": `${LIST}module.exports.pop();\n` };
    const project = projectOn(varied(UNTESTED, { files }), {
      tester: tester(silenced),
      worker: FIX,
    });

    expect((await project.run()).outcome).toBe("failed");
    expect(project.state().tasks[0].reason).toMatch(/Not seen passing.*has xml/);
  });

  it("are not silenced by a forgotten `.only`", async () => {
    const focused = { [SUM]: nodeTests(ADDS.replace("test(", "test.only(")) };
    const project = projectOn(UNTESTED, { tester: tester(focused), worker: FIX });

    expect((await project.run()).outcome).toBe("failed");
    expect(project.state().tasks[0].reason).toContain("would silence other tests");
  });

  const TABLE = { files: { "test/old.test.js": listed("../names.cjs"), "names.cjs": LIST } };
  const SHORTER = { "names.cjs": 'module.exports = ["csv"];\n' };
  const DISPUTE = answer({ dispute: "There is no xml any more." });
  const RELEASE = answer({ retire: ["has xml"] });

  it.each([
    ["has xml", "accepted", /tester agreed: test\/old.test.js > has xml.*reproduces/s],
    ["has csv", "failed", /^$/],
    ["adds", "failed", /^$/],
  ])("with the code: the tester lets go of %j, and the run is %s", async (name, outcome, said) => {
    const project = projectOn(varied(UNTESTED, TABLE), {
      tester: [tester(), answer({ retire: [name] })],
      worker: FIX + write(SHORTER) + DISPUTE,
    });

    expect((await project.run()).outcome).toBe(outcome);
    expect(await verify(project)).toMatch(said);
  });

  it("stay let go after a rebase", async () => {
    const agent = { tester: [tester(), RELEASE], worker: FIX + write(SHORTER) + DISPUTE };
    const project = projectOn(varied(UNTESTED, TABLE), agent);
    await project.run();
    commit(project.folder, { "NEWS.md": "News\n" });
    project.git("rebase", "--quiet", "main", "ralph/slug");
    project.git("checkout", "--quiet", "main");

    expect(await project.run("--retry")).toMatchObject({ outcome: "accepted", tasks: [{}] });
  });

  it("with a person's code can be let go in a repair", async () => {
    const project = projectOn(varied(UNTESTED, TABLE), { tester: tester(), worker: FIX });
    await project.run();
    project.push(SHORTER);
    project.script({ tester: RELEASE, worker: DISPUTE });

    expect((await project.run("--retry")).outcome).toBe("accepted");
    expect(await verify(project)).toMatch(/tester agreed.*has xml.*reproduces/s);
  });
});

it("lands a task that asks only for tests, with no worker", async () => {
  const ground = varied(UNTESTED, { files: { "add.js": FIXED } });
  const project = projectOn(ground, { tester: tester({}, { tests_only: true }) });

  expect(await project.run()).toMatchObject({
    outcome: "accepted",
    tasks: [{ status: "reviewed", attempts: 0 }],
  });
  expect(project.file(SUM)).toContain(ADDS);
  expect(await verify(project)).toContain("reproduces");
});

it.each(["true", CHECK.check])("refuses such tests if `%s` runs none of them", async (check) => {
  const skipped = { [SUM]: nodeTests(ADDS.replace("test(", "test.skip(")) };
  const project = projectOn(UNTESTED, { tester: tester(skipped, { check, tests_only: true }) });

  expect((await project.run()).outcome).toBe("failed");
  expect(project.state().tasks[0].reason).toContain("must run a test that you wrote");
});

it("does not take a tester's files for the work of an untestable task", async () => {
  const writes = write({ "test/note.txt": "" }) + answer({ untestable: "A refactor" });
  const project = projectOn(UNTESTED, { tester: writes, worker: "echo Done" });

  expect((await project.run()).outcome).toBe("failed");
});

it("names ignored files, skipped tests and new binaries", async () => {
  const files = { ".gitignore": "lib/\ndist/\n" };
  const skipping = { [SUM]: nodeTests(ADDS, 'test("divides", { skip: true }, () => {});') };
  const strays = write({ "src/lib/help.js": "1\n", "src/cli.js": "1\n", "dist/a.js": "1\n" });
  const project = projectOn(varied(UNTESTED, { files, config: { budget: { attempts: 2 } } }), {
    tester: tester(skipping),
    worker: [strays, `${FIX}${strays}printf 'a\\0' > program`],
  });

  await project.run();

  expect(project.prompt("worker", "add", 2)).toContain("not kept: src/lib/\n");
  const report = await project.report();
  expect(report).toMatch(/Binary file added.*program/);
  expect(report).toMatch(/Not kept.*src\/lib\//);
  expect(report).toMatch(/Skipped.*divides/);
});

it("does not say that the checks passed when none did", async () => {
  const ground = varied(UNTESTED, { check: "exit 1" });
  const project = projectOn(ground, { tester: answer({ untestable: "Prose" }), worker: FIX });

  await project.run();

  expect(await project.report()).toMatch(
    /^## 🟡 Partial: .*\n\nNothing guards against regressions/,
  );
});

it.each([{}, { prepare: "npm run build" }])(
  "tests the candidate's build, with no config and the scripts %j",
  async (more) => {
    const built = (test) => nodeTests(test).replace("../add.js", "../dist/add.js");
    const scripts = { build: "mkdir -p dist && cp add.js dist", test: "node --test", ...more };
    const files = {
      ".gitignore": "dist\n",
      ".npmrc": "audit=false\n",
      "package.json": manifest({ scripts }),
      "add.js": BROKEN,
      "test/add.test.js": built('test("keeps zero", () => assert.equal(add(0, 0), 0));'),
    };
    const config = { setup: undefined, checks: undefined, budget: { attempts: 2 } };
    const project = projectOn(varied(UNTESTED, { files, config }), {
      tester: tester({ [SUM]: built(ADDS) }, { check: `npm run build && ${CHECK.check}` }),
      worker: [write({ "add.js": "exports.add = () => 3;\n" }), FIX],
    });

    expect((await project.run()).tasks).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
    expect(project.prompt("worker", "add", 2)).toMatch(/Failed: .*keeps zero/);
  },
);
