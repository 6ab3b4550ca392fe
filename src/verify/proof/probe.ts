// Runs the checks on a tree with one change undone, to see which of them notices.
import type { Observation } from "../../contract/evidence.ts";
import type { Hunk } from "../../contract/state.ts";
import { isWholeFile, labelOf } from "../../contract/test-result.ts";
import type { RequiredCheck } from "../check.ts";
import { assess } from "../expectation.ts";
import type { Verifier } from "../verifier.ts";
import { SetupFailed, type View } from "../workspace/workspaces.ts";
import type { ProbeCheck } from "./checks.ts";

/** Undoing a change may cause an endless loop, so a check gets a multiple of its usual time. */
const TIME_LIMIT = { times: 10, leastMs: 30_000 };

export type Finding = Pick<Hunk, "status" | "test">;

export const UNCHECKED: Finding = { status: "unchecked", test: null };
const NEEDED: Finding = { status: "needed", test: null };
const UNPROVEN: Finding = { status: "unproven", test: null };

export interface Probe {
  verifier: Verifier;
  checks: ProbeCheck[];
  /** Flaky tests, whose failure does not show that the change matters. */
  flaky: string[];
  /** In milliseconds since 1970. */
  deadline: number;
}

export async function findingOn(view: View, probe: Probe): Promise<Finding> {
  let finding = UNPROVEN;
  for (const probeCheck of probe.checks) {
    const result = await findingOf(probeCheck, view, probe);
    if (result.status === "pinned") return result;
    if (result === UNCHECKED) return finding === NEEDED ? NEEDED : UNCHECKED;
    // A linter or a build failed. Go on, since a later check may name a test that fails too.
    if (result === NEEDED) finding = NEEDED;
  }
  return finding;
}

async function findingOf(probeCheck: ProbeCheck, view: View, probe: Probe): Promise<Finding> {
  const { check, record } = probeCheck;
  const left = probe.deadline - Date.now();
  if (left <= 0) return UNCHECKED;

  const limitMs = Math.min(
    check.timeoutMs,
    Math.max(TIME_LIMIT.leastMs, TIME_LIMIT.times * record.ms),
  );
  try {
    const limited = { ...check, timeoutMs: Math.min(limitMs, left) };
    const { observed } = await probe.verifier.observe(view, limited);
    return observed.killed && left < limitMs ? UNCHECKED : read(probeCheck, observed, probe.flaky);
  } catch (error) {
    if (error instanceof SetupFailed) return NEEDED;
    throw error;
  }
}

function read(probeCheck: ProbeCheck, observed: Observation, flaky: string[]): Finding {
  const { check } = probeCheck;
  const { status, failing, problems } = assess(check.expectation, observed);
  const named = failing.filter((test) => !isWholeFile(test)).map(labelOf);
  const test = named.find((label) => !flaky.includes(label));

  if (test) return { status: "pinned", test: check.kind === "hidden" ? nameOf(check) : test };
  if (status !== "failed" || named.length === problems.length) return UNPROVEN;
  return isUnnamedTest(probeCheck) && !observed.killed
    ? { status: "pinned", test: nameOf(check) }
    : NEEDED;
}

/** A check that names no tests is itself the test, unless it is a linter, a build or the like. */
export function isUnnamedTest({ check, record }: ProbeCheck): boolean {
  const isTest = check.kind !== "repository" || /test|spec/i.test(check.name);
  return isTest && record.counts === undefined;
}

function nameOf({ kind, name, run }: RequiredCheck): string {
  return kind === "hidden" ? `${name} (hidden)` : run;
}
