// Failing checks, in words for the next agent and in a line for people.
import { fingerprint } from "../contract/digest.ts";
import { checksOf, mustHold, type State } from "../contract/state.ts";
import type { CheckResult } from "./check.ts";

const MOST_LOGS = 3;

// A duration, a time of day, a port or a process id. A count of errors is none of these.
const INCIDENTAL_NUMBER = /\d+([.:]\d+)+|\d+ ?(ms|s|sec\w*)\b|\d{4,}/g;

export function feedbackOn(state: State, failures: CheckResult[]): string {
  return failures.map((result, i) => describe(state, result, i < MOST_LOGS)).join("\n\n");
}

/** One test may fail several checks. It is named once. */
export function summaryOf(failures: CheckResult[]): string {
  const isRepeat = (result: CheckResult, i: number): boolean =>
    failures.slice(0, i).some((earlier) => failsAlike(earlier, result));
  const lines = failures.filter((result, i) => !isRepeat(result, i)).map(lineOn);
  return [...new Set(lines)].join(" ");
}

/** Without test names, two checks that exit with the same code have nothing in common. */
function failsAlike({ record: one }: CheckResult, { record: other }: CheckResult): boolean {
  return Boolean(one.counts?.failed) && one.problems[0] === other.problems[0];
}

function lineOn({ record: { name, kind, problems, flaky } }: CheckResult): string {
  if (kind === "hidden") return "A hidden check fails.";
  const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : "";
  const wavers = flaky.length > 0 ? " It is flaky." : "";
  return `Check \`${name}\`: ${problems[0]?.replace(/\.$/, "")}${more}.${wavers}`;
}

/** The same for two verdicts that fail in the same way. */
export function signatureOf(failures: CheckResult[]): string {
  const parts = failures.map(({ record, log }) => {
    // With no test names to go by, the log must do.
    const words = record.counts ? "" : log.replace(INCIDENTAL_NUMBER, "");
    return [record.name, record.problems, record.counts?.failed, words];
  });
  return fingerprint(parts);
}

function describe({ tasks }: State, { record, log }: CheckResult, withLog: boolean): string {
  if (record.kind === "hidden") {
    const counts =
      record.counts && ` (${record.counts.passed} passed, ${record.counts.failed} failed)`;
    return `A hidden check fails${counts ?? ""}. You cannot see it. Meet the issue in full, beyond the visible tests.`;
  }

  const earlier = tasks.filter(
    (task) => mustHold(task) && checksOf(task).includes(record.run ?? ""),
  );
  const requirements = earlier.flatMap(({ id, title, description, success_criteria }) => [
    `This is a regression. The earlier task "${id}" must keep working: ${title}. ${description}`.trim(),
    ...success_criteria.map((criterion) => `  * ${criterion}`),
  ]);
  return [
    `The check "${record.name}" fails${record.run ? `: ${record.run}` : "."}`,
    ...requirements,
    ...record.problems.map((problem) => `- ${problem}`),
    ...record.flaky.map(
      (name) => `- Both passed and failed on this code, by a race in it or in the test: ${name}`,
    ),
    ...(withLog && log.trim() ? ["Its output ends with:", log.trimEnd()] : []),
  ].join("\n");
}
