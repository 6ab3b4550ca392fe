import * as z from "zod";

export const TestResult = z.object({
  /**
   * Where the test lives, relative to the repository: a file, a Go package or a cargo target.
   * Empty when the runner does not say.
   */
  file: z.string(),
  /**
   * Suites and title joined by " > ", without line numbers. Names may repeat.
   * Empty for a file that failed as a whole: it did not load, crashed or was cut short.
   */
  name: z.string(),
  /** `flaky`: the runner retried the test, and it passed after failing. */
  status: z.enum(["passed", "failed", "skipped", "flaky"]),
});
export type TestResult = z.infer<typeof TestResult>;
