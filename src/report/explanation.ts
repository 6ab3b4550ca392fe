// What the change is and why, in the agents' own words, and the part of it that a person must apply.

import { patchesIn, type State } from "../contract/state.ts";
import { isDone, type TaskState } from "../contract/task-state.ts";
import { headline } from "../contract/text.ts";
import type { Section } from "./layout.ts";
import { bullet, codeBlock, paragraphs, present, quote, text } from "./markdown.ts";
import { nameOf } from "./tasks.ts";

export function titleOf({ title, issue, tasks, name }: State): string {
  // A question says nothing of what the change does.
  const ofTask = issue.title.endsWith("?") ? tasks.find(isDone)?.title : undefined;
  return headline(title ?? ofTask ?? issue.title, 250) || name;
}

export function explanationSection({ tasks }: State): Section {
  // Whoever is asked to allow a change needs the reason for it too.
  const isShown = (task: TaskState): boolean => isDone(task) || task.question?.diff !== undefined;
  const explained = tasks.filter((task) => isShown(task) && (task.summary || task.caveats?.length));
  return {
    title: "What changed, in the agent's words",
    priority: "tasks",
    lead: "_Ralph did not verify this account. What it proved follows._",
    spaced: true,
    entries: explained.map((task) => paragraphs(tasks.length > 1 && nameOf(task), wordsOf(task))),
  };
}

/** All of it is quoted, so that none of it can pass for Ralph's own. */
function wordsOf({ summary = "", caveats = [] }: TaskState): string {
  const warnings = caveats.map((caveat) => `> ${bullet(`**Caveat:** ${text(caveat, 600)}`)}`);
  return present([quote(summary), warnings.join("\n")]).join("\n>\n");
}

export function patchesSection(state: State): Section {
  return {
    title: "For you to apply",
    priority: "warning",
    lead: "Ralph cannot push under `.github/`, and no check ran with this. Read it, then give it to `git apply`.",
    spaced: true,
    entries: patchesIn(state).map(([, patch]) => patchBlock(patch)),
  };
}

/** A report rewords what GitHub would act on, such as "[skip ci]", and that spoils a patch. */
function patchBlock(patch: string): string {
  const block = codeBlock("diff", patch);
  if (block.includes(patch)) return block;
  const note =
    "This one could not be shown exactly. Take it from `patches` in the run's `state.json`.";
  return paragraphs(note, block);
}
