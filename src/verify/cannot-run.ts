// Tells a check whose tests fail from one that cannot run or finish, and says what to do about it.
import { normalize } from "node:path/posix";
import { CONFIG_PATH } from "../contract/config.ts";
import { DISK_FULL_REMEDY } from "../contract/errors.ts";
import type { Observation } from "../contract/evidence.ts";
import { matcher } from "../contract/globs.ts";
import { partsOf, scriptFileOf } from "../contract/shell.ts";
import { failedIn, isWholeFile } from "../contract/test-result.ts";
import { listFiles } from "../git/trees.ts";
import { FOUND_DISK_FULL } from "../sandbox/process.ts";
import type { Check, CheckRun } from "./check.ts";
import type { Project } from "./project.ts";
import { hiddenSyntaxError } from "./syntax-errors.ts";
import type { View } from "./workspace/workspaces.ts";

export interface Obstacle {
  /** Neither of these two holds anything of a hidden check. */
  cause: string;
  remedy: string;
  /** The file at fault. It must never be stored or posted. */
  hiddenFile?: string;
}

const OBSTACLES = {
  time: {
    cause: "it ran out of time",
    remedy: `Raise its "timeout" or "budget.check-timeout", or make it end by itself.`,
  },
  memory: {
    cause: "it ran out of memory",
    remedy: `Raise "limits.memory" or the program's own limit, or use a larger machine.`,
  },
  processes: { cause: "it started too many processes", remedy: `Raise "limits.processes".` },
  fileSize: { cause: "a file passed the size limit", remedy: `Raise "limits.file-size".` },
  disk: { cause: "the disk is full", remedy: DISK_FULL_REMEDY },
  diskLimit: { cause: "it wrote too much", remedy: `Raise "limits.disk".` },
  program: { cause: "a program is missing", remedy: `Install it in "setup", or fix the command.` },
  permission: {
    cause: "a program cannot be executed",
    remedy: `Make it executable in "setup", or fix the command.`,
  },
  script: { cause: "the script that it names is missing", remedy: "Add it, or fix the command." },
} satisfies Record<string, Obstacle>;
type Kind = keyof typeof OBSTACLES;

/** A shell exits with 128 plus the number of the signal that ended its command. */
const EXIT_CODES: Record<number, Kind> = {
  126: "permission",
  127: "program",
  137: "memory",
  153: "fileSize",
};

/** How tools say that they had to stop, where the exit code does not. Each is a whole line. */
const LAST_WORDS: [Kind, RegExp][] = [
  ["program", /^g?make(?:\[\d+\])?: \*\*\* .* Error 127$/],
  ["program", /^(?:ERROR: ".*" exited with|error: Recipe .* with exit code) 127\.?$/],
  [
    "program",
    /^npm (?:error|ERR!) (?:code ENOTCACHED|could not determine executable|npx canceled)/,
  ],
  ["program", /^error: no such (?:sub)?command: |^error: '.*' is not installed for the toolchain/],
  ["program", /^go: no such tool |^go \S+: unknown command$/],
  ["program", /^\S*python[\d.]*: No module named /],
  ["script", /^npm (?:error|ERR!) Missing script|^\W*ERR_PNPM_NO_SCRIPT/],
  ["script", /^error Command ".*" not found\.$|^Usage Error: Couldn't find a script named/],
  ["script", /^g?make: \*\*\* No (?:rule to make target '[^']*'|targets.*)\. +Stop\.$/],
  [
    "memory",
    /^FATAL ERROR: .* out of memory$|^g?make(?:\[\d+\])?: \*\*\* .* (?:Killed|Error 137)$/,
  ],
  ["processes", /^\S+: (?:\d+: Cannot fork|fork: Resource temporarily unavailable)$/],
  [
    "fileSize",
    /^Error: EFBIG: |^OSError: \[Errno 27\]|^g?make.* \*\*\* .* (?:size limit exceeded|Error 153)/,
  ],
  ["disk", /^(?:Error: |npm (?:error|ERR!) code )ENOSPC\b|^OSError: \[Errno 28\]/],
  ["disk", /^[\w./-]+: .*: [Nn]o space left on device(?: \(os error 28\))?$/],
];
const LAST_LINES = 8;
const STACK_FRAME = /^\s|^\d+: 0x|^$/;
/** A test may quote any message. After one of these, only the closing line of `make` counts. */
const TEST_VERDICT = /^(?:FAIL|not ok)|\b(?:expected|assert)/i;

const NOT_FOUND = /(?:not|n't) (?:find|found|open)\b|no such file/i;
const PATH = /[\w@-][\w@*-]*(?:[./][\w@*-]+)+/g;
/** As in `test/a.sh: 3: ./tool: not found`, which gives the script and the program. */
const SHELL_COMPLAINT =
  /^(\S+): (?:line )?\d+: (\S+): (?:not found|No such file|Permission denied)/gm;
const INSTALLED = /^\/|(?:^|\/)(?:node_modules|\.?venv)\//;
const OWN_PYTHON_MODULE =
  /python[\d.]*: No module named (?!(?:pytest|nose2?|[nt]ox|coverage|behave)$)/m;

/**
 * Whether the command seems to have been cut short, by the observation alone.
 * `obstacleIn` has the last word, since it also reads the output.
 */
export function isUnfinished(observed: Observation): boolean {
  return kindByEnding(observed) !== undefined;
}

/** What keeps a repository's or a hidden check from giving a verdict on this tree, if anything. */
export async function obstacleIn(
  project: Project,
  view: View,
  check: Check,
  checkRun: CheckRun,
): Promise<Obstacle | undefined> {
  if (check.kind === "hidden") return hiddenObstacleIn(project, view, check, checkRun);

  const kind = await kindOf(project, view, check, checkRun);
  // The task may be to write the test file that the check names.
  if (!kind || (isMissing(kind) && (await lacksTestFile(project, view.tree, check, checkRun)))) {
    return undefined;
  }
  const { killed } = checkRun.observed;
  const { cause, remedy } = OBSTACLES[kind];
  return {
    cause: killed ? `it ${killed}` : cause,
    remedy: `${remedy} ${howToTolerate(project, check)}`,
  };
}

async function hiddenObstacleIn(
  project: Project,
  view: View,
  check: Check,
  checkRun: CheckRun,
): Promise<Obstacle | undefined> {
  const { observed } = checkRun;
  // A hang or a leak may be the very bug that the check is there to show.
  if (observed.killed) return undefined;
  if (await lacksTestFile(project, view.tree, check, checkRun)) {
    return { cause: "a test file is missing", remedy: "Fix the paths in its command." };
  }

  const hiddenFile = await hiddenSyntaxError(project, view, check, checkRun);
  if (hiddenFile) {
    return { cause: "a hidden test has a syntax error", remedy: "Fix that test.", hiddenFile };
  }

  const kind = await kindOf(project, view, check, checkRun);
  if (kind && isMissing(kind)) return OBSTACLES[kind];
  if (observed.tests?.length !== 0) return undefined;
  return { cause: "it found no tests", remedy: "Fix the paths in its command." };
}

function isMissing(kind: Kind): boolean {
  return kind === "program" || kind === "permission" || kind === "script";
}

async function kindOf(
  project: Project,
  view: View,
  check: Check,
  checkRun: CheckRun,
): Promise<Kind | undefined> {
  const kind = kindByEnding(checkRun.observed) ?? kindByOutput(checkRun);
  if (!kind || !isMissing(kind)) return kind;
  const { log } = checkRun;
  const isWaiting = waitsForModule(project, check, log) || (await waitsForCode(project, view, log));
  return isWaiting ? undefined : kind;
}

/** Whether a test ran `python -m` on a module that nobody has written yet. */
function waitsForModule({ scope }: Project, { kind, run }: Check, log: string): boolean {
  const scripts = partsOf(run).flatMap(({ commands }) => commands.map(scriptFileOf));
  const isTest = kind === "hidden" || scripts.some((file) => file && scope.isTest(normalize(file)));
  return isTest && OWN_PYTHON_MODULE.test(log);
}

function kindByEnding({ exitCode, killed, tests }: Observation): Kind | undefined {
  if (killed === FOUND_DISK_FULL) return "disk";
  if (killed?.includes("disk")) return "diskLimit";
  if (killed?.includes("memory")) return "memory";
  if (killed) return killed.includes("processes") ? "processes" : "time";
  // Mocha exits with the number of tests that failed.
  return exitCode === null || exitCode === failedIn(tests).length
    ? undefined
    : EXIT_CODES[exitCode];
}

function kindByOutput({ observed, log }: CheckRun): Kind | undefined {
  // With a failing test to explain the exit code, these words are that test's.
  if (observed.exitCode === 0 || !failedIn(observed.tests).every(isWholeFile)) return undefined;
  const lines = log.split("\n").filter((line) => !STACK_FRAME.test(line));
  const last = lines.slice(-LAST_LINES);
  const mayBeQuoted = last.some((line) => TEST_VERDICT.test(line));
  const trusted = mayBeQuoted ? last.slice(-1).filter((line) => /^g?make/.test(line)) : last;
  return LAST_WORDS.find(([, words]) => trusted.some((line) => words.test(line)))?.[0];
}

/**
 * Whether the program that did not start is the repository's own, so that a worker can fix that:
 * a tracked file that is not executable, or one that a test calls and nobody has written yet.
 */
async function waitsForCode(
  { repo, scope, config }: Project,
  { tree }: View,
  log: string,
): Promise<boolean> {
  const [complaint, caller = "", program = ""] = [...log.matchAll(SHELL_COMPLAINT)].at(-1) ?? [];
  if (!complaint || !program.includes("/") || INSTALLED.test(program)) return false;

  const isHidden = matcher(config.paths.hidden);
  const paths = (await listFiles(repo, tree)).map(({ path }) => path);
  // The command may have changed its folder first.
  const named = (word: string): string[] =>
    paths.filter((path) => `/${path}`.endsWith(`/${normalize(word).replace(/^(\.\.\/)+/, "")}`));

  if (complaint.endsWith("denied")) return named(program).some((path) => !isHidden(path));
  const isMissingCode = named(program).length === 0 && !isHidden(normalize(program));
  return isMissingCode && named(caller).some((path) => scope.isTest(path) || isHidden(path));
}

/** `checks` replaces all that is inferred, so the config to write must list every check. */
function howToTolerate({ config, checks }: Project, check: Check): string {
  if (config.checks) return `To go on without it, give it "optional: true" in ${CONFIG_PATH}.`;
  const entries = checks.map(({ name, run }) => {
    const command = JSON.stringify(run);
    return `${name}: ${name === check.name ? `{ run: ${command}, optional: true }` : command}`;
  });
  return `The check was inferred. To go on without it, put this in ${CONFIG_PATH}: \`checks: { ${entries.join(", ")} }\``;
}

/** Whether the command names a test file that the tree lacks, and the output complains of it. */
export async function lacksTestFile(
  { repo, scope, config }: Project,
  tree: string,
  { run }: Check,
  { observed, log }: CheckRun,
): Promise<boolean> {
  if (observed.exitCode === 0 || observed.tests?.some(({ name }) => name !== "")) return false;
  const isHidden = matcher(config.paths.hidden);
  const complaints = log.split("\n").filter((line) => NOT_FOUND.test(line));
  const suspects = (run.match(PATH) ?? [])
    .filter((word) => scope.isTest(word) || isHidden(word))
    .filter((word) => complaints.some((line) => line.includes(word)));
  if (suspects.length === 0) return false;

  // The command may have changed its folder first.
  const paths = (await listFiles(repo, tree)).map(({ path }) => path);
  return suspects.some((word) => !paths.some(matcher([`**/${word}`])));
}
