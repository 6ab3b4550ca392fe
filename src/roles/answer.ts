import * as z from "zod";
import { messageOf } from "../contract/errors.ts";
import { FilledText, listOf, Text } from "../contract/fields.ts";
import { fencedBlocks, spanOf } from "../contract/markdown.ts";
import type { Question } from "../contract/state.ts";
import { oneLine, tail } from "../contract/text.ts";

const MAX_MESSAGE_LENGTH = 400_000;

export type Reading<Answer> =
  /** `prose` is the message without its JSON. */
  | { kind: "answer"; answer: Answer; prose: string }
  | { kind: "blocked"; question: Question }
  | { kind: "unreadable"; problem: string };

export const Learnings = listOf(FilledText).catch([]);

const Sentence = Text.catch("").transform((text) => oneLine(text, 1000));

export const Asked = z.preprocess(
  (value) => (typeof value === "string" ? { decision: value } : value),
  z
    .object({
      rule: Sentence,
      source: Sentence,
      options: z
        .array(Sentence)
        .catch([])
        .transform((options) => options.slice(0, 9)),
      decision: Sentence,
    })
    .refine(({ rule, decision }) => rule + decision !== "", "must hold a question"),
);

const Blocked = z.object({ blocked: Asked });

/** Reads the last fenced `json` block. A schema that accepts `{}` makes the block optional. */
export function readAnswer<Answer>(message: string, schema: z.ZodType<Answer>): Reading<Answer> {
  const { json, prose, problem } = lastJson(tail(message, MAX_MESSAGE_LENGTH));
  const blocked = Blocked.safeParse(json);
  if (blocked.success) return { kind: "blocked", question: blocked.data.blocked };

  const { data, error } = schema.safeParse(json);
  if (!error) return { kind: "answer", answer: data, prose };
  const mismatch = `Its JSON has the wrong form. ${oneLine(z.prettifyError(error), 1000)}`;
  return { kind: "unreadable", problem: problem ?? mismatch };
}

function lastJson(message: string): { json: unknown; prose: string; problem?: string } {
  const none = (problem: string): ReturnType<typeof lastJson> => ({
    json: {},
    prose: message.trim(),
    problem,
  });
  const block = fencedBlocks(message, "json").at(-1);
  if (!block) return none("The message has no code fence marked json.");

  const { start, end } = spanOf(block);
  // The block may be a quotation, with the real verdict after it in some other form.
  if (/verdict\W+(pass|fail)/i.test(message.slice(end))) {
    return none("The message goes on with another verdict after its JSON.");
  }
  try {
    // Models write null for a field that they mean to leave out.
    const json: unknown = JSON.parse(block.value, (_, value) => value ?? undefined);
    return { json, prose: (message.slice(0, start) + message.slice(end)).trim() };
  } catch (error) {
    return none(`Its JSON cannot be read: ${oneLine(messageOf(error))}`);
  }
}
