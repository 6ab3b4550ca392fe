// Which checks a tree must pass to go on the branch, and what each must show.
import type { Observation } from "../../contract/evidence.ts";
import { checksOf, isDone, type TaskState } from "../../contract/state.ts";
import { intersection } from "../../contract/test-result.ts";
import { isGreen, noWorseThan, proving, STRICT, turningGreen } from "../../verify/expectation.ts";
import { taskCheck } from "../../verify/project.ts";
import type { Check, RequiredCheck } from "../../verify/verifier.ts";
import type { Run } from "../run.ts";
import type { Standing } from "./standing.ts";

/** `hidden` is what each hidden check showed on the base, by name. */
export function gatesOf(
  run: Run,
  standing: Standing,
  hidden: Map<string, Observation>,
): RequiredCheck[] {
  const ofRepository = run.checks.map((check): RequiredCheck => {
    const seen = check.kind === "hidden" ? hidden.get(check.name) : standing.seen[check.run];
    if (!seen) return { ...check, standard: STRICT };
    if (check.kind !== "hidden" || isGreen(seen)) return { ...check, standard: noWorseThan(seen) };
    const pending = !standing.passedHidden.includes(check.name);
    return { ...check, standard: turningGreen(seen), pending };
  });
  const ofTasks = run.state.tasks.flatMap((task) => taskGates(run, standing, task));
  const isFirst = (gate: RequiredCheck): boolean =>
    ofTasks.find(({ run }) => run === gate.run) === gate;
  return [...ofRepository, ...ofTasks.filter(isFirst)];
}

/** A hidden check gates the tree that completes the plan, whether or not it has passed before. */
export function withHiddenDue(gates: RequiredCheck[], isComplete: boolean): RequiredCheck[] {
  return gates.map((gate) => ({ ...gate, pending: gate.pending && !isComplete }));
}

/** A task's listed check, then its tester's. */
export function checksFor(run: Run, task: TaskState): Check[] {
  return checksOf(task).map((command, i) =>
    taskCheck(run, i === 0 ? task.id : `${task.id}:tests`, command),
  );
}

/** The check that the issue gives a task, if it gives one. */
export function listedCheckOf(run: Run, { id, check }: TaskState): Check | undefined {
  return check === undefined ? undefined : taskCheck(run, id, check);
}

function taskGates(run: Run, standing: Standing, task: TaskState): RequiredCheck[] {
  const { landed } = task;
  if (!landed) {
    const isListedAndMet = isDone(task) && task.check !== undefined;
    return isListedAndMet
      ? checksFor(run, task).map((check) => ({ ...check, standard: STRICT }))
      : [];
  }
  return checksFor(run, task).map((check, i, all): RequiredCheck => {
    const seen = standing.seen[check.run];
    const standard = seen ? noWorseThan(seen) : STRICT;
    const unseen = i === all.length - 1 ? landed.tests : [];
    const proof = seen ? intersection(landed.tests, standard.required) : unseen;
    // A command with several parts may check more than its tests show.
    return {
      ...check,
      standard: proving(standard, proof),
      mayBeCovered: !/[;&|\n]/.test(check.run),
    };
  });
}
