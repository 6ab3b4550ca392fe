import * as z from "zod";
import { sha256 } from "./digest.ts";
import { TestResult } from "./test-result.ts";

export const CheckRecord = z.object({
  name: z.string(),
  kind: z.enum(["repository", "task", "hidden"]),
  /** Absent for a hidden check. */
  run: z.string().optional(),
  /** The config tolerates it if it cannot finish on the base. */
  optional: z.boolean().optional(),
  /**
   * `tolerated`: it fails, but only in ways that it already failed on the base.
   * `pending`: a hidden check that is not required to pass yet.
   */
  status: z.enum(["passed", "failed", "tolerated", "pending"]),
  /** How many tests passed and failed. Absent when the check does not report by name. */
  counts: z.object({ passed: z.int(), failed: z.int() }).optional(),
  /** Why it failed, or what was tolerated. */
  problems: z.array(z.string()),
  /** It passed no test on the base, so it could not have noticed a regression. */
  guardsNothing: z.boolean().optional(),
  /** The parts of its command that a tolerated failure kept from running. */
  unreached: z.object({ commands: z.array(z.string()), isCertain: z.boolean() }).optional(),
  flaky: z.array(z.string()),
  ms: z.number(),
  /** The tree that it ran on, if that was an earlier one with the same declared inputs. */
  reusedFrom: z.string().optional(),
});
export type CheckRecord = z.infer<typeof CheckRecord>;

/** Whether agents and reports may show a check's command and output. */
export function isVisible({ kind }: Pick<CheckRecord, "kind">): boolean {
  return kind !== "hidden";
}

/** What one run of a command showed. */
export const Observation = z.object({
  exitCode: z.int().nullable(),
  /** Why Ralph ended the command, if it did. */
  killed: z.string().optional(),
  /** The tracked files that it changed. */
  changedFiles: z.array(z.string()),
  tests: z.array(TestResult).optional(),
});
export type Observation = z.infer<typeof Observation>;

/** `input` leaves out the tokens that were read from the provider's cache, which are `cached`. */
export const Tokens = z.object({ input: z.number(), cached: z.number(), output: z.number() });
export type Tokens = z.infer<typeof Tokens>;

const AgentCall = z.object({
  role: z.string(),
  /** Empty when no task applies, as for the plan. */
  task: z.string(),
  number: z.int(),
  model: z.string().optional(),
  tokens: Tokens.optional(),
});

/** The proof for one slice. Its digest is the commit's `Ralph-Evidence` trailer. */
export const Evidence = z.object({
  version: z.literal(1),
  tree: z.string(),
  parent: z.string(),
  /** For an update, its second parent: a commit of the base. */
  merged: z.string().optional(),
  contract: z.string(),
  environment: z.object({
    sandbox: z.string(),
    setup: z.string(),
    platform: z.string(),
    /** Versions by program. Older evidence lacks this, and the three fields that follow. */
    toolchain: z.record(z.string(), z.string()).optional(),
  }),
  /** Ralph's own version. */
  ralph: z.string().optional(),
  /** `version` is that of the agent's CLI, which is not known for `command`. */
  agent: z.object({ name: z.string(), version: z.string().optional() }).optional(),
  calls: z.array(AgentCall).optional(),
  tasks: z.array(z.string()),
  attempt: z.int(),
  /** The tester's files, and how the task's checks failed with them alone on `on`. */
  frozen: z.object({
    /** The parent commit, unless another task's slice landed first and made the tests pass. */
    on: z.string(),
    files: z.array(z.string()),
    checks: z.array(
      z.object({
        run: z.string(),
        observed: Observation,
        /** The tests that failed in every run. Without it, all that `observed` shows failing. */
        proof: z.array(TestResult).optional(),
      }),
    ),
    /** Old tests that the slice's code removes, with the tester's consent. */
    released: z.array(TestResult).optional(),
  }),
  checks: z.array(CheckRecord.extend({ observed: Observation.optional() })),
});
export type Evidence = z.infer<typeof Evidence>;

export function evidencePath(digest: string): string {
  return `evidence/${digest}.json`;
}

export function sealEvidence(evidence: Evidence): { digest: string; content: string } {
  const content = `${JSON.stringify(evidence, null, 1)}\n`;
  return { digest: sha256(content), content };
}
