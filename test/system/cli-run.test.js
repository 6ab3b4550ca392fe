// `ralph run` among a user's slips, and in a terminal that goes away.
import { writeFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { answer } from "../support/agent.js";
import { commit, writeFiles } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { honestTeam, listing } from "../support/slug.js";

const CONFIG = ".github/ralph.yml";
const BLOCKED = answer({ blocked: { decision: "Which?" } });

it("leaves an accepted run as it was, whatever the slip", async () => {
  const project = startProject({ agent: honestTeam("normalize") });
  await project.run();
  const refs = () => project.git("for-each-ref", "refs/ralph-state", "refs/heads/ralph");
  const before = refs();
  async function expectRefusal(cause, ...flags) {
    const reason = expect.stringContaining(cause);
    expect(await project.run(...flags)).toMatchObject({ code: 2, outcome: "error", reason });
    expect(refs()).toBe(before);
  }

  await expectRefusal("must be one of", "--agent", "comand");
  await expectRefusal("RALPH_API_KEY", "--agent", "claude");
  await expectRefusal("--brainstorm takes no", "--brainstorm", "--usd", "5");
  await expectRefusal("--brainstorm takes no", "--brainstorm", "--guidance", "Be brief");

  project.git("checkout", "--quiet", "ralph/slug");
  await expectRefusal("is checked out");
  project.git("checkout", "--quiet", "main");

  writeFileSync(project.issueFile, listing({ id: "a", dependencies: ["b"] }));
  await expectRefusal("unknown dependency");

  project.git("merge", "--quiet", "ralph/slug");
  writeFileSync(project.issueFile, "# Something else\n");
  await expectRefusal("Rename the file");

  commit(project.folder, { [CONFIG]: "budgte: {}" });
  await expectRefusal("budgte");
});

it.each(["ralph", "ralph/slug/old"])("calls no agent when %s is in the way", async (branch) => {
  const project = startProject();
  project.git("branch", branch);

  expect(await project.run()).toMatchObject({
    code: 2,
    reason: expect.stringContaining(`"${branch}" keeps git from making ralph/slug`),
  });
  expect(project.git("for-each-ref", "refs/ralph-state")).toBe("");
});

it("prints an error that comes before the run once", async () => {
  const { stdout, stderr } = await startProject().ralph(["run", "missing.md"]).done;

  expect([stdout, stderr]).toEqual(["", expect.stringContaining("Cannot read the issue")]);
});

it.each([
  ["a new config", undefined, "judge: false\n", true],
  ["a changed config", "judge: true\n", "judge: false\n", true],
  ["only a config that is not committed", "judge: true\n", "judge: true\n", false],
])("notes %s", async (_, config, onDisk, isNoted) => {
  const project = startProject({ config, agent: { planner: BLOCKED } });
  writeFiles(project.folder, { [CONFIG]: onDisk });

  const { stderr } = await project.run();

  expect(stderr.includes(`Note: ${CONFIG} is not committed`)).toBe(isNoted);
});

it("saves the run when the terminal hangs up, and names the file to go on with", async () => {
  const project = startProject({ agent: { planner: "sleep 100\n" } });
  const { child, done } = project.start();
  await vi.waitFor(() => expect(project.state().attempts).toHaveLength(1), 60_000);

  child.kill("SIGHUP");

  expect(JSON.parse((await done).stdout)).toMatchObject({
    outcome: "paused",
    report: expect.stringContaining(`\`ralph run ${project.issueFile} --retry\``),
  });
  expect(project.state().lease).toBeUndefined();
});

it("goes on when no one reads its progress", async () => {
  const { child, done } = startProject({ agent: { planner: BLOCKED } }).start();

  child.stderr.destroy();

  expect(JSON.parse((await done).stdout).outcome).toBe("blocked");
});
