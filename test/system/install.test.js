// Getting Ralph to people: both ways to install it, and the workflow that releases it.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { workflowText } from "../../src/contract/workflow.ts";
import { AGENT_COMMAND } from "../support/agent.js";
import { BUILT, ROOT } from "../support/build.js";
import { commit, createRepository, git, SANDBOX, scratch } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { honestTeam } from "../support/slug.js";

const RELEASE = ".github/workflows/release.yml";
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const run = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options }).trim();

/** Ralph's repository as it is released, with a bundle of today's source. */
function released(files = {}) {
  const folder = scratch();
  cpSync(BUILT, join(folder, "dist"), { recursive: true });
  for (const path of ["package.json", "package-lock.json", ".gitignore", "action.yml", "docs"]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  return createRepository(folder, files);
}

const SOURCES = {
  "npm pack": (cwd, env) => join(cwd, run("npm", ["pack", "--silent"], { cwd, env })),
  "a git URL": (folder) => `git+file://${folder}`,
};

it.each(Object.keys(SOURCES))("installs from %s, and does the main job", (source) => {
  const project = startProject({ agent: honestTeam("normalize") });
  const prefix = scratch();
  const env = { ...project.env, PATH: [join(prefix, "bin"), project.env.PATH].join(delimiter) };
  const spec = SOURCES[source](released(), env);

  // Offline and with an empty cache, since the package must need no other.
  run("npm", ["install", "--global", "--offline", "--prefix", prefix, spec], { cwd: prefix, env });

  const ralph = (...args) => run("ralph", args, { cwd: project.folder, env });
  const agent = ["--agent", "command", "--agent-command", AGENT_COMMAND];
  const result = JSON.parse(
    ralph("run", project.issueFile, "--json", "--sandbox", SANDBOX, ...agent),
  );
  expect(result).toMatchObject({ outcome: "accepted", proof: [{ status: "pinned" }] });
  expect(ralph("verify", "ralph/slug", "--sandbox", SANDBOX)).toContain("reproduces");
  expect(ralph("--version")).toBe(JSON.parse(read("package.json")).version);
});

it("writes workflows that pass actionlint, whatever the options", () => {
  const uses = "./";
  const agentCommand = `my-agent --say "a: b" # 'c'\necho done`;
  const variants = [
    { appUrl: "https://ralph.example.com" },
    { agent: "pi", model: "openai/some-model", baseUrl: "https://example.com/v1" },
    { agent: "command", agentCommand, sandbox: "none" },
  ].map((options, i) => [`.github/workflows/${i}.yml`, workflowText({ ...options, uses })]);
  const cwd = released({ ...Object.fromEntries(variants), [RELEASE]: read(RELEASE) });

  expect(run("actionlint", [], { cwd })).toBe("");
  expect(parse(variants[2][1]).jobs.ralph.steps[0].with["agent-command"]).toBe(agentCommand);
});

it("moves the major version's tag to each release", () => {
  const [origin, cwd] = [scratch(), createRepository(scratch(), {})];
  git(origin, "init", "--quiet", "--bare");
  git(cwd, "remote", "add", "origin", origin);
  const step = parse(read(RELEASE)).jobs["move-tag"].steps.at(-1).run;

  for (const tag of ["v1.0.0", "v1.10.2"]) {
    const head = commit(cwd, { version: tag });
    run("bash", ["-ec", step], { cwd, env: { PATH: process.env.PATH, GITHUB_REF_NAME: tag } });
    expect(git(origin, "show-ref", "--tags")).toBe(`${head} refs/tags/v1`);
  }
});
