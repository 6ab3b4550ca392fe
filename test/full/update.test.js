// `ralph run --update`
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { copyToTamperWith } from "../support/audit.js";
import { allowDownloads, commit } from "../support/machine.js";
import { startTeam } from "../support/team.js";
import { CASES, codeOf, startAccepted, TEST_FILE, testsOf } from "../support/update.js";

allowDownloads();

const TWO_TRIES = 'setup: ""\nbudget: { attempts: 2 }';
const roles = (run) => run.later().map(({ role }) => role);

function expectUntouched(run, result) {
  expect(result).toMatchObject({ outcome: "partial", code: 1, head: run.accepted });
  expect(run.tip()).toBe(run.accepted);
  expect(run.state().base.commit).toBe(run.git("rev-parse", `${run.accepted}^`));
}

describe("a clean merge", () => {
  it("calls no agent, and a second update finds nothing to do", async () => {
    const run = await startAccepted();
    run.moveBase({ "README.md": "Calc\n" });

    const first = await run.update();
    const second = await run.update();

    expect([first.outcome, second.outcome]).toEqual(["accepted", "accepted"]);
    expect(second.head).toBe(first.head);
    expect(run.file("README.md")).toBe("Calc");
    expect(roles(run)).toEqual([]);
    expect((await run.verify()).code).toBe(0);
  });

  const RENAMED = {
    "lib.js": "export const sum = (a, b) => a + b;\n",
    "test/lib.test.js": testsOf('test("sums", () => assert.equal(calc.sum(1, 2), 3));').replace(
      "calc.js",
      "lib.js",
    ),
  };
  const withLibrary = (config) =>
    startAccepted({
      config,
      files: { "lib.js": "export const plus = (a, b) => a + b;\n" },
      code: {
        "calc.js": codeOf(
          'import * as lib from "./lib.js";',
          "add",
          "export const double = (n) => lib.plus(n, n);",
        ),
      },
    });

  it("that breaks a task's test goes to the merger", async () => {
    const run = await withLibrary();
    run.moveBase(RENAMED);

    const result = await run.update("sed -i s/lib.plus/lib.sum/ calc.js\n");

    expect(result.outcome).toBe("accepted");
    expect(roles(run)).toEqual(["merger", "judge"]);
    expect(run.prompt("merger", run.later()[0].task, 1)).toContain("doubles");
    expect(result.report).toContain("The merger changed code");
    expect((await run.verify()).code).toBe(0);
  });

  it("never lands by weakening that test, and a retry goes on from the old base", async () => {
    const run = await withLibrary(TWO_TRIES);
    run.moveBase(RENAMED);

    const result = await run.update(write({ [TEST_FILE]: testsOf("add", 'test("doubles");') }));

    expectUntouched(run, result);
    expect(result.reason).toContain("only the tester may change test paths");
    expect(result.report).toContain("--update` to try again");
    expect((await run.verify()).code).toBe(0);
    expect(await run.run("--retry")).toMatchObject({ outcome: "accepted", head: run.accepted });
  });

  it("asks when the merger says that a test must change", async () => {
    const run = await withLibrary();
    run.moveBase(RENAMED);

    const result = await run.update(answer({ dispute: "double is gone for good" }));

    expect(result).toMatchObject({ outcome: "blocked", head: run.accepted });
    expect(result.report).toContain("double is gone for good");
    expect(roles(run)).toEqual(["merger"]);
    expect(await run.run("--retry")).toMatchObject({ outcome: "accepted", head: run.accepted });
  });

  it("follows a base that renamed an old test, broke one and added a failing one in the task's file", async () => {
    const zero = 'test("adds zero", () => assert.equal(calc.add(1, 0), 1));';
    const gap = "// One.\n// Two.\n// Three.";
    const run = await startAccepted({
      files: { [TEST_FILE]: testsOf("add", zero, gap) },
      tests: { [TEST_FILE]: testsOf("add", zero, gap, "double") },
    });
    run.moveBase({
      [TEST_FILE]: testsOf(
        CASES.add.replace("adds", "sums"),
        zero.replace("0), 1", "0), 2"),
        'test("is new", () => assert.fail());',
        gap,
      ),
    });

    const result = await run.update();

    expect(result.outcome, result.reason).toBe("accepted");
    expect(result.reason).toContain("failures that the base has too");
    expect(roles(run)).toEqual([]);
    const verified = await run.verify();
    expect(verified.code, verified.stdout).toBe(0);
  });

  it("does not excuse a task's check with no names because the new base fails it", async () => {
    const all = 'for test in test/*.sh; do sh -e "$test" || exit; done';
    const team = startTeam({
      files: { "test/old.sh": "true\n" },
      config: `checks: { test: '${all}' }\nbudget: { attempts: 1 }`,
      agent: {
        tester: write({ "test/a.sh": "grep -qx right a.txt\n" }) + answer({ check: all }),
        merger: "true\n",
      },
    });
    const { head } = await team.run();
    commit(team.folder, { "test/old.sh": "false\n" });

    expect(await team.run("--update")).toMatchObject({ outcome: "partial", head });
  });

  it("takes the base's new steering files for trusted", async () => {
    const scripts = (test) => `${JSON.stringify({ type: "module", scripts: { test } })}\n`;
    const run = await startAccepted({
      config: 'setup: ""\nchecks: { test: npm test }',
      files: { "package.json": scripts("node --test") },
    });
    run.moveBase({
      "package.json": scripts("MODE=new node --test"),
      "test/mode.test.js": testsOf('test("mode", () => assert.equal(process.env.MODE, "new"));'),
    });

    expect((await run.update()).outcome).toBe("accepted");
    expect(roles(run)).toEqual([]);
  });
});

describe("a conflict in a test file", () => {
  const named = (names, ...cases) =>
    testsOf(...cases)
      .replace("* as calc", `{ ${names} }`)
      .replaceAll("calc.", "")
      .replace("../js", "../calc.js");

  async function conflicting() {
    const run = await startAccepted({
      config: TWO_TRIES,
      files: { [TEST_FILE]: named("add", "add") },
      tests: { [TEST_FILE]: named("add, double", "add", "double") },
    });
    run.moveBase({
      "calc.js": codeOf("half", "add"),
      [TEST_FILE]: named("add, half", "half", "add"),
    });
    return run;
  }
  const BOTH = "add, double, half";

  it("is the merger's to resolve", async () => {
    const run = await conflicting();

    const result = await run.update(write({ [TEST_FILE]: named(BOTH, "half", "add", "double") }));

    expect(result.outcome, result.reason).toBe("accepted");
    expect(result.report).toContain(`**It rewrote tests** in \`${TEST_FILE}\``);
    expect(await run.verify()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("both sides' versions"),
    });
  });

  it.each([
    ["the task's", "doubles", ["half", "add", "export const double = 0;"], "add, half", "double"],
    ["the base's", "halves", ["export const half = 0;", "add", "double"], "add, double", "half"],
  ])("cannot be resolved by faking what %s test calls", async (_, title, code, names, faked) => {
    const run = await conflicting();
    const fake = `calc.js";\nconst ${faked} = (n) => n * ${faked === "half" ? 0.5 : 2};`;
    const faking = named(names, "half", "add", "double").replace('calc.js";', fake);

    const result = await run.update(write({ [TEST_FILE]: faking, "calc.js": codeOf(...code) }));

    expectUntouched(run, result);
    expect(result.reason).toContain("Fails as it was before the merge changed it");
    expect(result.reason).toContain(title);
  });

  it("cannot be resolved by emptying a test that does not conflict", async () => {
    const run = await conflicting();
    const emptied = named(BOTH, "half", "add", 'test("doubles", () => {});');

    const result = await run.update(write({ [TEST_FILE]: emptied }));

    expectUntouched(run, result);
    expect(result.reason).toContain("only the lines between the markers may change");
  });

  it("stays closed to the merger once Ralph has joined both sides", async () => {
    const run = await startAccepted({ config: TWO_TRIES });
    run.moveBase({ "calc.js": codeOf("add", "half"), [TEST_FILE]: testsOf("add", "half") });

    const result = await run.update(
      write({
        "calc.js": codeOf("add", "half", "double"),
        [TEST_FILE]: testsOf("add", "half", 'test("doubles", () => {});'),
      }),
    );

    expectUntouched(run, result);
    expect(result.reason).toContain("only the tester may change test paths");
  });

  it("is left to a person when both sides changed what one test expects", async () => {
    const sides = (value) => ({
      code: { "calc.js": codeOf("add", `export const defaults = ${value};`) },
      tests: {
        [TEST_FILE]: testsOf(`test("defaults", () => assert.deepEqual(calc.defaults, ${value}));`),
      },
    });
    const filesOf = ({ code, tests }) => ({ ...code, ...tests });
    const run = await startAccepted({ files: filesOf(sides("{}")), ...sides("{ fast: true }") });
    run.moveBase(filesOf(sides("{ secure: true }")));

    const result = await run.update();

    expectUntouched(run, result);
    expect(result.reason).toMatch(/Both sides changed what one test expects.*defaults/);
    expect(roles(run)).toEqual([]);
  });

  it("is found out by an audit when the resolution was faked afterwards", async () => {
    const run = await conflicting();
    await run.update(write({ [TEST_FILE]: named(BOTH, "half", "add", "double") }));
    const copy = copyToTamperWith(run.folder, "slug");
    copy.forge({
      [TEST_FILE]: named("add, double", "half", "add", "double").replace(
        'calc.js";',
        'calc.js";\nconst half = () => 2;',
      ),
      "calc.js": codeOf("export const half = 0;", "add", "double"),
    });

    const { code, stdout, stderr } = await copy.verify();
    expect(code).toBe(1);
    expect(stdout + stderr).toContain("halves");
  });
});

describe("an update", () => {
  const MOVED = { "calc.js": codeOf("add", "half") };

  it("never lands with conflict markers, even in a file that no check reads", async () => {
    const run = await startAccepted({
      config: TWO_TRIES,
      files: { "NOTES.md": "add\n" },
      code: { "calc.js": codeOf("add", "double"), "NOTES.md": "add, double\n" },
    });
    run.moveBase({ "NOTES.md": "add, half\n" });

    const result = await run.update("true\n");

    expectUntouched(run, result);
    expect(result.reason).toContain("Conflict markers are left");
  });

  it("shows the judge the side that the merger threw away", async () => {
    const run = await startAccepted({
      config: 'setup: ""\nbudget: { attempts: 1 }',
      files: { "NOTES.md": "add\n" },
      code: { "calc.js": codeOf("add", "double"), "NOTES.md": "add, double\n" },
    });
    run.moveBase({ "NOTES.md": "add, half\n" });
    const judge = answer({ verdict: "fail", feedback: "double is no longer listed" });

    const result = await run.update(write({ "NOTES.md": "add, half\n" }), { judge });

    expectUntouched(run, result);
    expect(run.prompt("judge", run.later()[0].task, 1)).toContain("\n-add, double\n");
  });

  it("leaves a conflict in a binary file to a person, at no cost", async () => {
    const run = await startAccepted({ files: { "logo.bin": "\0old" } });
    const pushed = run.push({ "logo.bin": "\0ours" });
    run.moveBase({ "logo.bin": "\0theirs" });

    const result = await run.update();

    expect(result).toMatchObject({ outcome: "partial", head: pushed });
    expect(result.reason).toContain("logo.bin conflicts, and no agent may resolve that");
    expect(roles(run)).toEqual([]);
  });

  it("refuses a base whose history was rewritten", async () => {
    const run = await startAccepted();
    run.git("commit", "--quiet", "--amend", "--message", "Start again");

    const result = await run.update();

    expectUntouched(run, result);
    expect(result.reason).toContain("rebase");
  });

  it("is given up when the new base cannot be set up", async () => {
    const run = await startAccepted({ config: "setup: sh setup.sh", files: { "setup.sh": "" } });
    run.moveBase({ "setup.sh": "exit 3\n" });

    const result = await run.update();

    expectUntouched(run, result);
    expect(result.reason).toContain("exited with code 3");
    expect((await run.run("--retry")).outcome).toBe("accepted");
  });

  it("does not undo a person's change to a lockfile alone", async () => {
    const run = await startAccepted({ files: { "Cargo.lock": "old\n" } });
    const pushed = run.push({ "Cargo.lock": "theirs\n" });
    run.moveBase({ "Cargo.lock": "the base's\n" });

    const result = await run.update();

    expect(result).toMatchObject({ outcome: "partial", head: pushed });
    expect(result.reason).toContain(`would undo ${pushed.slice(0, 7)}`);
  });

  it("keeps the merger's work through an error, and goes on at the next run", async () => {
    const run = await startAccepted();
    run.moveBase(MOVED);
    const resolving = write({ "calc.js": codeOf("add", "half", "double") });

    expect((await run.update(resolving, { judge: "exit 7\n" })).outcome).toBe("error");
    expect(run.tip()).toBe(run.accepted);
    run.script({});

    expect((await run.run()).outcome).toBe("accepted");
    expect(roles(run)).toEqual(["merger", "judge", "judge"]);
    expect(run.file("calc.js")).toContain("half");
  });

  it("keeps what a person pushed, and a later slice and update build on it", async () => {
    const run = await startAccepted();
    const pushed = run.push({ "NOTES.md": "Mine\n" });
    run.moveBase({ "README.md": "One\n" });
    await run.update();
    run.script({
      planner: answer({ tasks: [{ id: "half", title: "Add half()" }] }),
      tester:
        write({ [TEST_FILE]: testsOf("add", "double", "half") }) +
        answer({ check: `node --test ${TEST_FILE}` }),
      worker: write({ "calc.js": codeOf("add", "double", "half") }),
    });
    await run.run("--guidance", "Add half() too");
    run.moveBase({ "README.md": "Two\n" });

    const result = await run.update();

    expect(result.outcome, result.reason).toBe("accepted");
    expect(run.state().adopted).toEqual([pushed]);
    expect(result.tasks.map(({ status }) => status)).toEqual(["verified", "verified"]);
    const verified = await run.verify();
    expect(verified.code, verified.stdout).toBe(0);
  });

  it("makes the lockfile anew", async () => {
    const manifest = (dependencies) =>
      `${JSON.stringify({ name: "calc", type: "module", dependencies }, null, 2)}\n`;
    const lock = { name: "calc", lockfileVersion: 3, packages: { "": { name: "calc" } } };
    const run = await startAccepted({
      config: "setup: npm ci",
      files: {
        ".gitignore": "node_modules\n",
        "package.json": manifest({}),
        "package-lock.json": JSON.stringify(lock),
      },
      code: { "calc.js": codeOf("add", "double"), "package.json": manifest({ ms: "2.1.3" }) },
    });
    const local = { "": { name: "calc", dependencies: { tiny: "file:tiny" } } };
    const linked = { "node_modules/tiny": { resolved: "tiny", link: true }, tiny: {} };
    run.moveBase({
      "tiny/package.json": "{}\n",
      "package.json": manifest({ tiny: "file:tiny" }),
      "package-lock.json": JSON.stringify({ ...lock, packages: { ...local, ...linked } }),
    });

    const result = await run.update([
      write({ "package.json": manifest({ tiny: "file:tiny" }) }),
      write({ "package.json": manifest({ ms: "2.1.3", tiny: "file:tiny" }) }),
    ]);

    expect(run.later()[0].summary).toContain('undoes what one side did to the package "ms"');
    expect(result.outcome, result.reason).toBe("accepted");
    expect(Object.keys(JSON.parse(run.file("package-lock.json")).packages)).toEqual(
      expect.arrayContaining(["node_modules/ms", "node_modules/tiny"]),
    );
    expect(result.report).toContain("Made anew: `package-lock.json`");
    expect(run.prompt("merger", run.later()[0].task, 1)).toContain("conflict:\npackage.json\n</");
  });

  it("is refused before there is a branch", async () => {
    const result = await startTeam().run("--update");

    expect(result.reason).toContain("There is no branch to update yet");
    expect(result.code).not.toBe(0);
  });
});
