// Reads what an agent said at the end: its answer, or that it is blocked.
import * as z from "zod";
import { messageOf } from "../contract/errors.ts";
import { FilledText, listOf, Text } from "../contract/fields.ts";
import { objectionToAllowing, plainPath } from "../contract/grant.ts";
import { blocksOf } from "../contract/issue/blocks.ts";
import { withPlainLineEnds } from "../contract/markdown.ts";
import type { Question } from "../contract/question.ts";
import { oneLine, tail } from "../contract/text.ts";

const MAX_MESSAGE_LENGTH = 400_000;
const MOST_OPTIONS = 9;

export interface Words {
  /** The message without its JSON. */
  prose: string;
  /** The part of it that follows the JSON. */
  afterword: string;
}

type Reading<Answer> =
  | ({ kind: "answer"; answer: Answer } & Words)
  | { kind: "blocked"; question: Question }
  | { kind: "unreadable"; problem: string };

export const Learnings = listOf(FilledText).catch([]);

const Sentence = Text.catch("").transform((text) => oneLine(text, 1000));

const Options = z
  .array(Sentence)
  .catch([])
  .transform((options) => options.slice(0, MOST_OPTIONS));

/** An agent may ask for leave to change steering files. Only a person's command gives it. */
const Allow = listOf(FilledText)
  .transform((paths) => paths.map(plainPath).filter((path) => !objectionToAllowing(path)))
  .transform((paths) => paths.slice(0, MOST_OPTIONS).map((path) => ({ path: oneLine(path) })))
  .refine((grants) => grants.length > 0)
  .optional()
  .catch(undefined);

export const Asked = z.preprocess(
  (value) => (typeof value === "string" ? { decision: value } : value),
  z
    .object({
      rule: Sentence,
      source: Sentence,
      options: Options,
      decision: Sentence,
      allow: Allow,
    })
    .refine(({ rule, decision }) => rule + decision !== "", "must hold a question"),
);

const Blocked = z.object({ blocked: Asked });

/** Reads the last fenced `json` block. A schema that accepts `{}` makes the block optional. */
export function readAnswer<Answer>(message: string, schema: z.ZodType<Answer>): Reading<Answer> {
  const { json, problem, ...words } = takeApart(tail(message, MAX_MESSAGE_LENGTH));

  const blocked = Blocked.safeParse(json);
  if (blocked.success) return { kind: "blocked", question: blocked.data.blocked };

  const { data, error } = schema.safeParse(json);
  if (!error) return { kind: "answer", answer: data, ...words };

  const mismatch = `Its JSON has the wrong form. ${oneLine(z.prettifyError(error), 1000)}`;
  return { kind: "unreadable", problem: problem ?? mismatch };
}

function takeApart(message: string): Words & { json: unknown; problem?: string } {
  const text = withPlainLineEnds(message);
  const onlyProse = { json: {}, prose: text.trim(), afterword: "" };
  const block = blocksOf(text).findLast(({ language, quoted }) => language === "json" && !quoted);
  if (!block) return { ...onlyProse, problem: "The message has no code fence marked json." };

  const lines = text.split("\n");
  const afterword = lines.slice(block.end).join("\n");
  const prose = [...lines.slice(0, block.start), afterword].join("\n").trim();
  try {
    // Models write null for a field that they mean to leave out.
    return { json: JSON.parse(block.content, (_, value) => value ?? undefined), prose, afterword };
  } catch (error) {
    return { ...onlyProse, problem: `Its JSON cannot be read: ${oneLine(messageOf(error))}` };
  }
}
