// Runs tests on a mutant, to see whether they catch it.
import { isWholeFile, labelOf } from "../../contract/test-result.ts";
import type { CheckRun } from "../check.ts";
import { assess } from "../expectation.ts";
import { firstLoadError } from "../first-error.ts";
import type { ProbeCheck } from "../proof/checks.ts";
import type { Probe } from "../proof/probe.ts";
import { SetupFailed, type View } from "../workspace/workspaces.ts";

/** Many a mutant loops for ever, so a check gets little more than its usual time. */
const TIME_LIMIT = { times: 3, plusMs: 5000 };

/** `unknown`: it did not build or load, or time ran out. Such a mutant is not counted. */
export type Fate = "caught" | "survived" | "unknown";

export async function fateOf(view: View, probe: Probe): Promise<Fate> {
  for (const probeCheck of probe.checks) {
    const fate = await fateUnder(probeCheck, view, probe);
    if (fate !== "survived") return fate;
  }
  return "survived";
}

async function fateUnder(probeCheck: ProbeCheck, view: View, probe: Probe): Promise<Fate> {
  const { check, record } = probeCheck;
  const left = probe.deadline - Date.now();
  if (left <= 0) return "unknown";

  const limitMs = Math.min(check.timeoutMs, TIME_LIMIT.times * record.ms + TIME_LIMIT.plusMs);
  try {
    const run = await probe.verifier.observe(view, {
      ...check,
      timeoutMs: Math.min(limitMs, left),
    });
    return run.observed.killed && left < limitMs ? "unknown" : fateIn(run, probeCheck, probe.flaky);
  } catch (error) {
    if (error instanceof SetupFailed) return "unknown";
    throw error;
  }
}

export function fateIn(
  { observed, log }: CheckRun,
  { check, record }: ProbeCheck,
  flaky: string[],
): Fate {
  if (observed.killed) return "caught";
  const { status, failing } = assess(check.expectation, observed);
  if (status !== "failed") return "survived";
  if (failing.some((test) => !isWholeFile(test) && !flaky.includes(labelOf(test)))) return "caught";

  // Where no test has a name, only the output tells a failed test from a failed build.
  const namesTests = record.counts !== undefined;
  return namesTests || firstLoadError(log) ? "unknown" : "caught";
}
