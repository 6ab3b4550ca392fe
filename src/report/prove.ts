// The report of `prove`: what a branch's tests show, the verdict first.
import { caveatsOf } from "../contract/assurance.ts";
import { CONFIG_PATH } from "../contract/config.ts";
import type { CheckRecord } from "../contract/evidence.ts";
import type { Findings, Located, WeakenedTest } from "../contract/findings.ts";
import { originOf } from "../contract/recipe.ts";
import { newState, type State } from "../contract/state.ts";
import { count, tail } from "../contract/text.ts";
import {
  checksSection,
  failedChecksSection,
  namesOf,
  problemsOf,
  proofMapSection,
  proofTally,
} from "./checks.ts";
import { BODY_LIMIT, layOut, type Section } from "./layout.ts";
import { bullet, code, codeBlock, fewNames, paragraphs, present, text } from "./markdown.ts";
import { readFirstSection } from "./read-first.ts";
import { commitLink, fileLink, linesLink, type Venue } from "./venue.ts";

const LOG_CHARACTERS = 3000;
const MOST_NAMED = 30;

const HEADINGS: Record<Findings["outcome"], string> = {
  proven: "✅ Proven",
  unproven: "⚠️ Unproven",
  broken: "❌ Broken",
};

/** What happened to an old test. Plain words, which also serve an annotation. */
export const WEAKENINGS: Record<WeakenedTest["how"], string> = {
  fails: "Old test fails as it was",
  "does-not-load": "Old test does not build or load as it was",
  lost: "Old test no longer runs",
  skipped: "Old test is now skipped",
  "fewer-assertions": "Old test lost an assertion or a case",
  loosened: "Old test has a looser assertion",
  disarmed: "Old test may no longer be able to fail",
};

/** The verdict is kept whole, however small `limit` is. */
export function renderFindings(findings: Findings, venue: Venue, limit = BODY_LIMIT): string {
  const state = asState(findings);
  const parts = [
    verdict(findings, state, venue),
    failedChecksSection(state),
    logsSection(findings),
    readFirst(findings, state, venue),
    testsSection(findings, venue),
    checksSection(state, venue),
    renamedSection(findings),
    proofMapSection(state, venue),
    footer(findings),
  ];
  return layOut(parts, venue, limit);
}

/** Why the outcome is what it is, in sentences that hold no outside text. */
export function reasonOf({
  outcome,
  tests,
  weakened,
  steering,
  changes,
  checks,
}: Findings): string {
  if (outcome === "broken") {
    const failed = checks.filter(({ status }) => status === "failed");
    return `${count(failed.length, "check")} ${verb(failed, "fail")} on this branch, in a way that the base does not.`;
  }
  const needing = `${count(tests.length, "test")} ${verb(tests, "fail")} without the change and ${verb(tests, "pass", "passes")} with it.`;
  if (outcome === "proven") return `${needing} No old test was lost or weakened.`;
  return present([
    weakened.length > 0 &&
      `${count(weakened.length, "old test")} ${verb(weakened, "were", "was")} lost or weakened.`,
    steering && "The checks pass only with the branch's own steering files.",
    tests.length > 0 ? needing : `No test fails without the change${whyNoTest(changes)}.`,
  ]).join(" ");
}

function verb({ length }: unknown[], plural: string, singular = `${plural}s`): string {
  return length === 1 ? singular : plural;
}

function whyNoTest({ code: hasCode, tests }: Findings["changes"]): string {
  if (!hasCode) return tests ? ": it changes tests, and no code" : ": it changes no code";
  return tests ? "" : ": it adds or changes no test";
}

/** Checks and the proof map read the same here as in a run's report, so they share its sections. */
function asState({ head, base, checks, hunks, flaky, flakyOnBase }: Findings): State {
  const start = { name: "prove", branch: "", guest: true, base: { branch: "", commit: base } };
  return {
    ...newState({ ...start, issue: { title: "", body: "", comments: [] } }),
    head,
    checked: { commit: head, final: true, checks },
    proofMap: { commit: head, hunks },
    flaky,
    flakyOnBase,
  };
}

function verdict(findings: Findings, state: State, venue: Venue): string {
  const { outcome, head, base, checks, tests } = findings;
  const onlyLoads = outcome === "proven" && tests.every(({ didNotLoad }) => didNotLoad);
  const tolerated = checks.filter(({ status }) => status === "tolerated");
  const caveats = outcome === "broken" ? [] : caveatsOf(state).slice(0, 5);
  return paragraphs(
    `## ${HEADINGS[outcome]}`,
    present([
      reasonOf(findings),
      onlyLoads && "No assertion was seen to fail: each test only fails to build or load.",
      ...caveats.map((caveat) => text(caveat, 600)),
    ]).join(" "),
    present([
      `Ralph compared ${commitLink(venue, head)} with its merge base, ${commitLink(venue, base)}.`,
      tolerated.length > 0 && `Old or flaky failures are tolerated in ${namesOf(tolerated)}.`,
      proofTally(state),
    ]).join(" "),
  );
}

function logsSection({ logs }: Findings): Section {
  return {
    title: "Output",
    priority: "detail",
    folded: true,
    spaced: true,
    entries: logs.map(({ check, log }) =>
      paragraphs(`${code(check)} ended with:`, codeBlock("text", tail(log, LOG_CHARACTERS))),
    ),
  };
}

function readFirst(findings: Findings, state: State, venue: Venue): Section {
  const { head, weakened, steering, changes, notices, warnings } = findings;
  const isNamed = (path?: string): boolean => weakened.some((test) => test.path === path);
  const untold = notices.filter(({ kind, path }) => kind !== "test-changed" || !isNamed(path));
  const slices = [{ commit: head, tasks: [], evidence: "", notices: untold }];
  const shared = readFirstSection({ ...state, slices }, venue);
  const own = present([
    steering && steeringEntry(steering.paths, steering.checks),
    ...weakenedEntries(findings, venue),
    changes.config && `**Config changed:** the branch's own ${code(CONFIG_PATH)} was not used`,
    ...warnings.map((warning) => text(warning, 600)),
  ]);
  return { ...shared, entries: [...own.map(bullet), ...shared.entries] };
}

function steeringEntry(paths: string[], checks: CheckRecord[]): string {
  const problems = checks.map((check) =>
    problemsOf({ ...check, problems: check.problems.slice(0, 5) }),
  );
  return `**Passes only with its own steering files:** with the base's ${fewNames(paths)}, ${namesOf(checks)} ${verb(checks, "fail")}${problems.join("")}`;
}

/** A file that does not load takes hundreds of tests with it, which must not bury the other kinds. */
function weakenedEntries({ weakened, head }: Findings, venue: Venue): string[] {
  return Object.entries(WEAKENINGS).flatMap(([how, words]) => {
    const tests = weakened.filter((test) => test.how === how);
    const entries = tests.slice(0, MOST_NAMED).map(({ source, ...test }) => {
      const tense = how === "disarmed" ? "has" : "had";
      return `**${words}:** ${nameOf(test, head, venue)}${source ? `, which ${tense} ${code(source)}` : ""}`;
    });
    const more = tests.length - entries.length;
    return more > 0 ? [...entries, `**${words}:** ${more} more`] : entries;
  });
}

function testsSection({ tests, head }: Findings, venue: Venue): Section {
  const entries = tests.slice(0, MOST_NAMED).map((test) => {
    const note = test.didNotLoad ? ": does not build or load without it" : "";
    return nameOf(test, head, venue) + note;
  });
  const more = tests.length - entries.length;
  return {
    title: "Tests that fail without the change",
    priority: "tasks",
    entries: present([...entries, more > 0 && `And ${more} more`]).map(bullet),
  };
}

function renamedSection({ renamed }: Findings): Section {
  return {
    title: "Tests that were renamed or moved",
    priority: "detail",
    folded: true,
    entries: renamed.map(({ from, to }) => bullet(`${code(from)} is now ${code(to)}`)),
  };
}

function nameOf({ label, path, line }: Located, head: string, venue: Venue): string {
  if (path === undefined) return code(label);
  if (line === undefined) return fileLink(venue, head, path, code(label));
  const place = { path, start: line, end: line };
  return `${code(label)} at ${linesLink(venue, head, place)}`;
}

function footer({ recipe }: Findings): string {
  const origin = recipe ? `Ralph took the checks from ${text(originOf(recipe))}. ` : "";
  return `_${origin}No model was asked, and nothing was committed. This does not show that the tests ask for the right thing._`;
}
