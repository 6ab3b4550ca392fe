// What the checks last showed on the branch, and so what they must go on showing.
import * as z from "zod";
import { Observation } from "../../contract/evidence.ts";
import { readJson } from "../../contract/json.ts";
import { type TestResult, without } from "../../contract/test-result.ts";
import { baselineOf } from "../../verify/baseline.ts";
import { type Check, hasFailed, type Verdict } from "../../verify/verifier.ts";
import type { Run } from "../run.ts";

export const STANDING_FILE = "standing.json";

const Standing = z.object({
  version: z.literal(1),
  commit: z.string(),
  /** By command. Nothing of a hidden check is kept here. */
  seen: z.record(z.string(), Observation),
  /** The names of the hidden checks that have passed, and so gate from now on. */
  passedHidden: z.array(z.string()),
});
export type Standing = z.infer<typeof Standing>;

/** An empty one at the base, unless the stored one is about this branch. */
export async function loadStanding({ repo, state, journal }: Run): Promise<Standing> {
  const stored = readJson((await journal.store.read(STANDING_FILE))?.toString(), Standing);
  if (stored && state.head && (await repo.isAncestor(stored.commit, state.head))) return stored;
  return { version: 1, commit: state.base.commit, seen: {}, passedHidden: [] };
}

export function standingText(standing: Standing): string {
  return `${JSON.stringify(standing, null, 1)}\n`;
}

export function standingAfter(standing: Standing, commit: string, verdict: Verdict): Standing {
  const seen = { ...standing.seen };
  const passedHidden = new Set(standing.passedHidden);
  for (const { record, observed } of verdict.results.filter((result) => !hasFailed(result))) {
    if (record.kind === "hidden" && record.status === "passed") passedHidden.add(record.name);
    if (record.run !== undefined && observed && !observed.killed) seen[record.run] = observed;
  }
  return { version: 1, commit, seen, passedHidden: [...passedHidden] };
}

export function standingWithout(standing: Standing, retired: TestResult[]): Standing {
  if (retired.length === 0) return standing;
  const entries = Object.entries(standing.seen).map(([command, observed]) => [
    command,
    { ...observed, tests: observed.tests && without(observed.tests, retired) },
  ]);
  return { ...standing, seen: Object.fromEntries(entries) };
}

export function baseline(run: Run, check: Check): Promise<Observation> {
  return baselineOf(run, run.state.base.commit, check);
}
