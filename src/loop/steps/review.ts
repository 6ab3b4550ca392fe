// The judge can reject work that passed its checks. It is never asked about work that failed them.
import { head, oneLine, saysSomething } from "../../contract/text.ts";
import { type Exhibit, JudgeAnswer, judgePrompt, verdictIn } from "../../roles/judge.ts";
import type { View } from "../../verify/workspace/workspaces.ts";
import { ask, type Rejection } from "../agents/ask.ts";
import type { StepUses } from "../services.ts";

const JUDGE_TRIES = 3;
const MAX_FEEDBACK_LENGTH = 12_000;
const MAX_LINE_LENGTH = 500;
const MOST_NOTES = 10;

export type ReviewUses = StepUses<"project" | "agents" | "knowledge">;

/** The rejection, if there is one. An unreadable verdict is one. */
export async function review(
  { project, agents, knowledge, task, tasks }: ReviewUses,
  exhibit: Exhibit,
  view: View,
): Promise<Rejection | undefined> {
  if (!project.config.judge) return undefined;

  const checked = await ask(agents, {
    role: "judge",
    task: task.id,
    prompt: judgePrompt(knowledge.brief("judge", task), tasks, exhibit),
    view,
    schema: JudgeAnswer,
    tries: JUDGE_TRIES,
    accept(answered) {
      const value = verdictIn(answered);
      const ruling = value.verdict === "pass" ? "approved" : "rejected";
      const subject = exhibit.kind === "tests" ? "tests" : "work";
      return { value, summary: `It ${ruling} the ${subject}. ${value.feedback}` };
    },
  });
  if ("problem" in checked) {
    const problem = `The judge gave no verdict that could be read. ${checked.problem}`;
    return checked.question ? checked : { problem };
  }

  const { verdict, feedback, fault, notes = [feedback] } = checked.value;
  if (verdict !== "pass") return { ...rejectionFor(feedback), blamesTests: fault === "tests" };

  const remarks = notes.map((note) => oneLine(note, MAX_LINE_LENGTH)).filter(saysSomething);
  task.notes = [...new Set([...task.notes, ...remarks])].slice(-MOST_NOTES);
  return undefined;
}

function rejectionFor(feedback: string): Rejection {
  const line = oneLine(feedback, MAX_LINE_LENGTH);
  const detail = line === feedback ? undefined : head(feedback, MAX_FEEDBACK_LENGTH);
  return { problem: `The judge rejected it: ${line || "It gave no reason."}`, detail };
}
