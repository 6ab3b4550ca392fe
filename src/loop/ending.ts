// The outcome of a run, and the reason for it.
import { areChecksBroken, caveatsOf } from "../contract/assurance.ts";
import { isExpected, messageOf } from "../contract/errors.ts";
import { type Ending, patchesIn, type State, tipOf } from "../contract/state.ts";
import { isClosed } from "../contract/task-state.ts";
import { count } from "../contract/text.ts";
import { LeaseLost } from "../git/run-store.ts";
import { Halt } from "./halt.ts";

/** For a run that went to its end. This is the only way to `accepted`. */
export function endingOf(state: State): Ending {
  const { tasks, checked, slices, head, guest } = state;
  const isChecked = checked?.final && checked.commit === tipOf(state);
  if (!isChecked || failingChecks(state).length > 0 || !tasks.every(isClosed)) {
    return unfinished(state, shortfall(state));
  }

  const caveats = caveatsOf(state).join(" ");
  if (slices.length === 0 && patchesIn(state).length > 0) {
    const reason = "All that is asked lies under .github/, which Ralph cannot push.";
    return { outcome: "partial", reason };
  }
  if (slices.length === 0 && (!head || guest)) {
    const reason = guest
      ? `${caveats || "The checks that Ralph ran pass on this branch."} Ralph changed nothing.`
      : nothingToChange(state);
    return { outcome: "no-change", reason };
  }
  if (areChecksBroken(state)) {
    const remedy = 'Fix a check, or mark them "optional: true" to accept work without them.';
    return {
      outcome: "partial",
      reason: [caveats, ...(state.terms?.missing ?? []), remedy].join(" "),
    };
  }
  const reason = caveats
    ? `${caveats} Every task is done${patchesIn(state).length > 0 ? ", apart from that patch" : ""}.`
    : `Every task is done, and every check passed on a new checkout of the head${oldFailures(state)}.`;
  return { outcome: "accepted", reason };
}

function nothingToChange({ tasks }: State): string {
  return tasks.every(({ status }) => status === "dropped")
    ? "No task is left, so there is nothing to change."
    : "The base already meets the issue, so there is nothing to change.";
}

function oldFailures({ checked }: State): string {
  const isTolerated = checked?.checks.some(({ status }) => status === "tolerated");
  return isTolerated ? ", apart from failures that the base has too" : "";
}

/** For a run that something cut short. */
export function endingAfter(error: unknown, state: State): Ending {
  if (error instanceof LeaseLost) throw error;
  if (!(error instanceof Halt)) {
    if (isExpected(error)) return { outcome: "error", reason: messageOf(error) };
    const reason = `Ralph met an error that it did not expect: ${messageOf(error)}\nRetry, and report it if it comes back.`;
    return { outcome: "error", reason };
  }
  const { outcome } = error.ending;
  if (outcome) return { ...error.ending, outcome, reason: error.message };
  return unfinished(state, error.message);
}

function unfinished({ tasks, slices }: State, reason: string): Ending {
  const question = tasks.find((task) => task.status === "blocked")?.question;
  if (question) return { outcome: "blocked", reason, question, awaits: "answer" };
  return { outcome: slices.length > 0 ? "partial" : "failed", reason };
}

function shortfall(state: State): string {
  const stuck = state.tasks.filter(({ status }) => status === "failed" || status === "blocked");
  const [first] = stuck;
  const failing = failingChecks(state);
  const sentences = [
    failing.length > 0 && `Failing on the head: ${failing.join(", ")}.`,
    first && `Task \`${first.id}\` ${first.status === "failed" ? "failed" : "is blocked"}.`,
    first?.reason,
    stuck.length > 1 && `${count(stuck.length - 1, "other task")} did not finish either.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Not every task is done.";
}

function failingChecks({ checked }: State): string[] {
  const failed = checked?.checks.filter(({ status }) => status === "failed") ?? [];
  return failed.map(({ name }) => `\`${name}\``);
}
