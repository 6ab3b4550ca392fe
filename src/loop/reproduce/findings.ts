// What is shown of a task's tests. It is posted, and a later worker may get to read comments.
import type { Finding } from "../../contract/reproduction.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { isWholeFile, labelOf, passedIn, writtenIn } from "../../contract/test-result.ts";
import { head, tail } from "../../contract/text.ts";
import { changesBetween, diffBetween, withChanges } from "../../git/trees.ts";
import type { Frozen } from "../../verify/frozen.ts";
import type { Candidate } from "../candidate.ts";
import type { StepUses } from "../services.ts";

const MAX_DIFF_LENGTH = 10_000;
const MAX_OUTPUT_LENGTH = 4000;
const MOST_NAMES = 50;

export async function failing(
  { project: { repo }, task, tasks }: StepUses<"project">,
  { head: base, frozen }: Candidate,
): Promise<Finding> {
  const changes = await changesBetween(repo, base.tree, frozen.tree);
  const diff = await diffBetween(repo, base.tree, await withChanges(repo, base.tree, changes));
  const proof = frozen.checks.flatMap(({ expectation }) => expectation.proof);
  const tests = task.proof?.wasFlaky?.tests ?? proof.filter((test) => !isWholeFile(test));
  return {
    ...about(tasks, frozen, tests.map(labelOf)),
    result: "fails",
    diff: head(diff, MAX_DIFF_LENGTH),
    output: withBothEnds(frozen.failure),
  };
}

export function passing(tasks: TaskState[], frozen: Frozen): Finding {
  const passed = frozen.checks.flatMap(({ observed }) => passedIn(observed.tests));
  return {
    ...about(tasks, frozen, writtenIn(frozen.files, passed).map(labelOf)),
    result: "passes",
  };
}

export function untested(tasks: TaskState[], reason: string | undefined): Finding {
  return { tasks: tasks.map(({ id }) => id), result: "untested", reason, checks: [], tests: [] };
}

function about(
  tasks: TaskState[],
  { checks }: Frozen,
  names: string[],
): Pick<Finding, "tasks" | "checks" | "tests"> {
  return {
    tasks: tasks.map(({ id }) => id),
    checks: checks.map(({ run }) => run),
    tests: [...new Set(names)].slice(0, MOST_NAMES),
  };
}

/** The first lines name what failed, and runners print the details last. */
function withBothEnds(failure: string): string {
  if (failure.length <= MAX_OUTPUT_LENGTH) return failure;
  const half = MAX_OUTPUT_LENGTH / 2;
  return `${head(failure, half)}\n${tail(failure, half)}`;
}
