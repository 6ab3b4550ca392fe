// `standing.json`: what the checks last showed on the branch, and so what they must go on showing.
import * as z from "zod";
import { Observation } from "../contract/evidence.ts";
import { readJson } from "../contract/json.ts";
import { releasedIn, type State } from "../contract/state.ts";
import {
  failedIn,
  intersection,
  passedIn,
  type TestResult,
  union,
  without,
} from "../contract/test-result.ts";
import type { Repository } from "../git/repository.ts";
import type { RunStore } from "../git/run-store.ts";
import { type Check, type CheckResult, hasFailed } from "./check.ts";
import { noWorseThan, passesNothing } from "./expectation.ts";
import type { Project } from "./project.ts";
import { removedAmong } from "./removed-tests.ts";
import type { Verdict } from "./verifier.ts";
import type { View } from "./workspace/workspaces.ts";

export const BASELINE_FILE = "standing.json";

const Baseline = z.object({
  version: z.literal(1),
  commit: z.string(),
  /** By command. Nothing of a hidden check is kept here. */
  seen: z.record(z.string(), Observation),
  /** The names of the hidden checks that have passed, and so are required from now on. */
  passedHidden: z.array(z.string()),
  /** The commands that passed no test on the base, and have not passed since. */
  neverPassed: z.array(z.string()).default([]),
});
export type Baseline = z.infer<typeof Baseline>;

/** An empty one at the base, unless the stored one is about this branch. */
export async function loadBaseline(
  repo: Repository,
  { state, store }: { state: State; store: RunStore },
): Promise<Baseline> {
  const stored = readJson((await store.read(BASELINE_FILE))?.toString(), Baseline);
  if (stored && state.head && (await repo.isAncestor(stored.commit, state.head))) return stored;
  return { version: 1, commit: state.base.commit, seen: {}, passedHidden: [], neverPassed: [] };
}

export function baselineText(baseline: Baseline): string {
  return `${JSON.stringify(baseline, null, 1)}\n`;
}

export function baselineAfter(baseline: Baseline, commit: string, verdict: Verdict): Baseline {
  const seen = { ...baseline.seen };
  const passedHidden = new Set(baseline.passedHidden);
  const results = verdict.results.map((result) => bothWays(result, verdict.confirming));
  for (const { record, observed } of results.filter((result) => !hasFailed(result))) {
    if (record.kind === "hidden" && record.status === "passed") passedHidden.add(record.name);
    if (record.run !== undefined && observed && !observed.killed) seen[record.run] = observed;
  }
  const passed = results.filter(({ record }) => record.status === "passed");
  const neverPassed = baseline.neverPassed.filter(
    (run) => !passed.some(({ record }) => record.run === run),
  );
  return { version: 1, commit, seen, passedHidden: [...passedHidden], neverPassed };
}

/** Later trees must pass with the trusted steering files too, so only what passed both ways is owed. */
function bothWays(own: CheckResult, confirming: readonly CheckResult[]): CheckResult {
  const { name, kind } = own.record;
  const other = confirming.find(({ record }) => record.name === name && record.kind === kind);
  if (!other) return own;

  const record = own.record.status === "passed" ? other.record : own.record;
  const [one, two] = [own.observed, other.observed];
  if (!one || !two) return { ...own, record };
  const passed = intersection(passedIn(one.tests), passedIn(two.tests));
  const observed = {
    exitCode: one.exitCode === 0 ? two.exitCode : one.exitCode,
    killed: one.killed ?? two.killed,
    changedFiles: [...new Set([...one.changedFiles, ...two.changedFiles])],
    tests: (one.tests ?? two.tests) && [
      ...passed,
      ...union(failedIn(one.tests), failedIn(two.tests)),
    ],
  };
  return { ...own, record, observed };
}

export function baselineWithout(baseline: Baseline, removed: TestResult[]): Baseline {
  const entries = Object.entries(baseline.seen).map(([command, observed]) => [
    command,
    { ...observed, tests: observed.tests && without(observed.tests, removed) },
  ]);
  return { ...baseline, seen: Object.fromEntries(entries) };
}

/**
 * Fills in what a check has `observed` on the base, less the tests that `head` has removed. Gives
 * those.
 */
export async function inherit(
  project: Project,
  state: State,
  baseline: Baseline,
  { check, observed }: { check: Check; observed: Observation },
  head: View,
): Promise<TestResult[]> {
  const from = state.base.commit;
  const required = [{ ...check, expectation: noWorseThan(observed) }];
  const removed = union(
    await removedAmong(project, required, { from, view: head }),
    releasedIn(state),
  );
  baseline.seen[check.run] = {
    ...observed,
    tests: observed.tests && without(observed.tests, removed),
  };
  baseline.neverPassed = baseline.neverPassed.filter((run) => run !== check.run);
  if (passesNothing(observed)) baseline.neverPassed.push(check.run);
  return removed;
}
