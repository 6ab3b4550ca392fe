import { defineConfig } from "vitest/config";

const shared = { testTimeout: 180_000, hookTimeout: 300_000 };

// .ci/run adds up these reports.
const outputFile = process.env.RALPH_TEST_REPORT;

export default defineConfig({
  test: {
    reporters: ["default", ...(outputFile ? [["json", { outputFile }]] : [])],
    // A test mostly waits for the processes that it started, so no core is kept free for vitest.
    maxWorkers: "100%",
    globalSetup: "test/support/build.js",
    projects: [
      // Needs only Node and git.
      { test: { ...shared, name: "main", include: ["test/{unit,stories}/**/*.test.js"] } },
      // Needs the programs that .ci/run installs.
      { test: { ...shared, name: "system", include: ["test/system/**/*.test.js"] } },
    ],
  },
});
