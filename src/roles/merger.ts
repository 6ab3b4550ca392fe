import type { Task } from "../contract/task.ts";
import { kindOf } from "../contract/task-kind.ts";
import { type Briefing, compose, lessonsSection, section, yaml } from "./prompt.ts";
import { assignmentOf, type Handover, WRITER_BOUNDS } from "./worker.ts";

const DUTIES = `A task's change passed its checks alone. Meanwhile the branch moved on, and the two now conflict
or fail together. Make one tree that does what both did.

## The contract

Your checkout holds both, with conflict markers where git could not merge: the branch's side comes
first. When you end, Ralph runs the checks of every task in a clean checkout. Keep both behaviours,
leave no marker, and add nothing else.

${WRITER_BOUNDS}`;

const UPDATE = `The base has moved on, and is being merged into a branch that passed its checks. The two conflict, or
fail together. Make one tree that does what both did.

## The contract

Your checkout holds the merge, and its HEAD is the base. Where git could not merge, markers show the
branch's lines, then the old ones, then the base's. A conflicting file with no markers was moved or
deleted on one side. When you end, Ralph runs the base's checks and those of every task in a clean
checkout. Keep both behaviours, leave no marker, and add nothing else. Leave lockfiles to Ralph.

There is one exception to the bounds below. If a test file holds markers, resolve them, keep every
test of both sides, and change no other line. Each side's own version of that file is run on your code too.

${WRITER_BOUNDS}`;

export function mergerPrompt(briefing: Briefing, handover: Handover, landed: Task[]): string {
  const isUpdate = handover.tasks.some((task) => kindOf(task).startsWith === "merge");
  const others = landed.map(({ id, title, success_criteria }) => ({ id, title, success_criteria }));
  return compose("merger", isUpdate ? UPDATE : DUTIES, briefing, [
    ...assignmentOf(handover),
    lessonsSection(briefing),
    section("Tasks that are on the branch, and must keep working", "landed", yaml(others)),
    section("What is wrong", "evidence", handover.feedback),
  ]);
}
