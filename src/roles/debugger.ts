import * as z from "zod";
import { FilledText } from "../contract/fields.ts";
import type { Task } from "../contract/task.ts";
import { head, tail } from "../contract/text.ts";
import { Learnings } from "./answer.ts";
import { type Briefing, compose, lessonsSection, section, taskSection } from "./prompt.ts";

const MAX_DIFF_LENGTH = 12_000;
const MAX_NOTE_LENGTH = 2000;
const MAX_FEEDBACK_LENGTH = 16_000;

const DUTIES = `Several workers have failed at one task. Find out why, with fresh eyes.

## The contract

Your checkout holds what the last worker left. The trail below shows what each one changed, said and
was told. Doubt what they all took for granted. Your answer is given to every later worker, and to
the reviewer if the task still fails.

## Your bounds

Read whatever helps. Fix nothing: edits are thrown away. Never advise a worker to change a test or a
check: if a test is wrong, dispute it.

## Your answer

The root cause, with the evidence for it, then a numbered plan, in under 400 words. Then, if any
of these applies:

    {"dispute": "which test is wrong, and why",
     "too_large": true,
     "learnings": ["a short, general fact about this repository that would have prevented this"]}

Say "too_large" only if no worker could finish the task in one sitting. It will then be split.`;

export const DebuggerAnswer = z
  .object({
    dispute: FilledText.optional().catch(undefined),
    too_large: z.boolean().catch(false),
    learnings: Learnings,
  })
  .catch({ too_large: false, learnings: [] });
export type DebuggerAnswer = z.infer<typeof DebuggerAnswer>;

/** What one failed attempt left behind. */
export interface Footprint {
  number: number;
  diff: string;
  note: string;
  feedback: string;
}

export function debuggerPrompt(briefing: Briefing, tasks: Task[], trail: Footprint[]): string {
  return compose("debugger", DUTIES, briefing, [
    taskSection(tasks),
    lessonsSection(briefing),
    ...trail.flatMap(sectionsOf),
  ]);
}

function sectionsOf({ number, diff, note, feedback }: Footprint): string[] {
  const change = head(diff, MAX_DIFF_LENGTH) || "Nothing was changed.";
  return [
    section(`Attempt ${number}: the change`, "diff", change),
    section(`Attempt ${number}: the worker's note`, "handoff", tail(note, MAX_NOTE_LENGTH)),
    section(`Attempt ${number}: why it failed`, "evidence", head(feedback, MAX_FEEDBACK_LENGTH)),
  ];
}
