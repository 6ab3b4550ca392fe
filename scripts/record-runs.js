// Has a release write the runs of test/full/stored/runs.js, and keeps them in a git bundle.
// Usage: node scripts/record-runs.js RELEASE/dist/cli.js test/full/stored/version-N.bundle
//
// For each stop, the bundle has refs/stops/RUN/STOP/{main,state}, and `branch` if there was one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { issueOf, RUNS } from "../test/full/stored/runs.js";
import { AGENT_COMMAND, installAgent } from "../test/support/agent.js";
import { commit, createRepository, git } from "../test/support/machine.js";
import { HONEST } from "../test/support/team.js";

const STATE_REF = "refs/ralph-state/slug";

// A lease names the host, and the bundle must not name this one.
const RENAME_HOST = `data:text/javascript,
  import os from "node:os";
  import { syncBuiltinESMExports } from "node:module";
  os.hostname = () => "recorder";
  syncBuiltinESMExports();`;

/** One `ralph run`. The sandbox keeps this machine's paths out of the logs that it stores. */
async function runRelease(cli, root, { flags = [], input = "", env, interruptAt }) {
  const tools = join(root, "tools");
  const agent = ["--agent", "command", "--agent-command", AGENT_COMMAND];
  const args = ["run", "../slug.md", "--sandbox", "bubblewrap", ...agent, ...flags];
  const child = spawn(process.execPath, ["--import", RENAME_HOST, cli, ...args], {
    cwd: join(root, "repo"),
    env: { ...env, PATH: [tools, process.env.PATH].join(delimiter), HOME: join(root, "home") },
    stdio: ["pipe", "ignore", "pipe"],
  });
  child.stdin.end(input);
  child.stderr.on("data", (text) => {
    appendFileSync(join(tools, "progress"), text);
    if (interruptAt?.test(text)) child.kill("SIGINT");
  });
  await once(child, "close");
}

async function record(cli, root, run) {
  const config = `setup: ""\n${run.config ?? ""}\n`;
  const files = { "README.md": "", ".github/ralph.yml": config, ...run.files };
  const repo = createRepository(join(root, "repo"), files);
  mkdirSync(join(root, "home"));
  installAgent(join(root, "tools"), { ...HONEST, ...run.agent });
  writeFileSync(join(root, "slug.md"), issueOf(run));

  for (const step of run.steps ?? [{}]) {
    if (step.push) {
      git(repo, "checkout", "--quiet", "ralph/slug");
      commit(repo, step.push);
      git(repo, "checkout", "--quiet", "main");
    }
    await runRelease(cli, root, step);
  }
  return repo;
}

/** Each commit of the state ref is a point at which a kill can leave the run. */
function refspecsOf(repo, name, stops) {
  const log = git(repo, "log", "--reverse", "--format=%H %s", STATE_REF);
  const saves = log.split("\n").map((line) => {
    const [, id, subject] = /^(\w+) (.*)/.exec(line);
    return { id, subject, state: JSON.parse(git(repo, "show", `${id}:state.json`)) };
  });

  return Object.entries(stops).flatMap(([stop, { at }]) => {
    const save = saves.find(({ state, subject }) => at(state, subject));
    if (!save) throw new Error(`The run "${name}" never came to "${stop}". It saved:\n${log}`);
    const refs = { main: "main", state: save.id, branch: save.state.head };
    return Object.entries(refs)
      .filter(([, source]) => source)
      .map(([ref, source]) => `${source}:refs/stops/${name}/${stop}/${ref}`);
  });
}

function refuseTraces(store, traces) {
  const content = git(store, "cat-file", "--batch-all-objects", "--batch");
  const found = traces.find((trace) => content.includes(trace));
  if (found) throw new Error(`The runs name this machine: ${found}`);
}

async function main(cli, bundle) {
  const folder = mkdtempSync(join(tmpdir(), "ralph-record-"));
  try {
    const store = join(folder, "store");
    git(folder, "init", "--quiet", "--bare", store);
    for (const [name, run] of Object.entries(RUNS)) {
      const repo = await record(cli, join(folder, name), run);
      git(repo, "push", "--quiet", store, ...refspecsOf(repo, name, run.stops));
      console.log(`Recorded ${name}`);
    }
    refuseTraces(store, [join(tmpdir(), "ralph-"), dirname(cli), JSON.stringify(hostname())]);
    git(store, "repack", "-adfq", "--window=250");
    git(store, "bundle", "create", "--quiet", bundle, "--glob=refs/stops");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const paths = process.argv.slice(2).map((path) => resolve(path));
if (paths.length === 2) await main(...paths);
else {
  console.error("Usage: node scripts/record-runs.js RELEASE/dist/cli.js OUTPUT.bundle");
  process.exitCode = 2;
}
