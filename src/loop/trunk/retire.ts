import type { State } from "../../contract/state.ts";
import { type TestResult, union, without } from "../../contract/test-result.ts";
import { removedSince } from "../../verify/removed-tests.ts";
import type { RequiredCheck } from "../../verify/verifier.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import type { Run } from "../run.ts";
import { reset } from "./branch.ts";

/** The required tests that the edits between `from` and the view have taken away. */
export async function retiredAmong(
  run: Run,
  gates: RequiredCheck[],
  { from, view }: { from: string; view: View },
): Promise<TestResult[]> {
  let retired: TestResult[] = [];
  for (const check of gates.filter(({ kind }) => kind !== "hidden")) {
    const gone = await removedSince(run, { from, view, check }, check.standard.required);
    retired = union(retired, gone);
  }
  return retired;
}

/** A task whose tests people have all taken away must be proven again. */
export function reopenUntested(state: State, retired: TestResult[]): void {
  for (const task of state.tasks) {
    const tests = task.landed?.tests ?? [];
    if (tests.length > 0 && without(tests, retired).length === 0) reset(task);
  }
}

/** A task whose tests are all gone is no longer verified, and its check no longer gates. */
export function recordRetired(state: State, retired: TestResult[]): void {
  state.retired = union(state.retired, retired);
  for (const task of state.tasks) {
    if (!task.landed?.tests.length) continue;
    task.landed.tests = without(task.landed.tests, retired);
    if (task.landed.tests.length > 0) continue;
    task.landed.status = "manual";
    const reason = "The tests that proved it have since been removed or renamed.";
    Object.assign(task, { status: "manual", reason, proof: undefined });
  }
}
