// What a worker may know of a task whose tests are partly held back.
//
// A candidate holds all of its tests, so it is saved, moved and landed like any other. Whatever is
// shown to a worker, a merger or the debugger is made from its visible part instead.
import { conceal } from "../contract/held-back.ts";
import type { State } from "../contract/state.ts";
import type { Proof, TaskState } from "../contract/task-state.ts";
import type { Repository } from "../git/repository.ts";
import { changesBetween, withChanges } from "../git/trees.ts";
import { isHeldBackCheck } from "../verify/project.ts";
import type { Candidate, Head } from "./candidate.ts";

/** `tree`, with the held-back files as the head has them. */
export async function visibleTree(
  repo: Repository,
  { head, tree }: { head: Head; tree: string },
  proof: Proof | undefined,
): Promise<string> {
  const files = proof?.heldBack?.files;
  if (!files) return tree;
  const undoing = await changesBetween(repo, tree, head.tree);
  const ofFiles = undoing.filter(({ path }) => files.includes(path));
  return withChanges(repo, tree, ofFiles);
}

export async function visiblePart(
  repo: Repository,
  candidate: Candidate,
  { proof }: TaskState,
): Promise<Candidate> {
  const { head, frozen } = candidate;
  const held = proof?.heldBack;
  if (!held) return candidate;
  return {
    head,
    tree: await visibleTree(repo, candidate, proof),
    frozen: {
      ...frozen,
      tree: await visibleTree(repo, { head, tree: frozen.tree }, proof),
      files: frozen.files.filter((path) => !held.files.includes(path)),
      checks: frozen.checks.filter((check) => !isHeldBackCheck(check)),
    },
  };
}

/** For the words of an agent that has seen held-back tests: a planner, a tester or a judge. */
export function forWorkers<Value>({ tasks }: State, value: Value): Value {
  const waiting = tasks.filter(({ landed }) => !landed);
  const phrases = waiting.flatMap(({ proof }) => proof?.heldBack?.phrases ?? []);
  return conceal(phrases, value);
}

/** The planner may have written both the tasks and the tests. */
export function tasksForWorkers(state: State, tasks: TaskState[]): TaskState[] {
  return tasks.map((task) => {
    const { title, description, quality_standard, test_strategy } = task;
    const { success_criteria, anti_patterns } = task;
    const prose = { title, description, quality_standard, test_strategy };
    return { ...task, ...forWorkers(state, { ...prose, success_criteria, anti_patterns }) };
  });
}
