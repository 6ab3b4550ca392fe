// The judge can reject work that passed its checks. It is never asked about work that failed them.
import { head, oneLine } from "../../contract/text.ts";
import { type Exhibit, JudgeAnswer, judgePrompt } from "../../roles/judge.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import { ask, type Refusal } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import type { Unit } from "./unit.ts";

const JUDGE_TRIES = 3;
const MAX_WORK_LENGTH = 100_000;
const MOST_NOTES = 10;

/** The rejection, if there is one. An unreadable verdict is one. */
export async function review(
  unit: Unit,
  exhibit: Exhibit,
  view: View,
): Promise<Refusal | undefined> {
  const { run, task, tasks } = unit;
  if (!run.config.judge) return undefined;

  const prompt = judgePrompt(briefingFor(run, "judge", task), tasks, {
    ...exhibit,
    work: shortened(exhibit.work),
  });
  const checked = await ask(
    run,
    { role: "judge", task: task.id, prompt, view },
    {
      schema: JudgeAnswer,
      tries: JUDGE_TRIES,
      accept: ({ answer }) => ({ value: answer, summary: `${answer.verdict}: ${answer.feedback}` }),
    },
  );
  if ("problem" in checked) {
    return { problem: "The judge gave no verdict that could be read.", detail: checked.problem };
  }

  const { verdict, feedback, notes } = checked.value;
  if (verdict !== "pass") {
    return {
      problem: `The judge rejected it: ${oneLine(feedback, 400)}`,
      detail: head(feedback, 12_000),
    };
  }
  const remarks = notes ?? [feedback].filter(Boolean);
  task.notes = [...new Set([...task.notes, ...remarks.map((note) => oneLine(note, 500))])].slice(
    -MOST_NOTES,
  );
  return undefined;
}

function shortened(work: string): string {
  if (work.length <= MAX_WORK_LENGTH) return work;
  return `${head(work, MAX_WORK_LENGTH)}\n[Cut short. Read the rest of the listed files in your checkout.]`;
}
