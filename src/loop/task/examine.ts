// A candidate meets the checks first, which cost nothing, and then the judge.
import { diffBetween } from "../../git/trees.ts";
import type { Verdict } from "../../verify/verifier.ts";
import type { Refusal } from "../crew/ask.ts";
import { feedbackOn, signatureOf, summaryOf } from "./feedback.ts";
import { review } from "./review.ts";
import { type Failing, type Proven, type Unit, verify, viewOf, type Work } from "./unit.ts";

export type Author = "worker" | "merger";

export interface Setback {
  summary: string;
  feedback: string;
  signature: string;
}

export type Finding = Verdict | Setback;

// Git labels the sides of Ralph's merges with commit ids.
const CONFLICT_MARKER = /^\+(<{7}|>{7}) [0-9a-f]{40}/m;

export async function examine(unit: Unit, work: Work, author: Author): Promise<Finding> {
  const { run, task } = unit;
  const diff = await diffBetween(run.repo, work.frozen.tree, work.tree);
  if (CONFLICT_MARKER.test(diff))
    return setbackOf({ problem: "Conflict markers are left in the code." });

  const verdict = await verify(unit, work);
  if (!verdict.passed) {
    const feedback = feedbackOn(unit, verdict.results);
    return { summary: summaryOf(verdict), feedback, signature: signatureOf(verdict) };
  }
  // Tests that failed on this very tree and now pass are flaky, and prove nothing.
  const unchanged = task.origin === "repair" ? work.footing.tree : work.frozen.tree;
  if (work.tree === unchanged) return setbackOf({ problem: "Nothing was changed." });

  const kind = author === "merger" ? "merge" : "code";
  const evidence = [
    ...verdict.results.map(({ record }) =>
      record.kind === "hidden" ? "" : `${record.name}: ${record.status}`,
    ),
    ...work.frozen.files.map((path) => `Frozen by the tester: ${path}`),
    work.frozen.checks.length === 0
      ? "No test covers this task, so your review is its only gate."
      : "",
  ];
  const exhibit = { kind, work: diff, evidence: evidence.filter(Boolean).join("\n") } as const;
  const rejection = await review(unit, exhibit, viewOf(work));
  return rejection ? setbackOf(rejection) : verdict;
}

export function setbackOf({ problem, detail }: Refusal): Setback {
  const feedback = detail && !problem.includes(detail) ? `${problem}\n\n${detail}` : problem;
  return { summary: problem, feedback, signature: problem };
}

export function stepAfter(finding: Finding, work: Work, author: Author): Proven | Failing {
  if ("passed" in finding) return { kind: "proven", work, verdict: finding };
  return { kind: author === "merger" ? "clashing" : "open", work, feedback: finding.feedback };
}
