// What is shown of a task's tests. Held-back ones are left out, since a reply that quotes the comment
// would reach a later worker.
import type { Finding } from "../../contract/reproduction.ts";
import type { TaskState } from "../../contract/task-state.ts";
import {
  isWholeFile,
  labelOf,
  passedIn,
  type TestResult,
  writtenIn,
} from "../../contract/test-result.ts";
import { head, tail } from "../../contract/text.ts";
import { diffBetween } from "../../git/trees.ts";
import type { Frozen } from "../../verify/frozen.ts";
import type { Candidate } from "../candidate.ts";
import { visiblePart } from "../held-back.ts";
import type { StepUses } from "../services.ts";

const MAX_DIFF_LENGTH = 10_000;
const MAX_OUTPUT_LENGTH = 4000;
const MOST_NAMES = 50;

export async function findingOfTests(
  { project: { repo }, task, tasks }: StepUses<"project">,
  candidate: Candidate,
  result: "fails" | "passes",
): Promise<Finding> {
  const { frozen } = await visiblePart(repo, candidate, task);
  const diff = await diffBetween(repo, candidate.head.tree, frozen.tree);
  const tests =
    result === "fails" ? (task.proof?.wasFlaky?.tests ?? failingIn(frozen)) : passingIn(frozen);
  return {
    tasks: tasks.map(({ id }) => id),
    result,
    checks: frozen.checks.map(({ run }) => run),
    tests: [...new Set(tests.map(labelOf))].slice(0, MOST_NAMES),
    diff: head(diff, MAX_DIFF_LENGTH),
    output: result === "fails" ? withBothEnds(frozen.failure) : undefined,
  };
}

export function untested(tasks: TaskState[], reason: string | undefined): Finding {
  return { tasks: tasks.map(({ id }) => id), result: "untested", reason, checks: [], tests: [] };
}

function failingIn({ checks }: Frozen): TestResult[] {
  return checks
    .flatMap(({ expectation }) => expectation.proof)
    .filter((test) => !isWholeFile(test));
}

function passingIn({ checks, files }: Frozen): TestResult[] {
  return writtenIn(
    files,
    checks.flatMap(({ observed }) => passedIn(observed.tests)),
  );
}

/** The first lines name what failed, and runners print the details last. */
function withBothEnds(failure: string): string {
  if (failure.length <= MAX_OUTPUT_LENGTH) return failure;
  const half = MAX_OUTPUT_LENGTH / 2;
  return `${head(failure, half)}\n${tail(failure, half)}`;
}
