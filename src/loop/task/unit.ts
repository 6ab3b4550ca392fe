// One slice in the making, and the steps that it goes through.
import type { TaskState } from "../../contract/state.ts";
import { retiring } from "../../verify/standard.ts";
import type { Gate, Verdict } from "../../verify/verifier.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import type { Run } from "../run.ts";
import { withHiddenDue } from "../trunk/gates.ts";
import type { Footing, Trunk } from "../trunk/trunk.ts";
import type { Frozen } from "./freeze.ts";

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

/** A change to the code, between two trees. */
export interface Code {
  from: string;
  to: string;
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
  /** It needs tests. Any code that was written for earlier ones is carried over. */
  | { kind: "untested"; code?: Code }
  | { kind: "unchecked"; work: Work }
  | Failing
  | Proven
  | { kind: "done" };

export function viewOf({ footing, tree }: Pick<Work, "footing" | "tree">): View {
  return { tree, parent: footing.commit };
}

/** The task's own checks, the repository's, and those of every task on the branch. */
export function gatesFor({ run, tasks }: Unit, { footing, frozen }: Omit<Work, "tree">): Gate[] {
  const isReplaced = (gate: Gate): boolean =>
    frozen.checks.some(({ name, kind }) => name === gate.name && kind === gate.kind);
  const inherited = footing.gates
    .filter((gate) => !isReplaced(gate))
    .map((gate) => ({
      ...gate,
      standard: retiring(gate.standard, frozen.retired),
      had: gate.standard.required.length,
    }))
    // An earlier task's check has nothing left to run once all of its tests are retired.
    .filter(
      ({ kind, had, standard }) => kind !== "task" || had === 0 || standard.required.length > 0,
    );
  const others = run.state.tasks.filter(
    (task) => !tasks.includes(task) && task.origin !== "repair",
  );
  const completesPlan = others.every(
    ({ landed, status }) => landed || status === "reviewed" || status === "manual",
  );
  return withHiddenDue([...frozen.checks, ...inherited], completesPlan);
}

export function verify(unit: Unit, work: Work): Promise<Verdict> {
  // What a repair mends may show only when setup runs on the candidate itself.
  const fresh = unit.task.origin === "repair";
  return unit.run.verifier.verify({ ...viewOf(work), fresh }, gatesFor(unit, work));
}
