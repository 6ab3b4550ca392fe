import * as z from "zod";
import { FilledText } from "../contract/fields.ts";
import type { Skill } from "../contract/skill.ts";
import type { TaskState } from "../contract/state.ts";
import { head } from "../contract/text.ts";
import { Learnings } from "./answer.ts";
import { type Briefing, compose, lessonsSection, section, taskSection, yaml } from "./prompt.ts";

const MAX_SKILL_LENGTH = 16_000;

export const WRITER_BOUNDS = `## Your bounds

Write only under the writable paths. Never change tests, fixtures, snapshots, read-only paths,
.github/, or what steers a check: package scripts and the config of runners and linters. Such a
change is undone and costs an attempt. You may add a dependency to a manifest; Ralph installs it.
Only files that git would track are kept. Do not commit.

Never special-case the tests' inputs, detect that a test is running, or end the process early. If a
test is wrong, or the task does away with it, say so and leave it: the tester will hear your claim.

## Your answer

A few lines for whoever comes next: what you did, and what is left. Then, if you have either:

    {"dispute": "which test is wrong, and why",
     "learnings": ["a short, general fact about this repository that would have saved you time"]}`;

const DUTIES = `Do one task, with the smallest change that truly meets it.

## The contract

When you end, Ralph takes your files and runs the task's checks, those of earlier tasks, and the
repository's, in a clean checkout. Nothing that you say counts: only they decide. The checkout
already holds the task's tests and whatever earlier workers left. Run the checks before you end.

${WRITER_BOUNDS}`;

export const WorkerAnswer = z
  .object({ dispute: FilledText.optional().catch(undefined), learnings: Learnings })
  .catch({ learnings: [] });

/** What a worker or a merger is handed. */
export interface Handover {
  tasks: TaskState[];
  /** The commands that prove the task. */
  checks: string[];
  protect: string[];
  skills: Skill[];
  /** Why the tree is not accepted yet. */
  feedback: string;
}

export function workerPrompt(briefing: Briefing, handover: Handover): string {
  const [task] = handover.tasks;
  return compose("worker", DUTIES, briefing, [
    ...assignmentOf(handover),
    lessonsSection(briefing),
    section("The debugger's diagnosis and plan: follow it", "diagnosis", task?.diagnosis),
    section("The last worker's note", "handoff", task?.handoff),
    section("Why the task is not accepted yet", "evidence", handover.feedback),
  ]);
}

export function assignmentOf({ tasks, checks, protect, skills }: Handover): string[] {
  return [
    ...skills.map(({ name, body }) =>
      section(`The skill ${name}`, "skill", head(body, MAX_SKILL_LENGTH)),
    ),
    taskSection(tasks),
    section("What proves it", "checks", yaml({ checks, "also read-only": protect })),
  ];
}
