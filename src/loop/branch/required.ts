// Which checks a tree must pass to go on the branch, and what each must show.
import type { Observation } from "../../contract/evidence.ts";
import type { State } from "../../contract/state.ts";
import { isPlanned } from "../../contract/task-kind.ts";
import { isClosed, isDone, mustHold, type TaskState } from "../../contract/task-state.ts";
import { intersection } from "../../contract/test-result.ts";
import type { Baseline } from "../../verify/baseline-file.ts";
import type { RequiredCheck } from "../../verify/check.ts";
import {
  excluding,
  isGreen,
  noWorseThan,
  passesNothing,
  proving,
  STRICT,
  turningGreen,
} from "../../verify/expectation.ts";
import { TRIES, TRIES_AFTER_A_FLAKE } from "../../verify/flaky.ts";
import { isRed } from "../../verify/frozen.ts";
import { checksFor, type Project, provingChecks } from "../../verify/project.ts";
import type { Candidate } from "../candidate.ts";

/** `hidden` is what each hidden check showed on the base, by name. */
export function requiredOnHead(
  project: Pick<Project, "config" | "checks">,
  tasks: TaskState[],
  baseline: Baseline,
  hidden: Map<string, Observation>,
): RequiredCheck[] {
  const ofRepository = project.checks.map((check): RequiredCheck => {
    const seen = check.kind === "hidden" ? hidden.get(check.name) : baseline.seen[check.run];
    if (!seen) return { ...check, expectation: STRICT };
    const passedNothing = passesNothing(seen) || baseline.neverPassed.includes(check.run);
    if (check.kind !== "hidden" || isGreen(seen)) {
      return { ...check, expectation: noWorseThan(seen), passedNothing };
    }
    const pending = !baseline.passedHidden.includes(check.name);
    return { ...check, expectation: turningGreen(seen), pending, passedNothing };
  });

  // Tasks that share a command share one check, which holds the proof of them all.
  const ofTasks = new Map<string, RequiredCheck>();
  for (const check of tasks.flatMap((task) => requiredBy(project, baseline, task))) {
    const first = ofTasks.get(check.run) ?? check;
    const expectation = proving(first.expectation, check.expectation.proof);
    ofTasks.set(check.run, { ...first, expectation });
  }
  return [...ofRepository, ...ofTasks.values()];
}

function requiredBy(
  project: Pick<Project, "config">,
  baseline: Baseline,
  task: TaskState,
): RequiredCheck[] {
  const checks = checksFor(project, task);
  if (!mustHold(task)) {
    const isListedAndMet = isDone(task) && task.check !== undefined;
    return isListedAndMet ? checks.map((check) => ({ ...check, expectation: STRICT })) : [];
  }

  const tests = task.landed?.tests ?? [];
  const shares = provingChecks(project, task);
  return checks.map((check): RequiredCheck => {
    const seen = baseline.seen[check.run];
    const expectation = seen ? noWorseThan(seen) : STRICT;
    const unseen = shares.find(({ name }) => name === check.name)?.tests ?? [];
    const proof = seen ? intersection(tests, expectation.required) : unseen;
    // A command with several parts may check more than its tests show.
    const mayBeCovered = !/[;&|\n]/.test(check.run);
    return { ...check, expectation: proving(expectation, proof), mayBeCovered };
  });
}

/** The task's own checks, and then the head's. `wasFlaky`: one of its own tests has wavered. */
export function requiredOf(
  { head, frozen }: Omit<Candidate, "tree">,
  wasFlaky: boolean,
): RequiredCheck[] {
  const repeats = wasFlaky ? TRIES_AFTER_A_FLAKE : TRIES;
  const own = frozen.checks.map((check) => (isRed(check) ? { repeats, ...check } : check));

  const inherited = head.required.flatMap((check) => {
    const expectation = excluding(check.expectation, frozen.removed);
    const isReplaced = own.some(({ name, kind }) => name === check.name && kind === check.kind);
    // An earlier task's check whose tests are all removed has nothing left to run.
    const isEmptied = check.expectation.required.length > 0 && expectation.required.length === 0;
    return isReplaced || (check.kind === "task" && isEmptied) ? [] : { ...check, expectation };
  });
  return [...own, ...inherited];
}

/** Whether the plan is complete once these tasks are. */
export function completesPlan({ tasks }: State, landing: TaskState[] = []): boolean {
  const others = tasks.filter((task) => isPlanned(task) && !landing.includes(task));
  return others.every((task) => task.landed || isClosed(task));
}

/** A hidden check is required of the tree that completes the plan, even if it has never passed. */
export function withHiddenDue(required: RequiredCheck[], isComplete: boolean): RequiredCheck[] {
  return required.map((check) => ({ ...check, pending: check.pending && !isComplete }));
}
