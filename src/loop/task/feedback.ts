// Failing checks, in words for the next agent and in a line for people.
import { fingerprint } from "../../contract/digest.ts";
import { checksOf } from "../../contract/state.ts";
import { hasFailed, type Result, type Verdict } from "../../verify/verifier.ts";
import type { Unit } from "./unit.ts";

const MOST_LOGS = 3;

// A duration, a time of day, a port or a process id. A count of errors is none of these.
const INCIDENTAL_NUMBER = /\d+([.:]\d+)+|\d+ ?(ms|s|sec\w*)\b|\d{4,}/g;

export function feedbackOn(unit: Unit, results: Result[]): string {
  const failed = results.filter(hasFailed);
  return failed.map((result, i) => describe(unit, result, i < MOST_LOGS)).join("\n\n");
}

/** One test may fail several checks. It is named once. */
export function summaryOf({ results }: Verdict): string {
  const failed = results.filter(hasFailed);
  const isRepeat = (result: Result, i: number): boolean =>
    failed.slice(0, i).some((earlier) => failsAlike(earlier, result));
  const lines = failed.filter((result, i) => !isRepeat(result, i)).map(lineOn);
  return [...new Set(lines)].join(" ");
}

/** Without test names, two checks that exit with the same code have nothing in common. */
function failsAlike({ record: one }: Result, { record: other }: Result): boolean {
  return Boolean(one.counts?.failed) && one.problems[0] === other.problems[0];
}

function lineOn({ record: { name, kind, problems } }: Result): string {
  if (kind === "hidden") return "A hidden check fails.";
  const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : "";
  return `Check \`${name}\`: ${problems[0]?.replace(/\.$/, "")}${more}.`;
}

/** The same for two verdicts that fail in the same way. */
export function signatureOf({ results }: Verdict): string {
  const failures = results.filter(hasFailed).map(({ record, log }) => {
    // With no test names to go by, the log must do.
    const words = record.counts ? "" : log.replace(INCIDENTAL_NUMBER, "");
    return [record.name, record.problems, record.counts?.failed, words];
  });
  return fingerprint(failures);
}

function describe({ run }: Unit, { record, log }: Result, withLog: boolean): string {
  if (record.kind === "hidden") {
    const counts =
      record.counts && ` (${record.counts.passed} passed, ${record.counts.failed} failed)`;
    return `A hidden check fails${counts ?? ""}. You cannot see it. Meet the issue in full, beyond the visible tests.`;
  }

  const earlier = run.state.tasks.filter(
    (task) => task.landed && checksOf(task).includes(record.run ?? ""),
  );
  const requirements = earlier.flatMap(({ id, title, description, success_criteria }) => [
    `This is a regression. The earlier task "${id}" must keep working: ${title}. ${description}`.trim(),
    ...success_criteria.map((criterion) => `  * ${criterion}`),
  ]);
  return [
    `The check "${record.name}" fails${record.run ? `: ${record.run}` : "."}`,
    ...requirements,
    ...record.problems.map((problem) => `- ${problem}`),
    ...(withLog && log.trim() ? ["Its output ends with:", log.trimEnd()] : []),
  ].join("\n");
}
