// Getting an answer that code can accept, in a bounded number of attempts.
import type * as z from "zod";
import type { Question } from "../../contract/question.ts";
import { head } from "../../contract/text.ts";
import { readAnswer, type Words } from "../../roles/answer.ts";
import { section } from "../../roles/prompt.ts";
import type { Agents, Assignment, Turn } from "./agents.ts";
import { settle } from "./attempts.ts";

const MAX_DETAIL_LENGTH = 24_000;

export interface Answered<Answer> extends Turn, Words {
  answer: Answer;
}

export interface Rejection {
  /** One line for the report. */
  problem: string;
  /** More for the next agent. */
  detail?: string;
  /** An agent has answered `blocked`, so no other is asked. */
  question?: Question;
  /** The judge finds the fault in the tests, and not in the code. */
  blamesTests?: boolean;
}

export type Checked<Value> = { value: Value; summary: string } | Rejection;

/** An assignment, and what its answer must be. */
interface Request<Answer, Value> extends Assignment {
  schema: z.ZodType<Answer>;
  tries: number;
  accept(answered: Answered<Answer>, isLastTry: boolean): Promise<Checked<Value>> | Checked<Value>;
}

/** A rejected answer goes back to a fresh agent, with the reason, until no try is left. */
export async function ask<Answer, Value>(
  agents: Agents,
  { schema, tries, accept, ...assignment }: Request<Answer, Value>,
): Promise<Checked<Value>> {
  const { journal } = agents;
  let prompt = assignment.prompt;
  for (let left = tries - 1; ; left--) {
    const turn = await agents.call({ ...assignment, prompt });
    const read = answerOf(turn, schema);
    const checked = "problem" in read ? read : await accept(read, left === 0);
    if ("value" in checked) {
      settle(journal, turn.attempt, { result: "passed", summary: checked.summary });
      return checked;
    }
    if (checked.question) {
      const summary = checked.question.rule || checked.problem;
      settle(journal, turn.attempt, { result: "blocked", summary });
      return checked;
    }

    const feedback = inFull(checked);
    settle(journal, turn.attempt, { result: "failed", summary: checked.problem, feedback });
    if (left <= 0) return checked;

    const heading = `Why the last ${assignment.role}'s answer was refused`;
    prompt = `${assignment.prompt}\n${section(heading, "refusal", feedback)}\n`;
  }
}

export function inFull({ problem, detail }: Rejection): string {
  return detail ? `${problem}\n\n${head(detail, MAX_DETAIL_LENGTH)}` : problem;
}

export function answerOf<Answer>(
  turn: Turn,
  schema: z.ZodType<Answer>,
): Answered<Answer> | Rejection {
  if (turn.killed) return { problem: `It ${turn.killed}.` };
  const reading = readAnswer(turn.text, schema);
  if (reading.kind === "unreadable") return { problem: reading.problem };
  if (reading.kind === "answer") return { ...turn, ...reading };

  const problem = `The ${turn.attempt.role} needs a person to decide something.`;
  return { problem, question: reading.question };
}
