// What a job's names say: which of its scripts is the suite, and how likely that is to run here.
import type { Folder } from "../folder.ts";
import type { Job } from "./legs.ts";
import { isTest, type Line } from "./lines.ts";
import type { Step } from "./steps.ts";
import { startsOwnCode } from "./tasks.ts";

const TESTS = /test|\bspecs?\b/i;
const CHECKS = /test|\b(?:ci|qa|specs?|checks?|verify|validate|integration|pr|pull request)\b/i;
const OTHER_WORK =
  /lint|format|style|\btyp(?:e|ing)|\bdoc|spell|licen[cs]e|audit|secur|codeql|bench|fuzz|\bsize|releas|deploy|publish|preview|label|changelog/i;
const HARD_TO_RUN =
  /e2e|end.to.end|integration|browser|playwright|cypress|docker|nightly|miri|cover|mutat|stryker|external|downstream|example|smoke|compat|legacy|\bold|\bmin|msrv|multiple|cross|wasm|pypy/i;
const MAIN_WORKFLOW = /^(?:tests?|ci|main|build) /i;
const RUNS_TESTS = /^(?:run )?(?:the |all |unit )*(?:tests?|specs?)\b/i;
const PREPARES = /set.?up|install|prepare|bootstrap|\bstart|\bwait|\bdeps\b/i;

/** With no test command that Ralph knows, the last script of a step or job called test will do. */
export function withSuite(lines: Line[], steps: Step[], job: Job, root: Folder): Line[] {
  if (lines.some(isTest)) return lines;
  const title = wordsOf(job.title);
  const isCalledSo =
    !OTHER_WORK.test(title) && (CHECKS.test(title) || CHECKS.test(wordsOf(job.workflowTitle)));
  const unknown = lines.filter(({ purpose, step, commands }) => {
    const names = `${step.name} ${commands[0]?.slice(0, 3).join(" ")}`;
    return purpose === "unknown" && !OTHER_WORK.test(step.name) && !PREPARES.test(names);
  });
  const suite =
    unknown.findLast(({ step }) => RUNS_TESTS.test(step.name)) ??
    unknown.findLast((line) => isCalledSo && startsOwnCode(line, root.open(line.place)));
  if (!suite) return lines;

  // Where the real tests are in a step that Ralph cannot take, this script only prepares for them.
  const later = steps.slice(steps.indexOf(suite.step) + 1);
  const isLost = later.some(({ name, run }) => RUNS_TESTS.test(name) || TESTS.test(wordsOf(run)));
  return lines.map((line) => (line === suite && !isLost ? { ...line, purpose: "test" } : line));
}

/** The job with the fewest is tried first. `lines` are as they were before `withSuite`. */
export function doubtsOf(job: Job, lines: Line[]): number {
  const title = wordsOf(job.title);
  const titles = `${title} ${wordsOf(job.workflowTitle)}`;
  const doubts: [isSo: boolean, weight: number][] = [
    [OTHER_WORK.test(title), 4],
    [HARD_TO_RUN.test(titles), 3],
    [!lines.some(isTest), 2],
    [job.entry.container !== undefined, 2],
    [job.entry["continue-on-error"] === "true", 2],
    [!TESTS.test(title), 1],
    [!MAIN_WORKFLOW.test(job.workflowTitle), 1],
  ];
  return doubts.reduce((sum, [isSo, weight]) => sum + (isSo ? weight : 0), 0);
}

/** `ubuntu-latest` is no test. */
function wordsOf(title: string): string {
  return title.replace(/\$\{\{.*?\}\}|latest|_/gi, " ");
}
