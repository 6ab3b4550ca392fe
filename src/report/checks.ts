// What the checks and the proof map showed on the head.
import { type CheckRecord, isVisible } from "../contract/evidence.ts";
import { type Hunk, type State, tipOf } from "../contract/state.ts";
import { count, duration } from "../contract/text.ts";
import type { Section } from "./layout.ts";
import { bullet, code, fewNames, present, row, tableHead, text } from "./markdown.ts";
import { commitLink, linesLink, type Venue } from "./venue.ts";

const RESULTS: Record<CheckRecord["status"], string> = {
  passed: "✅ passed",
  failed: "❌ failed",
  tolerated: "⚠️ tolerated",
  pending: "⏳ not passing yet",
};

/** Results from another commit say nothing about the head. */
export function checksOnHead(state: State): CheckRecord[] {
  return state.checked?.commit === tipOf(state) ? state.checked.checks : [];
}

export function hunksOnHead(state: State, status?: Hunk["status"]): Hunk[] {
  const hunks = state.proofMap?.commit === tipOf(state) ? state.proofMap.hunks : [];
  return hunks.filter((hunk) => !status || hunk.status === status);
}

export function flakyTests(state: State): string[] {
  const ofTasks = state.tasks.flatMap(({ proof }) => proof?.flaky ?? []);
  const visible = checksOnHead(state).filter(isVisible);
  return [...new Set([...state.flaky, ...ofTasks, ...visible.flatMap(({ flaky }) => flaky)])];
}

export function flakyLine(name: string): string {
  return `**Flaky:** ${code(name)} both failed and passed on the same tree.`;
}

/** Such as "2 passed, 1 tolerated". */
export function checksTally(state: State): string {
  const checks = checksOnHead(state);
  const tallies = Object.keys(RESULTS).map((status) => {
    const amount = checks.filter((check) => check.status === status).length;
    return amount > 0 && `${amount} ${status}`;
  });
  return present(tallies).join(", ");
}

const UNPINNED = {
  needed: "needed to build or load",
  unproven: "unproven",
  unchecked: "not reached",
};

export function proofTally(state: State): string | undefined {
  const all = hunksOnHead(state).length;
  if (all === 0) return undefined;
  const pinned = hunksOnHead(state, "pinned").length;
  const others = Object.entries(UNPINNED).map(([status, words]) => {
    const amount = hunksOnHead(state, status as Hunk["status"]).length;
    return amount > 0 && `${amount} ${words}`;
  });
  const rest = pinned < all ? ` (${present(others).join(", ")})` : "";
  return `${pinned} of ${count(all, "change")} ${pinned === 1 || all === 1 ? "is" : "are"} pinned by a test${rest}.`;
}

export function checksSection(state: State, venue: Venue): Section {
  const checks = checksOnHead(state);
  const checkout = state.checked?.final ? "a new checkout of " : "";
  return {
    title: "Checks",
    priority: "checks",
    lead: `Ralph ran these itself, on ${checkout}${commitLink(venue, tipOf(state))}.${howToReproduce(state)}`,
    head: tableHead("Check", "Result", "Tests", "Time"),
    entries: checks.map((check) =>
      row(nameOf(check), RESULTS[check.status], testsOf(check), duration(check.ms)),
    ),
  };
}

function howToReproduce({ slices, guest, name, branch }: State): string {
  // A person's branch may have a name that is not safe to paste into a shell.
  const command = code(`ralph verify ${guest ? name : branch}`);
  return slices.length > 0 ? ` To reproduce: ${command}` : "";
}

export function failedChecksSection(state: State): Section {
  const failed = checksOnHead(state).filter(
    ({ kind, status }) => status === "failed" && kind !== "hidden",
  );
  return {
    priority: "checks",
    entries: failed.map((check) => bullet(`${code(check.name)} fails:${problemsOf(check)}`)),
  };
}

/** A list to nest under a bullet. */
export function problemsOf({ problems }: CheckRecord): string {
  return problems.map((problem) => `\n  ${bullet(text(problem, 500))}`).join("");
}

const FINDINGS: Record<Hunk["status"], string> = {
  pinned: "pinned",
  needed: "needed: a check breaks, but no test fails by name",
  unproven: "**unproven**: nothing notices",
  unchecked: "not reached",
};

export function proofMapSection(state: State, venue: Venue): Section {
  return {
    title: "Proof map",
    priority: "detail",
    folded: true,
    lead: "Ralph undid each change in turn and ran the checks. A test that then fails pins it.",
    head: tableHead("Change", "Finding"),
    entries: hunksOnHead(state).map((hunk) =>
      row(
        linesLink(venue, tipOf(state), hunk),
        FINDINGS[hunk.status] + (hunk.test ? ` by ${code(hunk.test)}` : ""),
      ),
    ),
  };
}

function nameOf({ name, kind, run }: CheckRecord): string {
  if (kind === "hidden") return `${text(name)} (hidden)`;
  return run && run !== name ? `${text(name)}: ${code(run, 120)}` : code(name, 120);
}

function testsOf({ counts, flaky }: CheckRecord): string {
  if (!counts) return "none named";
  return present([
    `${counts.passed.toLocaleString("en-US")} passed`,
    counts.failed > 0 && `${counts.failed.toLocaleString("en-US")} failed`,
    flaky.length > 0 && `${flaky.length} flaky`,
  ]).join(", ");
}

export function namesOf(checks: CheckRecord[]): string {
  return fewNames(checks.map(({ name }) => name));
}
