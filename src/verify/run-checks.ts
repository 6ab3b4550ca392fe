// Which checks run, how often, and what their runs add up to. It starts no process itself.
import { isVisible } from "../contract/evidence.ts";
import {
  intersection,
  isWholeFile,
  labelOf,
  outside,
  passedIn,
  type TestResult,
  without,
} from "../contract/test-result.ts";
import {
  type Check,
  type CheckResult,
  type CheckRun,
  hasFailed,
  type OriginalCheck,
  type RequiredCheck,
  resultOf,
} from "./check.ts";
import { isCoveredBy } from "./covered.ts";
import { type Assessment, assess, isGreen, STRICT } from "./expectation.ts";
import { flakyNamesIn, TRIES, withFlakyMarked } from "./flaky.ts";

/** Gives that run of a check, counted from 0. The same number gives the same run. */
export type Runner = (check: Check | OriginalCheck, number: number) => Promise<CheckRun>;

interface Tries {
  check: RequiredCheck;
  runs: (CheckRun & Assessment)[];
  outcome: "passed" | "failed" | "undecided";
}

export async function runChecks(
  run: Runner,
  required: RequiredCheck[],
  originals: OriginalCheck[] = [],
): Promise<CheckResult[]> {
  const visible = required.filter(isVisible);
  const results = await runTogether(run, visible, required);

  for (const original of originals) {
    if (!results.some(hasFailed)) results.push(...failureOf(original, await run(original, 0)));
  }

  // Hidden checks come last, so that a failing candidate learns nothing from them.
  if (results.some(hasFailed)) return results;
  for (const check of required.filter(({ kind }) => kind === "hidden")) {
    const alone = await runTogether(run, [check], required);
    results.push(...alone.map((result) => concealed(check, result)));
  }
  return results;
}

/** Each check runs once before any runs again, since one true failure makes that needless. */
async function runTogether(
  run: Runner,
  checks: RequiredCheck[],
  all: RequiredCheck[],
): Promise<CheckResult[]> {
  async function runAgain(tries: Tries): Promise<void> {
    const latest = await run(tries.check, tries.runs.length);
    tries.runs.push({ ...latest, ...assess(tries.check.expectation, latest.observed) });
    tries.outcome = outcomeOf(tries, all);
  }

  const started: Tries[] = [];
  for (const check of checks) {
    if (isCovered(check, started)) continue;
    const tries: Tries = { check, runs: [], outcome: "undecided" };
    started.push(tries);
    await runAgain(tries);
    // What hangs one check is likely to hang the rest.
    if (tries.outcome === "failed" && tries.runs[0]?.observed.killed) break;
  }

  const hasLost = (): boolean => started.some(({ outcome }) => outcome === "failed");
  for (const tries of started) {
    while (tries.outcome === "undecided" && !hasLost()) await runAgain(tries);
  }
  return started.map(sumUp);
}

/** A task's proof must pass every time. An old test need only pass within a few tries. */
function outcomeOf({ check, runs }: Tries, all: RequiredCheck[]): Tries["outcome"] {
  const { repeats = 1, expectation } = check;
  const failed = runs.filter(({ status }) => status === "failed");
  const hangs = failed.filter(({ observed }) => observed.killed).length;
  if (hangs > 1 || !failed.every((run) => mayBeFlaky(check, run, all))) return "failed";

  // An old failure can stop a run before it reaches the proof.
  const proving = runs.filter(
    ({ missing }) => outside(missing, expectation.proof).length === missing.length,
  );
  if (failed.length < runs.length && proving.length >= repeats) return "passed";

  const isPersistent = runs[0]?.failing.some(
    (test) =>
      runs.filter(({ failing }) => intersection(failing, [test]).length > 0).length === runs.length,
  );
  const namesNoTest = failed.length === runs.length && failed.every((run) => !run.failing[0]);
  const most = isPersistent || namesNoTest ? TRIES : repeats + TRIES + 1;
  return runs.length >= most ? "failed" : "undecided";
}

/** Whether all that failed in this run has passed before, and proves no task. */
function mayBeFlaky(
  check: RequiredCheck,
  run: Tries["runs"][number],
  all: RequiredCheck[],
): boolean {
  const { observed, failing, missing, problems } = run;
  if (check.mustAlwaysPass) return false;
  if (observed.killed) return Boolean(check.mayStall) && check.kind === "repository";
  if (failing.length === 0) {
    const onlyExits = problems.length === 1 && missing.length === 0 && observed.exitCode !== 0;
    return onlyExits && check.kind !== "task" && !check.repeats && !check.passedNothing;
  }

  const proof = all.flatMap(({ expectation }) => expectation.proof);
  const old = all.flatMap(({ expectation }) => expectation.required);
  const holds = (tests: TestResult[], test: TestResult): boolean =>
    tests.some(({ file, name }) => file === test.file && (isWholeFile(test) || name === test.name));
  const isOld = (test: TestResult): boolean => holds(old, test) && !holds(proof, test);
  return problems.length === failing.length + missing.length && failing.every(isOld);
}

function sumUp({ check, runs, outcome }: Tries): CheckResult {
  const lastThat = (failed: boolean): CheckRun | undefined =>
    runs.findLast(({ status }) => (status === "failed") === failed);
  const telling = (lastThat(outcome === "failed") ?? runs.at(-1)) as CheckRun;

  const { record, ...rest } = resultOf(check, telling);
  const flaky = [...new Set([...record.flaky, ...flakyNamesIn(check, runs)])];
  const observed = record.status === "failed" ? telling.observed : withFlakyMarked(telling, runs);
  return { ...rest, record: { ...record, flaky }, observed };
}

/** Other tests in the old file may fail: the tester was free to change those. */
function failureOf(check: OriginalCheck, run: CheckRun): CheckResult[] {
  const failing = without(check.tests, passedIn(run.observed.tests));
  const isNamed = check.tests.length > 0 || run.observed.tests !== undefined;
  if (isNamed ? failing.length === 0 : isGreen(run.observed)) return [];

  const names = failing.length > 0 ? failing.map(labelOf) : [check.run];
  const { changedBy = "tester" } = check;
  const problems = names.map(
    (name) => `Fails as it was before the ${changedBy} changed it: ${name}`,
  );
  const { record, log } = resultOf({ ...check, expectation: STRICT }, run);
  return [{ record: { ...record, problems }, log, failing }];
}

/** A pass that is reused shows nothing about this tree. */
function isCovered(check: RequiredCheck, started: Tries[]): boolean {
  return started.some(
    ({ runs: [first] }) => !first?.reusedFrom && isCoveredBy(first?.observed.tests ?? [], check),
  );
}

function concealed({ name, pending }: RequiredCheck, { record }: CheckResult): CheckResult {
  const status = pending && record.status === "failed" ? "pending" : record.status;
  const flaky = record.flaky.length > 0 ? [`${name} (hidden)`] : [];
  return {
    record: { ...record, status, run: undefined, problems: [], flaky },
    log: "",
    failing: [],
  };
}
