// Getting an answer that code can accept, in a bounded number of attempts.
import type * as z from "zod";
import { readAnswer } from "../../roles/answer.ts";
import { section } from "../../roles/prompt.ts";
import { Blocked } from "../halt.ts";
import type { Run } from "../run.ts";
import { type Assignment, callAgent, settle, type Turn } from "./call.ts";

export interface Answered<Answer> extends Turn {
  answer: Answer;
  prose: string;
}

/** `problem` is one line for the report, and `detail` is more for the next agent. */
export interface Refusal {
  problem: string;
  detail?: string;
}

export type Checked<Value> = { value: Value; summary: string } | Refusal;

export interface Question<Answer, Value> {
  schema: z.ZodType<Answer>;
  tries: number;
  accept(answered: Answered<Answer>, isLastTry: boolean): Promise<Checked<Value>> | Checked<Value>;
}

/** A refused answer goes back to a fresh agent with the reason. Gives the last refusal, at worst. */
export async function ask<Answer, Value>(
  run: Run,
  assignment: Assignment,
  { schema, tries, accept }: Question<Answer, Value>,
): Promise<Checked<Value>> {
  let prompt = assignment.prompt;
  for (let left = tries - 1; ; left--) {
    const turn = await callAgent(run, { ...assignment, prompt });
    const read = turn.killed ? { problem: `It ${turn.killed}.` } : answerOf(run, turn, schema);
    const checked = "problem" in read ? read : await accept(read, left === 0);
    if ("value" in checked) {
      settle(run, turn.attempt, { result: "passed", summary: checked.summary });
      return checked;
    }
    const feedback = [checked.problem, checked.detail].filter(Boolean).join("\n\n");
    settle(run, turn.attempt, { result: "failed", summary: checked.problem, feedback });
    if (left <= 0) return checked;
    const heading = `Why the last ${assignment.role}'s answer was refused`;
    prompt = `${assignment.prompt}\n${section(heading, "refusal", feedback)}\n`;
  }
}

/** Throws `Blocked` when the agent took the way out. */
export function answerOf<Answer>(
  run: Run,
  turn: Turn,
  schema: z.ZodType<Answer>,
): Answered<Answer> | Refusal {
  const reading = readAnswer(turn.text, schema);
  if (reading.kind === "unreadable") return { problem: reading.problem };
  if (reading.kind === "answer") return { ...turn, answer: reading.answer, prose: reading.prose };

  const reason = `The ${turn.attempt.role} needs a person to decide something.`;
  settle(run, turn.attempt, { result: "blocked", summary: reading.question.rule || reason });
  throw new Blocked(reason, reading.question);
}
