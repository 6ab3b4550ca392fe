// The limits of the evidence: all that a reviewer might otherwise take for granted.

import { isVisible } from "../contract/evidence.ts";
import type { State } from "../contract/state.ts";
import { isDone, isSetAside, type TaskState } from "../contract/task-state.ts";
import { labelOf } from "../contract/test-result.ts";
import { count } from "../contract/text.ts";
import { checksOnHead, flakyLine, hunksOnHead, namesOf, problemsOf } from "./checks.ts";
import type { Section } from "./layout.ts";
import { bullet, code, few, fewNames, type Maybe, present, text } from "./markdown.ts";
import { aboutTheEnvironment } from "./recipe.ts";
import { testsCovering } from "./tasks.ts";
import { commitLink, update, type Venue } from "./venue.ts";

/** Nobody expects such a check to name a test. */
const RUNS_NO_TESTS = /(^|[\W_])(lint|format|fmt|types?|typecheck|build|vet|clippy)$/i;

export function notProvenSection(state: State, venue: Venue): Section {
  const items = present([
    ...aboutTheRun(state),
    ...aboutTheBranch(state, venue),
    ...state.tasks.map(aboutTask),
    ...state.tasks.filter((task) => !isSetAside(task)).flatMap(leftOutOf),
    ...aboutTheChecks(state),
    ...aboutTheEnvironment(state),
    ...state.warnings.map((warning) => `**Warning:** ${text(warning, 600)}`),
  ]);
  return { title: "What was not proven", priority: "warning", entries: items.map(bullet) };
}

function aboutTheRun({ terms, unpriced, tasks }: State): Maybe[] {
  return [
    terms?.sandbox === "none" &&
      "**No sandbox** (`sandbox: none`): agents and checks could reach all that Ralph could, so they could have swayed a result.",
    terms?.judge === false &&
      tasks.some(isDone) &&
      "**No judge** read the tests or the code: only the checks stand behind them.",
    unpriced.length > 0 &&
      `**The cost is an estimate:** no price is known for ${fewNames(unpriced, 5)}, so a fallback rate was charged. \`prices\` in the config sets one.`,
  ];
}

function aboutTheBranch(state: State, venue: Venue): Maybe[] {
  const { adopted, drift, base, head } = state;
  const commits = adopted.map((commit) => commitLink(venue, commit));
  const conflicts = drift?.conflicts ?? [];
  const conflict =
    conflicts.length > 0 ? `It conflicts in ${fewNames(conflicts)}.` : "It has no conflicts.";
  return [
    head &&
      checksOnHead(state).length === 0 &&
      `**No check result** is on record for the head, ${commitLink(venue, head)}.`,
    commits.length > 0 &&
      `**People pushed** ${few(commits)}. Ralph did not write or review those changes.`,
    drift &&
      drift.behind > 0 &&
      `**The base has moved:** the branch is ${count(drift.behind, "commit")} behind ${code(base.branch)}, and the merge was not tested. ${conflict} To merge and check it, ${update(venue)}.`,
  ];
}

function aboutTask(task: TaskState): Maybe {
  const why = text(task.reason ?? task.proof?.untestable ?? "");
  const id = code(task.id);
  if (task.status === "reviewed") return `**No test proves** ${id}. ${why}`.trim();
  if (task.status === "manual") {
    return `**Check by hand:** no test or judge covers ${id}. ${why}`.trim();
  }
  if (task.status !== "verified") return undefined;

  const criteria = task.success_criteria;
  const covering = criteria.map((_, index) => testsCovering(task, index));
  const bare = covering.filter(({ proof, guards }) => proof.length + guards.length === 0).length;
  const total = criteria.length === 1 ? "1 criterion" : `${criteria.length} criteria`;
  return bare > 0 && `**No named test** for ${bare} of ${total} of ${id}.`;
}

function leftOutOf({ id, ignored = [], landed }: TaskState): Maybe[] {
  const skipped = (landed?.skipped ?? []).map(labelOf);
  return [
    ignored.length > 0 &&
      `**Not kept:** git ignores ${fewNames(ignored)}, which the worker wrote for ${code(id)}.`,
    skipped.length > 0 && `**Skipped** among the tests of ${code(id)}: ${fewNames(skipped)}.`,
  ];
}

function aboutTheChecks(state: State): Maybe[] {
  const checks = checksOnHead(state);
  const visible = checks.filter(isVisible);
  const tolerated = visible.filter(({ status }) => status === "tolerated");
  const nameless = checks.filter(
    ({ name, kind, counts, status }) =>
      !counts && status === "passed" && !(kind === "repository" && RUNS_NO_TESTS.test(name)),
  );
  const unchecked = hunksOnHead(state, "unchecked").length;
  return [
    ...tolerated.map(
      (check) =>
        `**Tolerated:** ${code(check.name)} did not pass on the base either.${problemsOf(check)}`,
    ),
    ...state.flakyOnBase.map((name) => `${flakyLine(name)} It does so on the base too.`),
    nameless.length > 0 &&
      `**Only an exit code** stands behind ${namesOf(nameless)}: no tests were named.`,
    unchecked > 0 && `**The proof map did not reach** ${count(unchecked, "change")}.`,
  ];
}
