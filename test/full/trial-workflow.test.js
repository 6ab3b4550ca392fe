// The shipped matrix workflow: as GitHub would read it, and its scripts as a runner would run them.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { AGENT_COMMAND } from "../support/agent.js";
import { BUILT, ROOT } from "../support/build.js";
import { startHistory } from "../support/history.js";
import { writeFiles } from "../support/machine.js";

const run = promisify(execFile);
const WORKFLOW = join(ROOT, "docs/trial-workflow.yml");

function scriptOf(name) {
  const { jobs } = parse(readFileSync(WORKFLOW, "utf8"));
  return Object.values(jobs)
    .flatMap(({ steps }) => steps)
    .find((step) => step.name === name).run;
}

it("passes actionlint", async () => {
  await expect(run("actionlint", [WORKFLOW])).resolves.toMatchObject({ stdout: "" });
});

it.each([
  ["", "loop"],
  ["../one.yml", "../one.yml"],
])("runs a shard with compare: '%s', and reports on it", async (COMPARE, name) => {
  const history = startHistory(["easy"], { agent: { planner: "exit 1" } });
  history.beside("one.yml", "context: continued");
  const scripted = `--agent command --agent-command ${AGENT_COMMAND} --sandbox none`;
  const ralph = `#!/bin/sh
    case $2 in --join) ;; *) set -- "$@" ${scripted} --repeats 1 ;; esac
    exec ${process.execPath} ${join(BUILT, "cli.js")} "$@"`;
  writeFiles(history.tools, { ralph });
  const env = {
    ...{ ...history.env, COMPARE, LAST: "1", USD: "5", SHARD: "1", SHARDS: "2" },
    ...{ RUNNER_TEMP: history.root, GITHUB_STEP_SUMMARY: join(history.root, "summary") },
  };
  const step = (title, cwd) => run("bash", ["-e", "-c", scriptOf(title)], { cwd, env });

  await step("Run this shard", history.folder);
  await step("Join the shards", join(history.root, "results"));

  expect(JSON.parse(history.read("results/trial.json")).configs).toEqual([name, "baseline"]);
  expect(history.read("summary")).toMatch(/^ {4}Solved +100%/m);
});
