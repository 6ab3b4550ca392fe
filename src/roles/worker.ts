import * as z from "zod";
import { FilledText, listOf, Text } from "../contract/fields.ts";
import type { Skill } from "../contract/skill.ts";
import type { TaskState } from "../contract/task-state.ts";
import { head } from "../contract/text.ts";
import { Learnings } from "./answer.ts";
import { type Briefing, compose, lessonsSection, section, taskSection, yaml } from "./prompt.ts";

const MAX_SKILL_LENGTH = 16_000;

export const WRITER_BOUNDS = `## Your bounds

Write only under the writable paths. Never change tests, fixtures, snapshots or read-only paths: such
a change is undone and costs an attempt. Only files that git would track are kept. Do not commit.

- Package scripts and the config of runners, compilers and linters steer the checks. Change them
  where the task needs it, and never work around that. The checks then run both with your change and
  without it. If they pass only with it, a maintainer is asked.
- To add or upgrade a package, edit the manifest, write the code as best you can, and end. Ralph
  installs it and updates the lockfile. If the checks then fail, it costs no attempt.
- If the task asks for a change under .github/, make it. Ralph cannot push it, so it goes to the
  reviewer as a patch, and no check sees it.

Never special-case the tests' inputs, detect that a test is running, or end the process early. If a
test is wrong, or the task needs one changed, say so and leave it: the tester will hear your claim.

## Your answer

A few lines for whoever comes next: what you did, and what is left. Then:

    {"summary": "for the reviewer and the commit: the cause, and the task's whole change, in two or three sentences",
     "caveats": ["each workaround, limit or risk that the reviewer should know, if there is any"],
     "dispute": "only if a test is wrong: which, and why",
     "learnings": ["a short, general fact about this repository that would have saved you time"]}`;

const DUTIES = `Do one task, with the smallest change that truly meets it.

## The contract

When you end, Ralph takes your files and runs the task's checks, those of earlier tasks, and the
repository's, in a clean checkout. Nothing that you say counts: only they decide. The checkout
already holds the task's tests and whatever earlier workers left. Run the checks before you end.

${WRITER_BOUNDS}`;

const HELD_BACK = `More tests of the same criteria, with other inputs, are held back from you. They run once these
pass, so only a general solution gets through.`;

export const WorkerAnswer = z
  .object({
    summary: FilledText.optional().catch(undefined),
    caveats: listOf(Text).optional().catch(undefined),
    dispute: FilledText.optional().catch(undefined),
    learnings: Learnings,
  })
  .catch({ learnings: [] });
export type WorkerAnswer = z.infer<typeof WorkerAnswer>;

/** What a worker or a merger is handed. */
export interface Handover {
  tasks: TaskState[];
  /** The commands that prove the task. */
  checks: string[];
  hasHeldBack?: boolean;
  protect: string[];
  /** Globs that narrow the writable paths. */
  only?: string[];
  /** The steering files that a maintainer has let the run change. */
  allowed?: string[];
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
    section("What the reviewer is told so far", "explanation", explanationOf(task)),
    section("Why the task is not accepted yet", "evidence", handover.feedback),
  ]);
}

export function explanationOf(task: TaskState | undefined): string {
  return yaml({ summary: task?.summary, caveats: task?.caveats });
}

export function assignmentOf(handover: Handover): string[] {
  const { tasks, checks, protect, only, allowed, skills } = handover;
  const bounds = {
    "also read-only": protect,
    "write only under": only,
    "steering files that a maintainer has allowed": allowed,
  };
  return [
    ...skills.map(({ name, body }) =>
      section(`The skill ${name}`, "skill", head(body, MAX_SKILL_LENGTH)),
    ),
    taskSection(tasks),
    section("What proves it", "checks", yaml({ checks, ...bounds })),
    handover.hasHeldBack ? HELD_BACK : "",
  ];
}
