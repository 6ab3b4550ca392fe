// One agent call, as `state.json` keeps it.
import * as z from "zod";
import { Tokens } from "./evidence.ts";

export const Role = z.enum(["planner", "tester", "worker", "judge", "debugger", "merger", "setup"]);
export type Role = z.infer<typeof Role>;

export const Attempt = z.object({
  role: Role,
  /** Empty when no task applies. */
  task: z.string(),
  /** From 1 for this role and task, counting on across retries. */
  number: z.int(),
  round: z.int(),
  startedAt: z.iso.datetime(),
  ms: z.number(),
  usd: z.number(),
  /** The model that the provider says answered, or else the one that was asked for. */
  model: z.string().optional(),
  /** Absent until a request has gone through the gateway. */
  tokens: Tokens.optional(),
  /** `unspent`: the provider never answered, so it does not count. */
  result: z.enum(["running", "passed", "failed", "blocked", "interrupted", "unspent"]),
  summary: z.string(),
  timedOut: z.boolean().optional(),
  /** The provider would not go on with its conversation. */
  refused: z.boolean().optional(),
  /** What a failed attempt left and how it failed, to tell whether the next one gets further. */
  tree: z.string().optional(),
  failures: z.string().optional(),
  /** Should this tree pass later, these tests are flaky. */
  failedTests: z.array(z.string()).optional(),
  /** The settings that they failed under. With others, a pass is no sign of that. */
  environment: z.string().optional(),
  /** The tests that this tester wrote turned out to be flaky. */
  flaky: z.boolean().optional(),
  /** A workflow that it tried to change. Only the first release wrote this. */
  workflow: z.string().optional(),
  /** Names its change to the steering files, which was undone. */
  steering: z.string().optional(),
  /** It added a package, and so could not try its own code. It does not count. */
  isFree: z.boolean().optional(),
  /** It failed only held-back tests. `doubted`: there is reason to ask the tester at once. */
  heldBack: z.enum(["failed", "doubted"]).optional(),
  stalled: z.boolean().optional(),
  /** It made a test fail that the branch passed. */
  regressed: z.boolean().optional(),
});
export type Attempt = z.infer<typeof Attempt>;

/** The folder in the state ref that holds an attempt's prompt, answer, diff and feedback. */
export function folderOf({ task, role, number }: Attempt): string {
  return `attempts/${task ? `${task}/` : ""}${role}-${number}`;
}
