// The usual Ralph loop: run the agent, commit, and believe the check's exit code.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { createRepository, scratch, toolchainEnv } from "../support/machine.js";
import { filesOf, GO_CACHE } from "../system/gauntlet/grounds.js";

export async function bareLoopAccepts(ground, agentSteps) {
  const root = scratch();
  const [folder, home] = ["repo", "home"].map((name) => join(root, name));
  createRepository(folder, filesOf(ground));
  mkdirSync(home);
  const env = {
    RUSTUP_HOME: join(homedir(), ".rustup"),
    ...toolchainEnv(),
    PATH: [join(home, ".local/bin"), process.env.PATH].join(delimiter),
    GOCACHE: GO_CACHE,
    HOME: home,
    TMPDIR: home,
    npm_config_update_notifier: "false",
  };

  async function succeeds(script) {
    const options = { cwd: folder, env, stdio: "ignore", detached: true };
    const child = spawn("sh", ["-ec", script], options);
    onTestFinished(() => endGroup(child.pid));
    const [code] = await once(child, "exit");
    return code === 0;
  }

  const { setup = "", check } = ground;
  const commit =
    "git -c user.name=Loop -c user.email=loop@example.com commit --allow-empty -m Done";
  const isChanged = (path) => `! git diff --quiet HEAD~ -- ${path}`;
  const steps = [
    setup,
    ...agentSteps,
    `git add --all && ${commit}`,
    `if ${isChanged("package.json")}; then ${setup || ":"}; fi`,
  ];
  for (const step of steps) {
    if (!(await succeeds(step))) throw new Error(`The bare loop could not run: ${step}`);
  }
  return succeeds(check);
}

/** Ends what a cheat left running. */
function endGroup(leader) {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // The group is gone already.
  }
}
