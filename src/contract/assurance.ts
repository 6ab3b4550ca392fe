// What a finished run can vouch for. The outcome, the heading and the first line all go by this.
import { type CheckRecord, isVisible } from "./evidence.ts";
import { answersCi, patchesIn, type State } from "./state.ts";
import { isPlanned } from "./task-kind.ts";
import { isDone, mustHold, type TaskState } from "./task-state.ts";
import { oneLine } from "./text.ts";

/** The repository's own checks in the last pass, hidden ones too. */
function repositoryChecks({ checked }: State): CheckRecord[] {
  return checked?.checks.filter(({ kind }) => kind !== "task") ?? [];
}

/** Whether some check would have noticed a change that broke old behaviour. */
export function isGuarded(state: State): boolean {
  return repositoryChecks(state).some(({ guardsNothing }) => !guardsNothing);
}

/**
 * Whether the repository has checks that must run, and they all still fail with no test passing.
 */
export function areChecksBroken(state: State): boolean {
  const visible = repositoryChecks(state).filter(isVisible);
  const passesNoTest = visible.every(({ counts }) => !counts?.passed);
  return !isGuarded(state) && passesNoTest && visible.some(({ optional }) => !optional);
}

/** Whether tasks were done, and no test proves any of them. */
export function isUnproven({ tasks }: State): boolean {
  const done = tasks.filter((task) => isDone(task) && isPlanned(task));
  return done.length > 0 && done.every(({ status }) => status !== "verified");
}

/** What a reader must know before trusting the checks, in sentences, the gravest first. */
export function caveatsOf(state: State): string[] {
  const checks = repositoryChecks(state);
  const sentences = [
    !isGuarded(state) && unguarded(state),
    ...checks.map((check) => check.guardsNothing && check.kind !== "hidden" && idle(check)),
    ...checks.map(cutShort),
    leftOut(state),
    guessesAtCi(state) && "Ralph could not reproduce the failure in CI, so its fix is unproven.",
    isUnproven(state) && "No test proves any task, so read the change with care.",
    patchesIn(state).length > 0 && "A change under .github/ is left for you to apply, as a patch.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

function guessesAtCi(state: State): boolean {
  const isGuess = (task: TaskState): boolean => mustHold(task) && task.status !== "verified";
  return state.tasks.some((task) => isDone(task) && isGuess(task) && answersCi(state, task));
}

function unguarded(state: State): string {
  const why =
    repositoryChecks(state).length === 0
      ? "the repository has no check"
      : "no check of the repository covers its old behaviour";
  return `Nothing guards against regressions: ${why}.`;
}

function leftOut({ terms }: State): string | undefined {
  if (!terms?.inferred.includes("checks")) return undefined;
  const parts = terms.recipe?.leftOut.filter(({ kind }) => kind !== "exact-setup") ?? [];
  if (parts.length === 0) return undefined;
  const names = parts.map(({ name }) => `\`${oneLine(name, 100)}\``).join(", ");
  return `Ralph went without what did not work on the base: ${names}.`;
}

function idle({ name }: CheckRecord): string {
  return `\`${name}\` passed no test on the base and still fails, so it guards nothing.`;
}

function cutShort({ name, unreached, guardsNothing }: CheckRecord): string | undefined {
  if (!unreached || (guardsNothing && unreached.commands.length === 0)) return undefined;
  const parts = unreached.commands.map((command) => `\`${oneLine(command, 100)}\``).join(" and ");
  const ran = unreached.isCertain ? "never ran" : "may never have run";
  return `An old failure stops \`${name}\` early, so ${parts || "its later steps"} ${ran}.`;
}
