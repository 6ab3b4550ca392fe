import type { Task } from "../contract/task.ts";
import { type Briefing, compose, lessonsSection, section, yaml } from "./prompt.ts";
import { assignmentOf, type Handover, WRITER_BOUNDS } from "./worker.ts";

const DUTIES = `A task's change passed its checks alone. Meanwhile the branch moved on, and the two now conflict
or fail together. Make one tree that does what both did.

## The contract

Your checkout holds both, with conflict markers where git could not merge: the branch's side comes
first. When you end, Ralph runs the checks of every task in a clean checkout. Keep both behaviours,
leave no marker, and add nothing else.

${WRITER_BOUNDS}`;

export function mergerPrompt(briefing: Briefing, handover: Handover, landed: Task[]): string {
  const others = landed.map(({ id, title, success_criteria }) => ({ id, title, success_criteria }));
  return compose("merger", DUTIES, briefing, [
    ...assignmentOf(handover),
    lessonsSection(briefing),
    section("Tasks that are on the branch, and must keep working", "landed", yaml(others)),
    section("What is wrong", "evidence", handover.feedback),
  ]);
}
