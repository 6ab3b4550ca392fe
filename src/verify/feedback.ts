// Failing checks, in words for the next agent and in a line for people.
import { fingerprint } from "../contract/digest.ts";
import type { State } from "../contract/state.ts";
import { checksOf, mustHold } from "../contract/task-state.ts";
import { isWholeFile } from "../contract/test-result.ts";
import { count } from "../contract/text.ts";
import type { CheckResult } from "./check.ts";
import { firstException, firstLoadError } from "./first-error.ts";

const MOST_LOGS = 3;
/** Of the tests and files that one error kept from running. */
const MOST_NAMED = 2;

// How `assess` and `resultOf` word these problems.
const NOT_SEEN = /^Not seen passing: /;
const NOT_LOADED = /^Did not load or finish: /;
const UNLISTED = /^And (\d+) more\.$/;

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
function failsAlike(one: CheckResult, other: CheckResult): boolean {
  const cause = causeOf(one);
  if (cause) return cause === causeOf(other);
  return Boolean(one.record.counts?.failed) && one.record.problems[0] === other.record.problems[0];
}

function lineOn(result: CheckResult): string {
  const { name, kind, problems, flaky } = result.record;
  if (kind === "hidden") return "A hidden check fails.";

  const cause = causeOf(result);
  const lead = (cause ?? problems[0])?.replace(/\.$/, "");
  const others = problems.length > 1 ? `and ${problems.length - 1} more` : "";
  const more = cause ? tallyOf(result) : others;
  const wavers = flaky.length > 0 ? " It is flaky." : "";
  return `Check \`${name}\`: ${lead}${more && ` (${more})`}.${wavers}`;
}

/** The error that kept tests from running, or that failed a check which names no test. */
function causeOf({ record, observed, log, failing }: CheckResult): string | undefined {
  // Such a run did not end with an error, so any in its log is beside the point.
  if (record.kind === "hidden" || observed?.killed || observed?.exitCode === 0) return undefined;
  if (failing.every(isWholeFile)) return firstLoadError(log) ?? firstException(log);
  return failing.some(isWholeFile) ? firstLoadError(log) : undefined;
}

/** As in "2 test files did not load, 30 tests not seen passing". */
function tallyOf({ record: { problems }, failing }: CheckResult): string {
  const files = failing.filter(isWholeFile).length;
  // The list of problems is cut short. Past its end come more failures, then more tests not seen.
  const unlisted = Number(UNLISTED.exec(problems.at(-1) ?? "")?.[1] ?? 0);
  const listedFailures = problems.filter((line) => /^Failed: /.test(line) || NOT_LOADED.test(line));
  const unlistedTests = Math.max(0, unlisted - (failing.length - listedFailures.length));
  const notSeen = problems.filter((line) => NOT_SEEN.test(line)).length + unlistedTests;

  const parts = [
    files > 0 && `${count(files, "test file")} did not load`,
    failing.length > files && `${count(failing.length - files, "test")} failed`,
    notSeen > 0 && `${count(notSeen, "test")} not seen passing`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** With a cause, a count and a few names say more than a line for each test that it stopped. */
function problemsOf(result: CheckResult): string[] {
  const { problems } = result.record;
  const cause = causeOf(result);
  if (!cause) return problems;

  const stopped = problems.filter((line) => NOT_SEEN.test(line) || NOT_LOADED.test(line));
  const others = problems.filter((line) => !stopped.includes(line) && !UNLISTED.test(line));
  const kept = [...stopped.slice(0, MOST_NAMED), ...others];
  const tally = kept.length < problems.length ? [`In all: ${tallyOf(result)}.`] : [];
  return [`The first error: ${cause}`, ...tally, ...kept];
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

function describe({ tasks }: State, result: CheckResult, withLog: boolean): string {
  const { record, log } = result;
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
    ...problemsOf(result).map((problem) => `- ${problem}`),
    ...record.flaky.map(
      (name) => `- Both passed and failed on this code, by a race in it or in the test: ${name}`,
    ),
    ...(withLog && log.trim() ? ["Its output ends with:", log.trimEnd()] : []),
  ].join("\n");
}
