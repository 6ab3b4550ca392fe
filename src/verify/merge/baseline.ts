// What a merge must show: all that the new base does, and all that the branch has gained.
import { isVisible, type Observation } from "../../contract/evidence.ts";
import { noteFlakyOnBase, releasedIn, type State } from "../../contract/state.ts";
import { checksOf, mustHold } from "../../contract/task-state.ts";
import {
  failedIn,
  intersection,
  passedIn,
  type TestResult,
  union,
  without,
} from "../../contract/test-result.ts";
import { steadyBaselineOf } from "../baseline.ts";
import type { Baseline } from "../baseline-file.ts";
import type { Check } from "../check.ts";
import { isGreen, passesNothing } from "../expectation.ts";
import type { Project } from "../project.ts";
import { removedSince } from "../removed-tests.ts";
import type { AutomaticMerge } from "./automatic.ts";
import { observeOn } from "./observe.ts";

/** What one command shows on the three commits of a merge. Setup may fail on the older two. */
interface Observed {
  fork?: Observation;
  head?: Observation;
  base: Observation;
}

/** What the run has to say about the tests of a command. */
interface Owed {
  /** The tests of the landed tasks. */
  own: TestResult[];
  /** The old tests that the branch has removed. */
  removed: TestResult[];
  /** It is a task's check too, so the base's failure is no excuse. */
  provesTask: boolean;
}

/** `onBranch` is the branch's own baseline. */
export async function baselineOfMerge(
  project: Project,
  state: State,
  merge: AutomaticMerge,
  onBranch: Baseline,
): Promise<Baseline> {
  const tasks = state.tasks.filter(mustHold);
  const own = tasks
    .flatMap(({ landed }) => [landed?.tests ?? [], landed?.guards ?? []])
    .reduce(union, []);
  const seen: Baseline["seen"] = {};
  const neverPassed: string[] = [];

  for (const check of project.checks.filter(isVisible)) {
    const { observed: base, flaky } = await steadyBaselineOf(project, merge.base, check);
    noteFlakyOnBase(state, flaky);
    // The last results are from before whatever people have pushed.
    const known = state.adopted.length === 0 ? onBranch.seen[check.run] : undefined;
    const head = known ?? (await observeOn(project, merge.head, check));
    const fork = await observeOn(project, merge.fork, check);

    const removed = await removedOnBranch(project, state, merge, check, fork);
    const provesTask = tasks.some((task) => checksOf(task).includes(check.run));
    const merged = mergeObserved({ fork, head, base }, { own, removed, provesTask });
    seen[check.run] = merged;
    if (passesNothing(base) && !isGreen(merged)) neverPassed.push(check.run);
  }

  const broken = Object.values(seen).map(({ tests }) => failedIn(tests));
  for (const run of tasks.flatMap(checksOf)) {
    const last = onBranch.seen[run];
    if (last) seen[run] ??= ofTaskAlone(last, own, broken.reduce(union, []));
  }
  return { ...onBranch, commit: merge.base, seen, neverPassed };
}

export function mergeObserved({ fork, head, base }: Observed, owed: Owed): Observation {
  const passed = passedIn(head?.tests);
  const brought = fork ? without(passed, passedIn(fork.tests)) : [];
  const gained = union(brought, intersection(passed, owed.own));
  const tests = base.tests && [
    ...union(without(passedIn(base.tests), owed.removed), gained),
    ...without(failedIn(base.tests), gained),
  ];

  const wasMended = head && fork && isGreen(head) && !isGreen(fork);
  const ending = head && (wasMended || owed.provesTask) ? head : base;
  return { ...ending, tests: tests ?? (gained.length > 0 ? gained : undefined) };
}

/** A task's check also runs old tests. The base may have renamed, removed or broken those. */
function ofTaskAlone(last: Observation, own: TestResult[], broken: TestResult[]): Observation {
  const tests = last.tests && [
    ...intersection(passedIn(last.tests), own),
    ...union(failedIn(last.tests), without(broken, own)),
  ];
  return { ...last, tests };
}

async function removedOnBranch(
  project: Project,
  state: State,
  { fork, head }: AutomaticMerge,
  check: Check,
  onFork: Observation | undefined,
): Promise<TestResult[]> {
  const view = { tree: await project.repo.treeOf(head), parent: head };
  const byPeople =
    state.adopted.length > 0
      ? await removedSince(project, { from: fork, view, check }, passedIn(onFork?.tests))
      : [];
  return [state.retired, releasedIn(state), byPeople].reduce(union);
}
