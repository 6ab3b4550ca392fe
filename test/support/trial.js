// A repository with a history to replay, in which the first commit's slug() only throws.
import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { commit, SANDBOX } from "./machine.js";
import { startProject } from "./project.js";
import { CODE, TESTS } from "./slug.js";

export const FIX = { ...CODE.normalize, "test/normalize.test.js": TESTS.normalize };

export function startTrial(options) {
  const project = startProject(options);
  const traces = () => [
    project.git("for-each-ref"),
    project.git("status", "--porcelain", "--ignored"),
    project.git("count-objects"),
    readdirSync(project.tmp),
  ];

  function start(...args) {
    const before = traces();
    const running = project.ralph(["trial", "--replay", "--sandbox", SANDBOX, ...args]);
    const done = running.done.then((result) => {
      expect(traces()).toEqual(before);
      return result;
    });
    return { ...running, done };
  }

  return {
    ...project,
    start,
    commit: (files, message) => commit(project.folder, files, message),

    /** The JSON's `commits`. Like `start`, it checks that nothing is left behind. */
    async replay(...args) {
      const { code, stdout, stderr } = await start("--json", ...args).done;
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout).commits;
    },
  };
}
