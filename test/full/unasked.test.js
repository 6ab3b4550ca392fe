// What agents may do in a round that nobody asked for. GitHub's stories cover how one starts.
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import "../support/in-process.js";
import { terminalHost } from "../../src/cli/terminal-host.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { openClone } from "../../src/git/clone.ts";
import { runJob } from "../../src/loop/job.ts";
import { AGENT_COMMAND, answer, write } from "../support/agent.js";
import { commit } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { quick } from "../support/slug.js";
import { CASES, codeOf, startAccepted, TEST_FILE, testsOf } from "../support/update.js";

const FAILURE = { id: "ci-1", kind: "ci", text: "On Windows: double(-0) is wrong" };
const PLAN = answer({ tasks: [{ id: "windows", title: "Fix double() on Windows" }] });
const FIXED = codeOf("add", "export const double = (n) => add(n, n) + 0;");
const NEW_TEST = 'test("has no minus zero", () => assert.equal(calc.double(-0), 0));';
const CHECK = answer({ check: `node --test ${TEST_FILE}` });

async function send(project, command, request) {
  const clone = await openClone({ url: project.folder });
  onTestFinished(() => clone[Symbol.asyncDispose]());
  const base = { branch: "main", commit: await clone.remote.fetchOne("refs/heads/main") };
  return runJob({
    clone,
    host: { ...terminalHost(base), progress() {} },
    request: { name: "slug", base, trusted: base.commit, command, ...request },
    settings: {
      agent: "command",
      "agent-command": join(project.tools, AGENT_COMMAND),
      sandbox: "none",
    },
    secrets: new Secrets(),
    machine: { isDisposable: false, closed: [] },
    signal: new AbortController().signal,
  });
}

function ciFails(run, script) {
  run.script({ planner: PLAN, worker: write({ "calc.js": FIXED }), ...script });
  return send(run, { kind: "keep-green", cause: "ci", head: run.tip(), feedback: [FAILURE] });
}

it("proves a fix with a test that it adds", async () => {
  const run = await startAccepted();

  const tester = write({ [TEST_FILE]: testsOf("add", "double", NEW_TEST) }) + CHECK;
  const { outcome, reason, state } = await ciFails(run, { tester });

  expect(outcome, reason).toBe("accepted");
  expect(reason).not.toContain("unproven");
  expect(state.tasks.at(-1)).toMatchObject({ status: "verified", threads: ["ci-1"] });
  expect(run.prompt("worker", "windows", 1)).toContain(FAILURE.text);
});

it("calls a fix unproven when no test of the failure fails here", async () => {
  const run = await startAccepted();
  const passing = 'test("doubles zero", () => assert.equal(calc.double(0), 0));';

  const tester = write({ [TEST_FILE]: testsOf("add", "double", passing) }) + CHECK;
  const { outcome, reason } = await ciFails(run, { tester });

  expect(outcome).toBe("accepted");
  expect(reason).toMatch(/^Ralph could not reproduce the failure in CI, so its fix is unproven/);
  expect(`${run.file("calc.js")}\n`).toBe(FIXED);
});

it("asks before it changes an existing test, and changes it once a person agrees", async () => {
  const run = await startAccepted();
  const changed = testsOf(CASES.add.replace("1, 2", "2, 1"), "double", NEW_TEST);

  const asked = await ciFails(run, { tester: write({ [TEST_FILE]: changed }) + CHECK });

  expect(asked.outcome).toBe("blocked");
  expect(asked.state.ending.question.source).toBe(TEST_FILE);
  expect(run.tip()).toBe(run.accepted);
  expect((await send(run, { kind: "answer", text: "1" })).outcome).toBe("accepted");
  expect(`${run.file(TEST_FILE)}\n`).toBe(changed);
});

it("runs an old test file as it was, since an addition can disarm its tests", async () => {
  const run = await startAccepted({ config: 'setup: ""\nbudget: { attempts: 1 }' });
  const disarming = 'test("first", () => {\n  globalThis.isReady = true;\n});';

  const { outcome, reason } = await ciFails(run, {
    tester: write({ [TEST_FILE]: testsOf(disarming, "add", "double", NEW_TEST) }) + CHECK,
    worker: write({
      "calc.js": codeOf(
        "export const add = (a, b) => (globalThis.isReady ? a + b : 0);",
        "export const double = (n) => n * 2 + 0;",
      ),
    }),
  });

  expect(outcome).toBe("partial");
  expect(reason).toMatch(/Fails as it was before the tester changed it.*adds/);
});

it("supersedes nothing, whatever the log says", async () => {
  const run = await startAccepted();
  const tasks = [{ id: "undo", title: "Remove double()", supersedes: ["double"] }];

  const { outcome, state } = await ciFails(run, { planner: answer({ tasks }) });

  expect(outcome).toBe("partial");
  expect(state.tasks).toMatchObject([{ id: "double", status: "verified" }]);
  expect(run.tip()).toBe(run.accepted);
});

it("asks before it resolves a conflict in a test", async () => {
  const edited = (sum) => CASES.add.replace("1, 2), 3", sum);
  const run = await startAccepted({
    tests: { [TEST_FILE]: testsOf(edited("2, 2), 4"), "double") },
  });
  run.moveBase({ [TEST_FILE]: testsOf(edited("3, 2), 5")) });

  const asked = await send(run, { kind: "keep-green", cause: "conflicts", head: run.accepted });

  expect(asked.outcome).toBe("blocked");
  expect(run.later()).toEqual([]);
  run.script({
    planner: answer({ tasks: [] }),
    merger: write({ [TEST_FILE]: testsOf(edited("3, 2), 5"), "double") }),
  });
  expect((await send(run, { kind: "answer", text: "1" })).outcome).toBe("accepted");
  expect(run.git("rev-parse", "ralph/slug^2")).toBe(run.git("rev-parse", "main"));
});

it("does nothing after a stop that found nothing running, until a person asks again", async () => {
  const run = await startAccepted();

  await send(run, { kind: "stop", reason: "Stopped." });

  expect(await ciFails(run)).toMatchObject({
    outcome: "ignored",
    reason: "A maintainer has stopped Ralph here.",
    state: { ending: { outcome: "accepted" } },
  });
  await send(run, { kind: "retry" });
  expect((await ciFails(run, { planner: answer({ tasks: [] }) })).outcome).toBe("accepted");
});

it("repairs a bot's update with no planner, and lets no worker go back", async () => {
  const manifest = (more) => JSON.stringify({ type: "module", ...more });
  const project = startProject({
    files: {
      "package.json": manifest(),
      VERSION: "1\n",
      "calc.js": codeOf(
        'import { readFileSync } from "node:fs";',
        'const isOld = readFileSync("VERSION", "utf8") === "1\\n";',
        "export const add = (a, b) => (isOld ? a + b : 0);",
      ),
      [TEST_FILE]: testsOf("add"),
    },
    config: quick('setup: ""'),
    agent: {
      worker: [
        write({ VERSION: "1\n" }),
        write({ "package.json": manifest({ dependencies: { old: "1.0.0" } }) }),
        write({ "calc.js": codeOf("add") }),
      ],
    },
  });
  project.git("checkout", "--quiet", "-b", "bump");
  const head = commit(project.folder, { VERSION: "2\n" });
  project.git("checkout", "--quiet", "main");
  const issue = { title: "Bump to 2", body: "", comments: [] };
  const trouble = { cause: "ci", head, feedback: [FAILURE], bot: "bump[bot]", issue };

  const { outcome, reason, state } = await send(
    project,
    { kind: "keep-green", ...trouble },
    { guestBranch: "bump" },
  );

  expect(outcome, reason).toBe("accepted");
  expect(state.attempts.map(({ role }) => role)).toEqual(["worker", "worker", "worker", "judge"]);
  for (const { summary } of state.attempts.slice(0, 2)) {
    expect(summary).toContain("the packages must stay as the bot's update has them");
  }
  expect(project.git("diff", "--name-only", head, "bump")).toBe("calc.js");
});
