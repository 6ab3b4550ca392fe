// What a run found when it was asked only to reproduce its issue, as `state.json` keeps it.
import * as z from "zod";
import { fingerprint } from "./digest.ts";
import type { Issue } from "./issue.ts";

const Finding = z.object({
  /** More than one when listed tasks share a check. */
  tasks: z.array(z.string()),
  /**
   * `fails`: its tests are frozen, and were seen failing. `passes`: they pass with no change.
   * `untested`: none could be written. `waits`: its tests would need the fix of another task.
   */
  result: z.enum(["fails", "passes", "untested", "waits"]),
  /** Why it has no test. */
  reason: z.string().optional(),
  /** The commands that run its tests. */
  checks: z.array(z.string()).default([]),
  /** The names of the tests that fail, or pass. */
  tests: z.array(z.string()).default([]),
  /** The tests as a diff, and what failing ones printed. Both are cut short. */
  diff: z.string().optional(),
  output: z.string().optional(),
});
export type Finding = z.infer<typeof Finding>;

export const Reproduction = z.object({
  /** The `textOf` the issue that the findings are about. */
  text: z.string(),
  /** Where the tests ran. */
  commit: z.string(),
  findings: z.array(Finding),
});
export type Reproduction = z.infer<typeof Reproduction>;

/** Comments are left out, since people go on talking under a reproduction. */
export function textOf({ title, body }: Issue): string {
  return fingerprint([title, body]);
}

/** The ids of the tasks whose tests reproduce the issue as it now reads. */
export function reproducedTasks(state: { issue: Issue; reproduction?: Reproduction }): string[] {
  const { issue, reproduction } = state;
  if (reproduction?.text !== textOf(issue)) return [];
  return reproduction.findings.flatMap(({ result, tasks }) => (result === "fails" ? tasks : []));
}

export function isReproductionOutcome(outcome: string | undefined): boolean {
  return outcome === "reproduced" || outcome === "not-reproduced";
}
