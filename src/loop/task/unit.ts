// One slice in the making, and the steps that it goes through.
import { isDone, type TaskState } from "../../contract/state.ts";
import type { TestResult } from "../../contract/test-result.ts";
import { excluding } from "../../verify/expectation.ts";
import type { RequiredCheck, Verdict } from "../../verify/verifier.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import type { Run } from "../run.ts";
import { withHiddenDue } from "../trunk/gates.ts";
import type { Footing, Trunk } from "../trunk/trunk.ts";
import type { Frozen } from "./tests/freeze.ts";

export interface Unit {
  run: Run;
  trunk: Trunk;
  /** More than one when listed tasks share a check. */
  tasks: TaskState[];
  /** The first of them. Attempts are made in its name. */
  task: TaskState;
}

/** A candidate: a commit of the branch, the frozen tests on it, and the code on those. */
export interface Work {
  footing: Footing;
  frozen: Frozen;
  tree: string;
}

/** A change, between two trees. */
export interface Span {
  from: string;
  to: string;
}

export type Author = "worker" | "merger";

/** It needs tests. If earlier ones no longer fit, the code written for them is carried over. */
export interface Untested {
  kind: "untested";
  outdated?: { tests: Span; code: Span };
}

export interface Failing {
  /** `open` waits for a worker, and `clashing` for the merger. */
  kind: "open" | "clashing";
  work: Work;
  feedback: string;
}

export interface Proven {
  kind: "proven";
  work: Work;
  verdict: Verdict;
}

export type Step =
  | Untested
  | { kind: "unchecked"; work: Work; author: Author }
  | Failing
  | Proven
  | { kind: "done" };

export function mark(tasks: TaskState[], fields: Partial<TaskState>): void {
  for (const task of tasks) Object.assign(task, fields);
}

export function viewOf({ footing, tree }: Pick<Work, "footing" | "tree">): View {
  return { tree, parent: footing.commit };
}

/** The task's own checks, the repository's, and those of every task on the branch. */
export function gatesFor(unit: Unit, { footing, frozen }: Omit<Work, "tree">): RequiredCheck[] {
  const isReplaced = (gate: RequiredCheck): boolean =>
    frozen.checks.some(({ name, kind }) => name === gate.name && kind === gate.kind);
  const inherited = footing.gates
    .filter((gate) => !isReplaced(gate))
    .flatMap((gate) => afterRetiring(gate, frozen.retired) ?? []);
  return withHiddenDue([...frozen.checks, ...inherited], completesPlan(unit));
}

export function verify(unit: Unit, work: Work): Promise<Verdict> {
  // What a repair mends may show only when setup runs on the candidate itself.
  const fresh = unit.task.origin === "repair";
  return unit.run.verifier.verify({ ...viewOf(work), fresh }, gatesFor(unit, work));
}

/** Nothing for an earlier task's check whose tests are all retired: it has nothing left to run. */
function afterRetiring(gate: RequiredCheck, retired: TestResult[]): RequiredCheck | undefined {
  const standard = excluding(gate.standard, retired);
  const isEmptied = gate.standard.required.length > 0 && standard.required.length === 0;
  return gate.kind === "task" && isEmptied ? undefined : { ...gate, standard };
}

function completesPlan({ run, tasks }: Unit): boolean {
  return run.state.tasks
    .filter((task) => !tasks.includes(task) && task.origin !== "repair")
    .every((task) => task.landed || isDone(task));
}
