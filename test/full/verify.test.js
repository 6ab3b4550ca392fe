// `ralph verify` on runs that did not take the straight path.
import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { copyToTamperWith, inNewClone, verifyInNewClone } from "../support/audit.js";
import { commit, git, SANDBOX, scratch, writeFiles } from "../support/machine.js";
import { startProject } from "../support/project.js";
import {
  CODE,
  FILES,
  honestTeam,
  listing,
  TASKS,
  TESTS,
  testFile,
  WRONG,
} from "../support/slug.js";
import { startWorld } from "../support/world.js";

const NO_MAP = "budget: { proof-time: 0s, attempts: 2 }\n";
const start = ({ config = "", ...rest }) => startProject({ config: NO_MAP + config, ...rest });

async function reproduced(origin, branch = "ralph/slug", ...flags) {
  const { code, stdout, stderr } = await verifyInNewClone(origin, branch, ...flags);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

it("accepts a person's commit only once Ralph has adopted it, and its repair too", async () => {
  const agent = { ...honestTeam("normalize"), worker: write(CODE.normalize) };
  const project = start({ agent });
  await project.run();
  const pushed = project.push({ "slug.js": FILES["slug.js"] }).slice(0, 7);

  const early = await project.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;
  expect(early).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${pushed} has no evidence`),
  });

  expect((await project.run("--retry")).outcome).toBe("accepted");
  const said = await reproduced(project.folder, "origin/ralph/slug");
  expect(said).toContain(`note  ${pushed} is not Ralph's`);
  expect(said).toMatch(/repair\S*: `npm test` fails on \w+ and passes here/);
});

it("says when the remote's branch is not the one that it verified", async () => {
  const project = start({ agent: honestTeam("normalize") });
  const { head } = await project.run();
  project.push({ "extra.js": "export const extra = 1;\n" });
  const clone = scratch();
  git(clone, "clone", "--quiet", project.folder, ".");
  git(clone, "branch", "ralph/slug", head);

  const args = ["verify", "ralph/slug", "--sandbox", SANDBOX];
  const { stdout } = await project.ralph(args, { cwd: clone }).done;

  expect(stdout).toMatch(/origin\/ralph\/slug differs.*reproduces/s);
});

it("follows guidance that replaced the tests of an earlier slice", async () => {
  const project = start({ agent: honestTeam("normalize") });
  await project.run();
  const path = "test/normalize.test.js";
  const joined = testFile('test("uses underscores", () => assert.equal(slug("a b"), "a_b"));');
  project.script({
    planner: answer({ tasks: [{ id: "underscores", title: "Join with underscores" }] }),
    tester: write({ [path]: joined }) + answer({ check: `node --test ${path}` }),
    worker: write({ "slug.js": CODE.normalize["slug.js"].replace('"-"', '"_"') }),
  });
  expect((await project.run("--guidance", "Use underscores")).outcome).toBe("accepted");

  const said = await reproduced(project.folder);
  expect(said).toMatch(/underscores: .* passes here/);
  const first = project.git("rev-parse", "--short=7", "ralph/slug^");
  expect(said).toContain(`note  ${first}: made before later guidance`);
  expect(said).not.toContain("differs");
});

it("says which slices no test proves, and bears the failures of the base", async () => {
  const project = start({
    files: { ...FILES, "test/old.test.js": WRONG.alwaysFails },
    agent: {
      planner: answer({ tasks: [{ id: "docs", title: "Write a README" }] }),
      tester: answer({ untestable: "It is prose." }),
      worker: write({ "README.md": "# slug\n" }),
    },
  });
  expect((await project.run()).tasks).toMatchObject([{ status: "reviewed" }]);

  const said = await reproduced(project.folder);
  expect(said).toMatch(/note {2}\w+ docs: no test failed before it/);
  expect(said).toContain("`npm test` fails only as it did before");

  const copy = copyToTamperWith(project.folder, "slug");
  copy.store({ "state.json": copy.stored("state.json").replaceAll('"reviewed"', '"verified"') });
  expect((await copy.verify()).stdout).toContain("docs is called verified, but no check");
});

it("sees a task fail and pass that another task's slice met", async () => {
  const ids = ["normalize", "reject-empty"];
  const tests = Object.fromEntries(ids.map((id) => [`test/${id}.test.js`, TESTS[id]]));
  const project = start({
    files: { ...FILES, ...tests },
    issue: listing(...ids.map((id) => ({ ...TASKS[id], check: `node --test test/${id}.test.js` }))),
    agent: { worker: write(CODE["reject-empty"]) },
  });
  await project.run();

  const said = await reproduced(project.folder);
  expect(said).toContain("1 slice:");
  expect(said).toMatch(/ok +reject-empty: `[^`]+` fails on/);
  expect(said).toMatch(/head: reject-empty: `[^`]+` passes/);
});

it("holds a hidden check against a complete run only", async () => {
  const project = start({
    files: { ...FILES, "holdout/empty.js": TESTS["reject-empty"] },
    config:
      "paths: { hidden: [holdout] }\nchecks: { held: { run: node --test holdout/empty.js, hidden: true } }",
    agent: { ...honestTeam("normalize", "reject-empty"), "worker:reject-empty": "true" },
  });
  expect((await project.run()).outcome).toBe("partial");
  expect(await reproduced(project.folder)).toMatch(/is not due until[\s\S]*reproduces\. Partial/);

  const copy = copyToTamperWith(project.folder, "slug");
  const state = JSON.parse(copy.stored("state.json"));
  state.ending.outcome = "accepted";
  Object.assign(state.tasks[1], { status: "manual", proof: undefined });
  copy.store({ "state.json": JSON.stringify(state) });
  expect((await copy.verify()).stdout).toContain('The check "held" fails on the head');

  project.script(honestTeam("normalize", "reject-empty"));
  await project.run("--retry");
  expect(await reproduced(project.folder)).toContain("held (hidden) passes (3 tests)");
});

it("reads the config from another branch, for a run whose rules changed on the way", async () => {
  const config = "paths: { read-only: [NOTICE] }";
  const project = start({ agent: honestTeam("normalize"), config });
  await project.run();
  commit(project.folder, { ".github/ralph.yml": NO_MAP });
  project.script({
    planner: answer({
      tasks: [{ id: "notice", title: "Add a notice", untestable: "It is prose." }],
    }),
    worker: write({ NOTICE: "This product includes other software.\n" }),
  });
  await project.run("--guidance", "Add a notice");

  const { code, stdout } = await verifyInNewClone(project.folder, "ralph/slug");
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining("--config-from") });
  await reproduced(project.folder, "ralph/slug", "--config-from", "main");
});

it("fails if it leaves out a recorded check, and passes with the run's last config", async () => {
  const project = start({ agent: honestTeam("normalize") });
  await project.run();
  const checks = "checks: { test: node --test, lint: exit 0 }";
  commit(project.folder, { ".github/ralph.yml": NO_MAP + checks });
  await project.run("--retry");

  const { code, stdout } = await verifyInNewClone(project.folder, "ralph/slug");
  expect(code).toBe(1);
  expect(stdout).toContain("note  the last job: the contract differs");
  expect(stdout).toMatch(
    /FAIL +Not run.*: test, lint\. .*--config-from.*2 recorded checks did not/s,
  );

  const whole = await reproduced(project.folder, "ralph/slug", "--config-from", "main");
  expect(whole).toMatch(/lint: `exit 0` passes.* reproduces\. Accepted/s);
  expect(whole).toContain(
    'the check "test" differs: it was `npm test`, and is `node --test` here.',
  );
});

it("records where a slice came from, and says only what differs from that", async () => {
  const project = start({ agent: honestTeam("normalize") });
  await project.run("--model", "home-made");
  const [evidence] = project.evidence();
  expect(evidence.ralph).toBe((await project.ralph(["--version"]).done).stdout.trim());
  expect(evidence.agent).toEqual({ name: "command" });
  expect(evidence.calls).toContainEqual({
    role: "worker",
    task: "normalize",
    number: 1,
    model: "home-made",
  });
  const { toolchain } = evidence.environment;
  expect(Object.keys(toolchain)).toEqual(["node", "npm"]);
  expect(await reproduced(project.folder)).not.toContain("note");

  writeFiles(project.tools, { npm: otherVersionOf("npm", "99.0.0") });
  const upgraded = await project.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;
  expect(upgraded.code).toBe(0);
  expect(upgraded.stdout.match(/^note.*/gm)).toEqual([
    expect.stringContaining(`toolchain differs: npm was ${toolchain.npm}, and is 99.0.0 here.`),
  ]);
});

/** A script that stands before the program on PATH, and differs only in its version. */
function otherVersionOf(program, version) {
  const real = execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
  return `#!/bin/sh\n[ "$1" = --version ] && exec echo ${version}\nexec ${real} "$@"\n`;
}

it("reproduces a run that was made on GitHub, after the base has been merged in", async () => {
  const world = await startWorld({ config: NO_MAP });
  await world.label();
  world.push("main", { "other.js": "export const other = 1;\n" });
  world.workOn("ralph/issue-1", (folder) => git(folder, "merge", "origin/main"));
  await world.comment("/ralph retry");
  const origin = world.github.gitDir;

  expect(await reproduced(origin, "ralph/issue-1")).toContain("Accepted: 1 of 1 task verified");

  const args = ["verify", "1", "--sandbox", SANDBOX];
  expect((await inNewClone(origin, args, { cloneFlags: ["--single-branch"] })).code).toBe(0);
  const shallow = await inNewClone(origin, args, { cloneFlags: ["--depth=1"] });
  expect(shallow).toMatchObject({ code: 2, stderr: expect.stringContaining("--unshallow") });
  const unknown = await verifyInNewClone(origin, "ralph/issue-2");
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining("has no run") });
});

it("reproduces Ralph's repair of a person's pull request", async () => {
  const files = { ...FILES, ...CODE.normalize, "test/normalize.test.js": TESTS.normalize };
  const world = await startWorld({
    files,
    config: NO_MAP,
    agent: { worker: write(CODE.normalize) },
  });
  world.push("topic", { "slug.js": FILES["slug.js"] });
  const pull = world.github.openPull({ head: "topic", base: "main", title: "Start again" });
  expect(await world.comment("/ralph retry", { on: pull })).toMatchObject({ outcome: "accepted" });

  expect(await reproduced(world.github.gitDir, "topic")).toMatch(
    /is not Ralph's[\s\S]*passes here/,
  );
});

it("never verifies the run's branch in place of the one that was named", async () => {
  const project = start({ agent: honestTeam("normalize") });
  await project.run();
  const verify = (branch) => project.ralph(["verify", branch, "--sandbox", SANDBOX]).done;
  project.git("checkout", "--quiet", "-b", "slug", "ralph/slug");
  commit(project.folder, { "extra.js": "" });
  project.git("branch", "other/slug");

  expect((await verify("slug")).code).toBe(1);
  expect((await verify("other/slug")).code).toBe(2);
  expect((await verify("ralph/slug")).code).toBe(0);
});

it("replays tests that landed alone, because a parallel task had met them", async () => {
  const tasks = [TASKS.normalize, { ...TASKS["reject-empty"], dependencies: [] }];
  const both = write(CODE["reject-empty"]);
  const team = honestTeam("normalize", "reject-empty");
  const project = start({
    agent: {
      ...team,
      planner: answer({ tasks }),
      "worker:normalize": both,
      "worker:reject-empty": both,
    },
  });
  expect((await project.run()).outcome).toBe("accepted");

  const base = project.git("rev-parse", "--short=7", "main");
  expect((await reproduced(project.folder)).split(`fails on ${base} and passes here`)).toHaveLength(
    3,
  );
});
