// The judge can reject work that passed its checks. It is never asked about work that failed them.
import { head, oneLine } from "../../contract/text.ts";
import { type Exhibit, JudgeAnswer, judgePrompt, verdictIn } from "../../roles/judge.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import { ask, type Refusal } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import type { Unit } from "./unit.ts";

const JUDGE_TRIES = 3;
const MAX_WORK_LENGTH = 100_000;
const MAX_FEEDBACK_LENGTH = 12_000;
const MAX_LINE_LENGTH = 500;
const MOST_NOTES = 10;

/** The rejection, if there is one. An unreadable verdict is one. */
export async function review(
  { run, task, tasks }: Unit,
  exhibit: Exhibit,
  view: View,
): Promise<Refusal | undefined> {
  if (!run.config.judge) return undefined;

  const shown = { ...exhibit, work: shortened(exhibit.work) };
  const checked = await ask(run, {
    role: "judge",
    task: task.id,
    prompt: judgePrompt(briefingFor(run, "judge", task), tasks, shown),
    view,
    schema: JudgeAnswer,
    tries: JUDGE_TRIES,
    accept(answered) {
      const value = verdictIn(answered);
      const ruling = value.verdict === "pass" ? "It approved the work." : "It rejected the work.";
      return { value, summary: `${ruling} ${value.feedback}` };
    },
  });
  if ("problem" in checked) {
    return { problem: `The judge gave no verdict that could be read. ${checked.problem}` };
  }

  const { verdict, feedback, notes = [feedback] } = checked.value;
  if (verdict !== "pass") return rejectionFor(feedback);

  const remarks = notes.map((note) => oneLine(note, MAX_LINE_LENGTH)).filter(Boolean);
  task.notes = [...new Set([...task.notes, ...remarks])].slice(-MOST_NOTES);
  return undefined;
}

function rejectionFor(feedback: string): Refusal {
  const line = oneLine(feedback, MAX_LINE_LENGTH);
  const detail = line === feedback ? undefined : head(feedback, MAX_FEEDBACK_LENGTH);
  return { problem: `The judge rejected it: ${line || "It gave no reason."}`, detail };
}

function shortened(work: string): string {
  if (work.length <= MAX_WORK_LENGTH) return work;
  return `${head(work, MAX_WORK_LENGTH)}\n[Cut short. Read the rest of the listed files in your checkout.]`;
}
