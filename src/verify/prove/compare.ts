// Whether the branch passes the base's checks. A test that is gone breaks nothing: it is lost.
import type { Observation } from "../../contract/evidence.ts";
import type { Located } from "../../contract/findings.ts";
import {
  intersection,
  labelOf,
  passedIn,
  type TestResult,
  without,
} from "../../contract/test-result.ts";
import { steadyBaselineOf } from "../baseline.ts";
import type { Check, CheckRun, RequiredCheck } from "../check.ts";
import { assess, type Expectation, noWorseThan, passesNothing } from "../expectation.ts";
import { flakyNamesIn, flakyTestsIn, isFailureSettled, TRIES, withFlakyMarked } from "../flaky.ts";
import type { Verdict } from "../verifier.ts";
import type { View } from "../workspace/workspaces.ts";
import { placeOf, type TestEdits } from "./test-edits.ts";
import { type Branch, isSetting, viewOf } from "./trees.ts";

export interface CheckBaseline {
  check: Check;
  before: Observation;
  flaky: string[];
}

/** A check, with what it showed on the base and on the head. */
export interface Compared extends CheckBaseline {
  after: Observation;
  /** What the head must show, whichever steering files it has. */
  required: RequiredCheck;
}

const NOT_A_TEST = /lint|type|build|format|fmt|vet|style|doc|audit|clippy/i;

export async function baselinesOf({ project, base }: Branch): Promise<CheckBaseline[]> {
  const baselines: CheckBaseline[] = [];
  for (const check of project.checks) {
    const { observed, flaky } = await steadyBaselineOf(project, base, check);
    baselines.push({ check, before: observed, flaky: check.kind === "hidden" ? [] : flaky });
  }
  return baselines;
}

/** A check that names no tests may be a suite all the same. Only its own name can tell. */
export function runsTests(compared: Compared): boolean {
  return isTestSuite(compared) || !NOT_A_TEST.test(compared.check.name);
}

/** To prove a change it must plainly be one, or the fix of a linter's warning would do. */
export function isTestSuite({ check, before, after }: Compared): boolean {
  return (
    check.kind === "hidden" || Boolean(before.tests ?? after.tests) || /test|spec/i.test(check.name)
  );
}

/** A test of a hidden check is never named. The check stands for it, as it does with no test. */
export function locate({ kind, name, run }: Check, edits: TestEdits, test?: TestResult): Located {
  if (kind === "hidden") return { label: `${name} (hidden)` };
  return test ? { label: labelOf(test), ...placeOf(edits, test) } : { label: run };
}

function noNewFailure(before: Observation): Expectation {
  return { ...noWorseThan(before), required: [] };
}

export interface CheckedHead {
  view: View;
  verdict: Verdict;
  /** Empty if the branch cannot be set up. */
  compared: Compared[];
  flaky: string[];
}

export async function compareHead(
  branch: Branch,
  baselines: CheckBaseline[],
): Promise<CheckedHead> {
  const { repo, verifier, workspaces } = branch.project;
  const tree = await repo.treeOf(branch.head);
  // With the base's manifests it would get the base's setup, and whatever that has built.
  const isAlike = !branch.changes.some(({ path }) => isSetting(branch, path));
  const view = await viewOf(branch, tree, isAlike && (await workspaces.setupFor(tree)) !== "");

  // One setup serves all the first runs, and the verifier remembers them.
  const lenient = baselines.map(({ check, before }) => ({
    ...check,
    expectation: noNewFailure(before),
  }));
  const first = await verifier.verify(view, lenient);
  if (first.failures.some(({ record }) => !record.run && record.kind !== "hidden")) {
    return { view, verdict: first, compared: [], flaky: [] };
  }

  const compared: Compared[] = [];
  const flaky: string[] = [];
  for (const baseline of baselines) {
    const { check, before } = baseline;
    const holds = ({ observed }: CheckRun): boolean =>
      assess(noNewFailure(before), observed).status !== "failed";
    const isSettled = (runs: CheckRun[]): boolean =>
      runs.some(holds) || isFailureSettled(runs, TRIES);
    const runs = await verifier.repeat(view, check, isSettled);
    const after = withFlakyMarked(runs.find(holds) ?? runs[0], runs);
    compared.push({ ...baseline, after, required: requiredOf(baseline, after, runs) });
    if (check.kind !== "hidden") flaky.push(...flakyNamesIn(check, runs));
  }
  const required = compared.map((one) => one.required);
  return { view, verdict: await verifier.verify(view, required), compared, flaky };
}

function requiredOf(
  { check, before }: CheckBaseline,
  after: Observation,
  runs: CheckRun[],
): RequiredCheck {
  const expectation = noWorseThan(before);
  const running = (after.tests ?? []).filter(({ status }) => status !== "skipped");
  // An old test may be tried again. So may a new one here, though it then proves nothing.
  const wavering = without(flakyTestsIn(runs), passedIn(before.tests));
  return {
    ...check,
    passedNothing: passesNothing(before),
    expectation: {
      ...expectation,
      required: intersection(expectation.required, running),
      tolerated: [...expectation.tolerated, ...wavering],
    },
  };
}

/** Further runs spare the head its own setup, unless it does worse with the base's. */
export async function viewToRepeat(
  { project }: Branch,
  { view, compared }: CheckedHead,
): Promise<View> {
  if (!view.fresh) return view;
  const shared = { ...view, fresh: false };
  for (const { check, after } of compared.filter(runsTests)) {
    const { observed } = await project.verifier.observe(shared, check);
    if (assess(noWorseThan(after), observed).status === "failed") return view;
  }
  return shared;
}
