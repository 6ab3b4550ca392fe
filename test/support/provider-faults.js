// What providers send on a bad day, in the shapes that their documentation gives.
import { encodeEventStreamFrame, encodeEventStreamMessage } from "@copilotkit/aimock";

export const STREAM = { "content-type": "text/event-stream" };

export function events(...list) {
  const texts = list.map((data) =>
    typeof data === "string"
      ? `data: ${data}`
      : `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}`,
  );
  return texts.map((text) => `${text}\n\n`).join("");
}

export function streaming(...list) {
  return (reply) => reply.writeHead(200, STREAM).end(events(...list));
}

export function answering(status, body, headers = {}) {
  const all = { "content-type": "application/json", ...headers };
  return (reply) => reply.writeHead(status, all).end(JSON.stringify(body));
}

/** `retry-after: 0` keeps a CLI's own retries short. */
export function anthropicError(status, type, message, more = {}) {
  const body = { type: "error", error: { type, message, ...more } };
  return answering(status, body, { "retry-after": "0" });
}

export function openaiError(status, code, message) {
  const error = { message, type: "invalid_request_error", param: null, code };
  return answering(status, { error }, { "retry-after": "0" });
}

export function bedrockError(status, type, message) {
  return answering(status, { message }, { "x-amzn-errortype": `${type}:http://internal.example/` });
}

/** Takes Anthropic's events, and `{ exception, message }` for an error of Bedrock's. */
export function bedrockStream(...list) {
  const frames = list.map(({ exception, ...event }) => {
    const json = Buffer.from(JSON.stringify(event));
    if (!exception) return encodeEventStreamMessage("chunk", { bytes: json.toString("base64") });
    const headers = { ":message-type": "exception", ":exception-type": exception };
    return encodeEventStreamFrame(headers, json);
  });
  const headers = { "content-type": "application/vnd.amazon.eventstream" };
  return (reply) => reply.writeHead(200, headers).end(Buffer.concat(frames));
}

const MESSAGE_START = {
  type: "message_start",
  message: {
    id: "msg_1",
    type: "message",
    role: "assistant",
    content: [],
    model: "claude-sonnet-5-5",
    stop_reason: null,
    usage: { input_tokens: 1000, output_tokens: 1 },
  },
};
const TEXT_START = {
  type: "content_block_start",
  index: 0,
  content_block: { type: "text", text: "" },
};
const TEXT = { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "I wi" } };
const OVERLOADED = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };

export const ANTHROPIC = {
  overloaded: anthropicError(529, "overloaded_error", "Overloaded"),
  failsInStream: streaming(OVERLOADED),
  failsAfterStart: streaming(MESSAGE_START, OVERLOADED),
  failsAfterText: streaming(MESSAGE_START, TEXT_START, TEXT, OVERLOADED),
  closesEarly: streaming(MESSAGE_START, TEXT_START),
  closesInText: streaming(MESSAGE_START, TEXT_START, TEXT),
  stalls: (reply) => reply.writeHead(200, STREAM).write(events(MESSAGE_START)),
  badRequest: anthropicError(400, "invalid_request_error", "messages.3: unexpected tool_use_id"),
  declines: streaming(
    MESSAGE_START,
    TEXT_START,
    TEXT,
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "refusal" }, usage: { output_tokens: 2 } },
    { type: "message_stop" },
  ),
  spendLimit: anthropicError(429, "rate_limit_error", "You have reached your API usage limits.", {
    details: { error_code: "enforced_spend_limit_reached" },
  }),
  noWorkspace: anthropicError(
    400,
    "invalid_request_error",
    "anthropic-workspace-id is required when authenticating with an identity-linked API key",
  ),
};

// Each event about the whole response repeats the request's instructions.
const RESPONSE = { id: "resp_1", instructions: "word ".repeat(5000), output: [], usage: null };
const CREATED = { type: "response.created", response: { ...RESPONSE, error: null } };
const DELTA = { type: "response.output_text.delta", item_id: "msg_1", delta: "I wi" };

export function responseFailed(code, message) {
  const response = { ...RESPONSE, status: "failed", error: { code, message } };
  return streaming(CREATED, { type: "response.failed", response });
}

export const OPENAI = {
  overloaded: openaiError(503, "server_is_overloaded", "The server is overloaded."),
  failsInStream: responseFailed("server_error", "The model failed to generate a response."),
  closesEarly: streaming(CREATED, { ...CREATED, type: "response.in_progress" }),
  closesInText: streaming(CREATED, DELTA),
  stalls: (reply) => reply.writeHead(200, STREAM).write(events(CREATED)),
  badRequest: openaiError(400, null, "No tool output found for function call call_1."),
  declines: streaming(CREATED, {
    type: "response.incomplete",
    response: { ...RESPONSE, incomplete_details: { reason: "content_filter" } },
  }),
};
