import * as z from "zod";
import { FilledText, Glob, listOf, numeric, Text } from "../contract/fields.ts";
import { Profile } from "../contract/profile.ts";
import type { Skill } from "../contract/skill.ts";
import { Brief } from "../contract/state.ts";
import { PlannedTask } from "../contract/task.ts";
import type { TaskState } from "../contract/task-state.ts";
import { oneLine } from "../contract/text.ts";
import { Asked, Learnings } from "./answer.ts";
import {
  type Briefing,
  compose,
  lessonsSection,
  outlineOf,
  section,
  taskSection,
  yaml,
} from "./prompt.ts";
import {
  boundsSections,
  TEST_RULES,
  TESTS_FORM,
  TesterAnswer,
  type TesterBounds,
} from "./tester.ts";

export const MAX_SKILLS = 4;
export const MOST_QUESTIONS = 5;

const DUTIES = `Turn the issue into the fewest small tasks that meet it. One task is often right.

## The contract

For each task, a tester writes tests that fail, and a worker who has never seen this conversation
makes them pass. So a task is a behaviour that can be tested, never a step such as "write the tests".
Each success criterion is an assertion that is true or false. Copy any checklist item of the issue
word for word into the criteria of one task, ticked or not. Tasks run side by side unless one lists
another as a dependency.

## Your bounds

Read the repository as much as you need. Do not write the fix: it is thrown away. Plan no work
outside the writable paths, though a change under .github/ may be part of a task: it goes to the
reviewer as a patch. Where the issue is silent, choose what its author would expect, and write it
down as an assumption: the reviewer reads those first, so give only real choices.

Workers may change package scripts and tool config, but the checks must also pass without that. If
you are sure that they cannot, ask now: answer "blocked", with "allow": ["the files"] in it.

## Your answer

    {"title": "for the pull request: what the change does, like a commit subject",
     "brief": {"intent": "", "scope": [], "assumptions": [], "edge_cases": [], "constraints": []},
     "profile": {"priority": "working, solid or ship-ready", "audience": "me, team or users",
                 "lifespan": "throwaway, months or long-lived"},
     "skills": ["up to ${MAX_SKILLS} of the skills on offer"],
     "tasks": [{"id": "short-name", "title": "A commit subject", "description": "",
                "quality_standard": "", "success_criteria": [], "anti_patterns": [],
                "dependencies": [], "test_strategy": "", "skills": [], "paths": ["files to change"]}],
     "learnings": ["a short fact about this repository that would help the next planner"]}

Give a task "untestable": "why" if no test can fail for it, as with docs, a refactor or an upgrade;
but not if it is to add, rework or mend tests, which only the tester can do. A criterion that needs
no work and that only a person can check gets a task of its own, with "manual": "why".`;

const WRITE_THE_TESTS = `## If it is one small task, write its tests too

You have the code in view, so this saves a tester. Write them under the test paths, and add to your
answer, beside "tasks":

    "tests": {${TESTS_FORM}}

${TEST_RULES}`;

export const PlannerAnswer = z.object({
  title: FilledText.optional().catch(undefined),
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
  retract: listOf(FilledText).optional().catch(undefined),
  tests: TesterAnswer.optional().catch(undefined),
  write: listOf(Glob).optional(),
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
  /** Given if it may write the tests of a single task. */
  tester?: TesterBounds;
  /** The steering files that a maintainer has let the run change. */
  allowed?: string[];
}

export function plannerPrompt(briefing: Briefing, planning: Planning): string {
  const { skills, earlier, asked, tester, allowed } = planning;
  const offered = skills.map(({ name, description }) => ({
    name,
    description: oneLine(description),
  }));
  return compose("planner", DUTIES, briefing, [
    ...(tester ? [WRITE_THE_TESTS, ...boundsSections(tester)] : []),
    section("Steering files that a maintainer has allowed", "allowed", yaml(allowed)),
    section("Skills on offer", "skills", yaml(offered)),
    lessonsSection(briefing),
    section("Tasks that the run already has", "tasks", outlineOf(earlier)),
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
If a maintainer withdraws an unfinished task, add "drop": [its id] beside "tasks". List under
"retract", word for word, each of the brief's assumptions that the guidance settles or overturns.`;

const ANSWER_FEEDBACK = `List in each task's "threads" the ids of the feedback that it answers. For feedback that should lead
to no change, say why, to the person who wrote it: "declined": {"ID": "the reason"}.`;

function brainstormRule(asked: number): string {
  const ask = `ask the one question whose answer would change the plan most:

    {"restatement": "the issue in your own words",
     "question": {"decision": "the question", "options": ["a likely answer", "another"]}}`;
  const plan = `give the plan. Follow any change that the guidance asks of the brief, profile, skills or scope.
If it asks for a limit on attempts, add "attempts": N. If it limits which files may change, add
"write": ["a glob for each"], which Ralph enforces.`;

  const opening = `## This is a brainstorm\n\nQuestions asked so far: ${asked}.`;
  if (asked >= MOST_QUESTIONS) return `${opening} Ask no more, but ${plan}`;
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
