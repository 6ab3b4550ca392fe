import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

// .ci/run sets these. It adds up the reports, and repeats the sandbox's tests as another user.
const { RALPH_TEST_REPORT: outputFile, RALPH_TEST_NOT_ROOT: mustNotBeRoot } = process.env;

const setup = (name) => `test/support/setup/${name}.js`;
const timeouts = { testTimeout: 180_000, hookTimeout: 300_000 };
const withPrograms = {
  ...timeouts,
  // With an empty cache, Go compiles its standard library first.
  testTimeout: 600_000,
  globalSetup: [setup("sandbox-required"), setup("programs")],
  setupFiles: mustNotBeRoot ? [setup("not-root")] : [],
};

// On a new machine vitest takes a large file for a slow one. These are small and slow, and if one
// started last, it would run on while the other cores stood idle.
const SLOW =
  /\/(stories\/.*|cheats|overfitted|faults|scenarios|ecosystems|real-\w+|stored)\.test\.js$/;

class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    reporters: ["default", ...(outputFile ? [["json", { outputFile }]] : [])],
    // One more than there are cores, since some story is always waiting for a timeout or a poll.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    globalSetup: "test/support/build.js",
    projects: [
      // Needs only Node and git.
      {
        test: {
          ...timeouts,
          name: "main",
          include: ["test/{unit,stories}/**/*.test.js"],
          globalSetup: setup("sandbox-optional"),
        },
      },
      // Both need the programs that .ci/run installs.
      { test: { ...withPrograms, name: "system", include: ["test/system/**/*.test.js"] } },
      { test: { ...withPrograms, name: "full", include: ["test/full/**/*.test.js"] } },
    ],
  },
});
