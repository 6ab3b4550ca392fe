// The README's workflow, as GitHub would read it and as a runner would run it.
import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { AGENT_COMMAND } from "../support/agent.js";
import { BUILT, ROOT } from "../support/build.js";
import { createRepository, scratch } from "../support/machine.js";
import { startWorld } from "../support/world.js";

const run = promisify(execFile);
const [WORKFLOW, PROVE] = yamlIn("README.md");
const [SIGNING] = yamlIn("docs/guides/verify.md");

function yamlIn(page) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/```yaml\n(.*?)```/gs);
  return Array.from(blocks, ([, yaml]) => yaml);
}

/** A repository with the workflow, and in `ralph/` the Action. */
function installed(workflow) {
  const folder = scratch();
  cpSync(BUILT, join(folder, "ralph/dist"), { recursive: true });
  for (const file of ["action.yml", "package.json"]) {
    cpSync(join(ROOT, file), join(folder, "ralph", file));
  }
  return createRepository(folder, { ".github/workflows/ralph.yml": workflow });
}

const lint = (workflow) => run("actionlint", { cwd: installed(workflow) });

it("passes actionlint, which also knows the Action's inputs", async () => {
  const local = WORKFLOW.replace("OWNER/ralph@v1", "./ralph");

  await expect(lint(WORKFLOW)).resolves.toMatchObject({ stdout: "" });
  await expect(lint(local)).resolves.toMatchObject({ stdout: "" });
  await expect(lint(local.replace("api-key", "api-kee"))).rejects.toMatchObject({
    stdout: expect.stringContaining("api-kee"),
  });
});

it.each([
  ["proving a pull request", PROVE],
  [
    "signing the evidence",
    WORKFLOW.replace(/ *steps:.*/s, () => SIGNING.replace(/^(?=.)/gm, "    ")),
  ],
])("passes actionlint for %s", async (_, workflow) => {
  await expect(lint(workflow.replace("OWNER/ralph@v1", "./ralph"))).resolves.toMatchObject({
    stdout: "",
  });
});

async function act(world, event) {
  // The scripted agent takes the model's place.
  const agent = `          agent: command\n          agent-command: ${AGENT_COMMAND}\n`;
  const folder = installed(WORKFLOW + agent);
  const { env } = world.github.startJob(event);
  const forwarded = ["REPOSITORY", "API_URL", "SERVER_URL", "GRAPHQL_URL", "RUN_ID"];
  const args = [
    ...[env.GITHUB_EVENT_NAME, "--eventpath", env.GITHUB_EVENT_PATH],
    ...["--platform", "ubuntu-24.04=-self-hosted", "--action-offline-mode"],
    ...["--local-repository", `OWNER/ralph@v1=${join(folder, "ralph")}`],
    ...["--no-cache-server", "--cache-server-addr", "127.0.0.1"],
    ...["--artifact-server-addr", "127.0.0.1", "--container-daemon-socket", "-"],
    ...["--secret", `GITHUB_TOKEN=${env["INPUT_GITHUB-TOKEN"]}`],
    ...forwarded.flatMap((name) => ["--env", `GITHUB_${name}=${env[`GITHUB_${name}`]}`]),
  ];
  const PATH = [world.tools, process.env.PATH].join(delimiter);
  return run("act", args, {
    cwd: folder,
    env: { PATH, HOME: world.home, ACT_DISABLE_VERSION_CHECK: "1" },
  });
}

it("runs under act, from the label to the pull request", async () => {
  const world = await startWorld();

  const { stdout } = await act(world, world.github.label(world.number));

  expect(stdout).toContain("outcome=accepted");
  expect(world.github.pulls).toMatchObject([{ draft: false, head: { ref: "ralph/issue-1" } }]);
});

it("starts no job for a comment that is not a command", async () => {
  const world = await startWorld();

  const { stdout } = await act(world, world.github.comment(world.number, "Any news?"));

  expect(stdout).not.toContain("OWNER/ralph@v1");
  expect(world.github.requests).toEqual([]);
});

it("starts a job for red CI, and none for green", async () => {
  const world = await startWorld();
  const { runCi, setStatus } = world.github;
  const events = [
    runCi("main", { conclusion: "success" }),
    setStatus("main", { state: "pending" }),
    runCi("main"),
    setStatus("main"),
  ];

  const started = [];
  for (const event of events) started.push((await act(world, event)).stdout.includes("outcome="));

  expect(started).toEqual([false, false, true, true]);
});
