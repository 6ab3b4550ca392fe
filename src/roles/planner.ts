import * as z from "zod";
import { FilledText, listOf, numeric, Text } from "../contract/fields.ts";
import { Profile } from "../contract/profile.ts";
import type { Skill } from "../contract/skill.ts";
import { Brief, type TaskState } from "../contract/state.ts";
import { PlannedTask } from "../contract/task.ts";
import { oneLine } from "../contract/text.ts";
import { Asked, Learnings } from "./answer.ts";
import { type Briefing, compose, lessonsSection, section, taskSection, yaml } from "./prompt.ts";

export const MAX_SKILLS = 4;
export const QUESTIONS = { fewest: 2, most: 5 };

const DUTIES = `Turn the issue into the fewest small tasks that meet it. One task is often right.

## The contract

For each task, a tester writes tests that fail, and a worker who has never seen this conversation
makes them pass. So a task is a behaviour that can be tested, never a step such as "write the tests".
Each success criterion is an assertion that is true or false. Copy any checklist item of the issue
word for word into the criteria of one task, ticked or not. Tasks run side by side unless one lists
another as a dependency.

## Your bounds

Read the repository as much as you need. Change nothing: edits are thrown away. Plan no work outside
the writable paths. Where the issue is silent, choose what its author would expect, and write it
down as an assumption: the reviewer reads those first.

## Your answer

    {"brief": {"intent": "", "scope": [], "assumptions": [], "edge_cases": [], "constraints": []},
     "profile": {"priority": "working, solid or ship-ready", "audience": "me, team or users",
                 "lifespan": "throwaway, months or long-lived"},
     "skills": ["up to ${MAX_SKILLS} of the skills on offer"],
     "tasks": [{"id": "short-name", "title": "A commit subject", "description": "",
                "quality_standard": "", "success_criteria": [], "anti_patterns": [],
                "dependencies": [], "test_strategy": "", "skills": [], "paths": ["files to change"]}],
     "learnings": ["a short fact about this repository that would help the next planner"]}

Give a task "untestable": "why" if no test can fail for it, as with docs or a refactor; but not if
it is to add tests, which only the tester can do. A criterion that needs no work and that only a
person can check gets a task of its own, with "manual": "why".`;

export const PlannerAnswer = z.object({
  brief: Brief.optional(),
  profile: Profile.optional().catch(undefined),
  skills: listOf(FilledText).optional(),
  tasks: z.array(
    PlannedTask.extend({
      untestable: Text.optional(),
      manual: Text.optional(),
      supersedes: listOf(FilledText).optional(),
    }),
  ),
  drop: listOf(FilledText).default([]),
  declined: z.record(z.string(), Text).catch({}),
  attempts: numeric(z.int().min(1).max(100)).optional().catch(undefined),
  learnings: Learnings,
});
export type PlannerAnswer = z.infer<typeof PlannerAnswer>;

const Asking = z.object({ restatement: Text.default(""), question: Asked });

export const BrainstormAnswer = z.union(
  [Asking, PlannerAnswer],
  'give a "question" with its "decision", or "tasks" that each have an "id" and a "title"',
);

interface Planning {
  skills: Skill[];
  /** The tasks that stay, when the plan only adds to them. */
  earlier: TaskState[];
  /** How many questions a brainstorm has asked, while one is going on. */
  asked?: number;
}

export function plannerPrompt(briefing: Briefing, planning: Planning): string {
  const { skills, earlier, asked } = planning;
  const offered = skills.map(({ name, description }) => ({
    name,
    description: oneLine(description),
  }));
  const listed = earlier.map(({ id, title, status, success_criteria }) => ({
    id,
    title,
    status,
    success_criteria,
  }));
  return compose("planner", DUTIES, briefing, [
    section("Skills on offer", "skills", yaml(offered)),
    lessonsSection(briefing),
    section("Tasks that the run already has", "tasks", yaml(listed)),
    earlier.length > 0 && ONLY_NEW_TASKS,
    briefing.feedback.length > 0 && ANSWER_FEEDBACK,
    asked !== undefined && brainstormRule(asked),
  ]);
}

const ONLY_NEW_TASKS = `Answer with new tasks only, under new ids, for what the issue and the guidance ask beyond these.
They may depend on these. If nothing is missing, give an empty list of tasks.

The tests of a task that is done cannot be changed, unless a task supersedes it. So give every task
"supersedes": [the ids of the done tasks whose behaviour a maintainer now wants changed], which is
usually empty. A superseded task's criteria and assumptions leave the report, so repeat those that
still hold. To let an unfinished task supersede one, repeat its id and title with "supersedes".
If a maintainer withdraws an unfinished task, add "drop": [its id] beside "tasks".`;

const ANSWER_FEEDBACK = `List in each task's "threads" the ids of the feedback that it answers. For feedback that should lead
to no change, say why, to the person who wrote it: "declined": {"ID": "the reason"}.`;

function brainstormRule(asked: number): string {
  const ask = `ask the one question whose answer would change the plan most:

    {"restatement": "the issue in your own words",
     "question": {"decision": "the question", "options": ["a likely answer", "another"]}}`;
  const plan = `give the plan. Follow any change that the guidance asks of the brief, profile, skills or scope.
If it asks for a limit on attempts, add "attempts": N.`;

  const opening = `## This is a brainstorm\n\nQuestions asked so far: ${asked}.`;
  if (asked < QUESTIONS.fewest) return `${opening} Do not plan yet, but ${ask}`;
  if (asked >= QUESTIONS.most) return `${opening} Ask no more, but ${plan}`;
  return `${opening} If something that matters is still unclear, ${ask}\n\nOtherwise ${plan}`;
}

export function splitPrompt(briefing: Briefing, task: TaskState, most: number): string {
  return compose("planner", DUTIES, briefing, [
    taskSection([task]),
    lessonsSection(briefing),
    section("What the debugger found", "diagnosis", task.diagnosis),
    `## This task is too large

Split it into between 2 and ${most} smaller tasks, under new ids, that depend only on each other.
Every one of its success criteria must appear, word for word, in one of them. Its own tests stay
frozen, and must pass once they are done. Answer with the tasks alone.`,
  ]);
}
