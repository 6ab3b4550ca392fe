// The story that each package manager must carry, with no config and with real packages: a worker
// adds a package and breaks an old test, and the next one fixes that.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect } from "vitest";
import { write } from "../../support/agent.js";
import { allowDownloads, commit, scratch } from "../../support/machine.js";
import { projectFor } from "../../system/ecosystems.js";

allowDownloads();

/** Runs a command as the maintainer, and commits what it wrote and git does not ignore. */
export async function prepare({ folder, env }, command) {
  await promisify(execFile)("sh", ["-ec", command], {
    cwd: folder,
    env: { ...env, HOME: scratch() },
    maxBuffer: 2 ** 26,
  });
  commit(folder, {}, "Lock the packages");
}

/**
 * - `files`: the repository. `lock`, if given, is the command that writes its lockfile.
 * - `tests`, `check`: the tester's files and command, for the task "add".
 * - `code`: the worker's files, with a manifest that adds a package. It writes no lockfile.
 * - `regression`: files of `code` in another form, which fails the old test named `broken`.
 * - `lockfile`: its path, if there is one. In the end it must name the package `added`.
 * - `env`: more variables for the `ralph` command.
 */
export async function expectStory(setting) {
  const { lock, tests, code, regression, broken, lockfile, added, env } = setting;
  const project = projectFor(setting, [write({ ...code, ...regression }), write(code)]);
  Object.assign(project.env, env);
  if (lock) await prepare(project, lock);

  const result = await project.run();

  // The attempt that adds the package does not count.
  expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 1 }]);
  expect(result.outcome).toBe("accepted");
  const failures = project.prompt("worker", "add", 2).match(/Failed: .*/g);
  expect(failures).toContainEqual(expect.stringContaining(broken));
  expect(project.git("diff", "--name-only", "HEAD", result.head).split("\n")).toEqual(
    [...Object.keys({ ...code, ...tests }), lockfile].filter(Boolean).sort(),
  );
  if (lockfile) {
    expect(project.git("show", `HEAD:${lockfile}`)).not.toContain(added);
    expect(project.file(lockfile)).toContain(added);
  }
  return project;
}
