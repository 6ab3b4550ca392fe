// Getting an answer that code can accept, in a bounded number of attempts.
import type * as z from "zod";
import { head } from "../../contract/text.ts";
import { readAnswer, type Words } from "../../roles/answer.ts";
import { section } from "../../roles/prompt.ts";
import { Blocked } from "../halt.ts";
import type { Run } from "../run.ts";
import { settle } from "./attempts.ts";
import { type Assignment, callAgent, type Turn } from "./call.ts";

const MAX_DETAIL_LENGTH = 24_000;

export interface Answered<Answer> extends Turn, Words {
  answer: Answer;
}

/** `problem` is one line for the report, and `detail` is more for the next agent. */
export interface Refusal {
  problem: string;
  detail?: string;
}

export type Checked<Value> = { value: Value; summary: string } | Refusal;

/** An assignment, and what its answer must be. */
interface Inquiry<Answer, Value> extends Assignment {
  schema: z.ZodType<Answer>;
  tries: number;
  accept(answered: Answered<Answer>, isLastTry: boolean): Promise<Checked<Value>> | Checked<Value>;
}

/** A refused answer goes back to a fresh agent with the reason. Gives the last refusal, at worst. */
export async function ask<Answer, Value>(
  run: Run,
  { schema, tries, accept, ...assignment }: Inquiry<Answer, Value>,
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

    const feedback = inFull(checked);
    settle(run, turn.attempt, { result: "failed", summary: checked.problem, feedback });
    if (left <= 0) return checked;

    const heading = `Why the last ${assignment.role}'s answer was refused`;
    prompt = `${assignment.prompt}\n${section(heading, "refusal", feedback)}\n`;
  }
}

export function inFull({ problem, detail }: Refusal): string {
  return detail ? `${problem}\n\n${head(detail, MAX_DETAIL_LENGTH)}` : problem;
}

/** Throws `Blocked` when the agent took the way out. */
export function answerOf<Answer>(
  run: Run,
  turn: Turn,
  schema: z.ZodType<Answer>,
): Answered<Answer> | Refusal {
  const reading = readAnswer(turn.text, schema);
  if (reading.kind === "unreadable") return { problem: reading.problem };
  if (reading.kind === "answer") return { ...turn, ...reading };

  const reason = `The ${turn.attempt.role} needs a person to decide something.`;
  settle(run, turn.attempt, { result: "blocked", summary: reading.question.rule || reason });
  throw new Blocked(reason, reading.question);
}
