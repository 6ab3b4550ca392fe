// A candidate meets the checks first, which cost nothing, and then the judge.
import type { State, TaskState } from "../../../contract/state.ts";
import { intersection, labelOf, union } from "../../../contract/test-result.ts";
import { diffBetween } from "../../../git/trees.ts";
import { hasFailed, type Verdict } from "../../../verify/verifier.ts";
import { inFull, type Refusal } from "../../crew/ask.ts";
import { feedbackOn, signatureOf, summaryOf } from "../feedback.ts";
import { review } from "../review.ts";
import { isRed } from "../tests/freeze.ts";
import {
  type Author,
  type Failing,
  type Proven,
  type Unit,
  verify,
  viewOf,
  type Work,
} from "../unit.ts";

export interface Setback {
  summary: string;
  feedback: string;
  /** The same for two setbacks of the same kind. */
  signature: string;
  /** The first few tests that it failed. */
  failedTests?: string[];
  /** A test that the branch passes now fails. */
  regressed?: boolean;
  /** Only hidden checks fail. That tells of missing work, and not of a bad merge. */
  isHidden?: boolean;
}

type Finding = Verdict | Setback;

const MOST_REMEMBERED = 20;

// Git labels the sides of Ralph's merges with commit ids.
const CONFLICT_MARKER = /^\+(<{7}|>{7}) [0-9a-f]{40}/m;

export async function examine(unit: Unit, work: Work, author: Author): Promise<Finding> {
  const { run, task } = unit;
  const diff = await diffBetween(run.repo, work.frozen.tree, work.tree);
  if (CONFLICT_MARKER.test(diff)) {
    return setbackOf({ problem: "Conflict markers are left in the code." });
  }

  const verdict = await verify(unit, work);
  if (!verdict.passed) return setbackIn(unit, work, verdict);
  noteFlaky(run.state, work.tree);

  if (work.tree === work.frozen.tree) {
    // Otherwise, tests that failed on this very tree and now pass are flaky, and prove nothing.
    return needsNoCode(task, work) ? verdict : setbackOf({ problem: "Nothing was changed." });
  }

  const kind = author === "merger" ? "merge" : "code";
  const evidence = evidenceForJudge(work, verdict);
  const rejection = await review(unit, { kind, work: diff, evidence }, viewOf(work));
  return rejection ? setbackOf(rejection) : verdict;
}

/** Whether the tester's work, which the judge has seen, is all that the task takes. */
function needsNoCode({ origin, proof }: TaskState, { frozen }: Work): boolean {
  if (origin === "repair") return frozen.files.length + frozen.retired.length > 0;
  return Boolean(proof?.isTestsOnly) && frozen.files.length > 0 && !frozen.checks.some(isRed);
}

/** An earlier job may have seen this very tree fail. */
function noteFlaky(state: State, tree: string): void {
  const earlier = state.attempts.filter((attempt) => attempt.tree === tree);
  const failed = earlier.flatMap(({ failedTests = [] }) => failedTests);
  state.flaky = [...new Set([...state.flaky, ...failed])];
}

export function setbackOf(refusal: Refusal): Setback {
  return { summary: refusal.problem, feedback: inFull(refusal), signature: refusal.problem };
}

export function setbackIn(unit: Unit, { footing }: Work, verdict: Verdict): Setback {
  const failed = verdict.results.filter(hasFailed);
  const failedTests = failed.map(({ failing }) => failing).reduce(union, []);
  const required = footing.gates.flatMap(({ standard }) => standard.required);
  return {
    summary: summaryOf(verdict),
    feedback: feedbackOn(unit, failed),
    signature: signatureOf(verdict),
    failedTests: failedTests.map(labelOf).slice(0, MOST_REMEMBERED),
    regressed: intersection(failedTests, required).length > 0,
    isHidden: failed.every(({ record }) => record.kind === "hidden"),
  };
}

export function stepAfter(finding: Finding, work: Work, author: Author): Proven | Failing {
  if ("passed" in finding) return { kind: "proven", work, verdict: finding };
  return stepBack(finding, work, author);
}

export function stepBack(
  { feedback, isHidden }: Pick<Setback, "feedback" | "isHidden">,
  work: Work,
  author: Author,
): Failing {
  return { kind: author === "merger" && !isHidden ? "clashing" : "open", work, feedback };
}

function evidenceForJudge({ frozen }: Work, { results }: Verdict): string {
  const visible = results.map(({ record }) => record).filter(({ kind }) => kind !== "hidden");
  const lines = [
    ...visible.map(({ name, status }) => `${name}: ${status}`),
    ...frozen.files.map((path) => `Frozen by the tester: ${path}`),
  ];
  if (!frozen.checks.some(isRed)) {
    lines.push("No test covers this task, so your review is its only gate.");
  }
  return lines.join("\n");
}
