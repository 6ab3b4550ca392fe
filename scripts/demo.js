// Runs the built Action on a real bug, with GitHub and the model played by servers on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { CACHE, ROOT } from "../test/support/build.js";
import { startGitHub } from "../test/support/github/index.js";
import { allowDownloads, git, SANDBOX, toolchainEnv } from "../test/support/machine.js";
import { startModel } from "../test/support/model.js";
import { replayBug } from "../test/support/upstream.js";

const INTRODUCTION = `Real:      the Action in dist/, the claude CLI, git, the tests, and a bug in minimist 1.2.7.
Replayed:  the model. It follows a script: the test from minimist 1.2.8, one wrong fix, then
           the upstream fix. Its token counts, and so the cost, are made up.
Stand-in:  GitHub, served on loopback. The report's links stop working when the demo ends.

The first run downloads the claude CLI from npm.`;

const NO_SANDBOX = "Left out:  the sandbox, since bubblewrap does not work on this machine.";

function show(heading, text = "") {
  console.log(`\n${styleText("bold", heading)}\n${text}`);
}

async function runAction(job, model, home) {
  allowDownloads();
  const env = {
    ...toolchainEnv(),
    ...job.env,
    PATH: process.env.PATH,
    HOME: home,
    RALPH_CACHE: CACHE,
    INPUT_AGENT: "claude",
    INPUT_SANDBOX: SANDBOX,
    "INPUT_API-KEY": model.key,
    "INPUT_BASE-URL": model.url,
  };
  const action = spawn(process.execPath, [join(ROOT, "dist/action.js")], { env, stdio: "inherit" });
  await once(action, "close");
  return job.finish().outputs;
}

async function demonstrate(folder) {
  show("Ralph's demo", INTRODUCTION);
  if (SANDBOX === "none") console.log(NO_SANDBOX);

  const { from, issue, script } = replayBug("minimist", join(folder, "minimist"));
  const home = join(folder, "home");
  mkdirSync(home);
  const github = await startGitHub({ from });
  const model = await startModel(script);
  try {
    show("A maintainer labels this issue `ralph`", `${issue.title}\n${issue.body}`);
    const job = github.startJob(github.label(github.openIssue(issue)));

    show("The job's log");
    const { outcome, branch } = await runAction(job, model, home);
    if (outcome !== "accepted") return 1;

    show("The commits", git(github.gitDir, "log", "--stat", `main..${branch}`));
    show("The pull request", github.pulls[0].body);
    return 0;
  } finally {
    await Promise.all([github.close(), model.stop()]);
  }
}

const folder = mkdtempSync(join(tmpdir(), "ralph-demo-"));
try {
  process.exitCode = await demonstrate(folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
