// What one event of a stream, or one whole reply, says. Every API's form is read the same way.
import * as z from "zod";
import { readJson } from "../../contract/json.ts";

export interface ReplyEvent {
  model?: string;
  /** Only the counts that it gives. */
  usage: Record<string, unknown>;
  isOutput: boolean;
  /** How many characters the model wrote in it. */
  length: number;
  /** The reply is whole. */
  isLast: boolean;
  /** The provider's error, as JSON. */
  error?: string;
  /** The reason for which the model declined to go on. */
  refusal?: string;
}

const Stop = z.object({ stop_reason: z.string().nullish() });

const Report = Stop.extend({
  model: z.string().nullish(),
  usage: z.record(z.string(), z.unknown()).nullish(),
  error: z.unknown().optional(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
});

/** Anthropic wraps its first report in `message`, and OpenAI's Responses API each in `response`. */
const Event = Report.extend({
  type: z.string().default(""),
  message: Report.optional().catch(undefined),
  response: Report.optional(),
  delta: z.union([Stop.loose(), z.string()]).optional().catch(undefined),
  choices: z.array(z.looseObject({ finish_reason: z.string().nullish() })).nullish(),
  item: z.unknown().optional(),
  // Only a reply that is not streamed has one of these.
  content: z.array(z.unknown()).nullish(),
  output: z.array(z.unknown()).nullish(),
});

const LAST = /^(message_stop|response\.(completed|incomplete))$/;
const REFUSALS = ["refusal", "content_filter"];

/** Nothing if it is not JSON of a kind that a model's API sends. */
export function readEvent(json: string): ReplyEvent | undefined {
  if (json === "[DONE]") return { usage: {}, isOutput: false, length: 0, isLast: true };
  const event = readJson(json, Event);
  if (!event) return undefined;

  const { type, delta, choices, item, content, output } = event;
  const report = event.message ?? event.response ?? event;
  const stop =
    (typeof delta === "object" ? delta.stop_reason : undefined) ??
    event.stop_reason ??
    choices?.[0]?.finish_reason ??
    report.incomplete_details?.reason;
  const isWhole = Boolean(content ?? output);
  const written = content ?? output ?? delta ?? item ?? choices?.[0];
  const isError = Boolean(report.error) || type === "error" || type === "response.failed";

  return {
    model: report.model || undefined,
    usage: Object.fromEntries(Object.entries(report.usage ?? {}).filter(([, n]) => n !== null)),
    isOutput: !isError && (isWhole || Boolean(written)),
    length: textLength(written),
    isLast: isWhole || Boolean(stop) || LAST.test(type),
    // The rest of a failed response repeats the request.
    error: isError
      ? JSON.stringify(report.error ?? (event.response ? type : JSON.parse(json)))
      : undefined,
    refusal: REFUSALS.find((reason) => reason === stop),
  };
}

/** The JSON around one token is many times its length. */
function textLength(part: unknown): number {
  if (typeof part === "string") return part.length;
  const fields = Object.entries(part ?? {}).filter(([name]) => name !== "type");
  return fields.reduce((sum, [, value]) => sum + textLength(value), 0);
}
