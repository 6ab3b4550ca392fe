// One model request: sent on with the real key, streamed back, and metered on the way.
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { messageOf } from "../contract/errors.ts";
import type { Tokens } from "../contract/evidence.ts";

/** What the gateway needs to be told about a provider. */
export interface Upstream {
  baseUrl: string;
  key: string;
  keyHeaders: Record<string, string>;
  endpoints: string[];
  /** Why a request with this body must not be forwarded, if it must not. */
  objection(json: unknown): string | undefined;
  meter(request: ModelRequest): Meter;
}

export interface Meter {
  /** Takes each streamed event's data, or the whole body. */
  read(json: string): void;
  total(): { charge?: Charge; failure?: string };
}

export interface Charge {
  usd: number;
  /** The model that the reply names, or else the request. */
  model?: string;
  tokens: Tokens;
  /** The model, when its price is not known. */
  unpriced?: string;
}

export interface ModelRequest {
  url: string;
  path: string;
  headers: http.IncomingHttpHeaders;
  json: unknown;
}

export interface RelayResult {
  /** Absent when the connection failed, or the reply broke off. */
  status?: number;
  failure?: string;
  charge?: Charge;
}

const SENT = /^(accept|user-agent|anthropic-(version|beta)|openai-beta|originator|x-app)$/;
const RETURNED = /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id)$/;

// Some providers quote the key in an error. One shorter than this is a local server's placeholder,
// and would match ordinary words.
const SHORTEST_KEY = 8;

export async function relay(
  upstream: Upstream,
  request: ModelRequest,
  reply: http.ServerResponse,
  signal: AbortSignal,
): Promise<RelayResult> {
  const meter = upstream.meter(request);
  const redact = (text: string): string =>
    upstream.key.length < SHORTEST_KEY ? text : text.replaceAll(upstream.key, "[redacted]");
  let isBilled = false;
  try {
    const response = await send(upstream, request, signal);
    const status = response.statusCode ?? 502;
    reply.writeHead(status, pick(response.headers, RETURNED));
    if (status >= 300) {
      const failure = redact(await text(response));
      reply.end(failure);
      return { status, failure };
    }
    isBilled = true;
    await stream(response, reply, meter, redact);
    const total = meter.total();
    return total.failure ? total : { status, ...total };
  } catch (error) {
    if (reply.headersSent) reply.destroy();
    else reply.writeHead(502).end(messageOf(error));
    // The provider also bills a request that Ralph gave up waiting for.
    return { ...((isBilled || signal.aborted) && meter.total()), failure: messageOf(error) };
  }
}

async function send(
  upstream: Upstream,
  { url, headers, json }: ModelRequest,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  const client = upstream.baseUrl.startsWith("https:") ? https : http;
  const outgoing = client.request(upstream.baseUrl + url, {
    method: "POST",
    headers: { ...pick(headers, SENT), "content-type": "application/json", ...upstream.keyHeaders },
    signal,
  });
  // Written out anew, so the provider reads exactly the body that was judged fit to send.
  outgoing.on("error", () => {}).end(JSON.stringify(json));
  const [response] = await once(outgoing, "response");
  return response;
}

/** Reads to the end even if the agent hangs up, since that is where the usage comes. */
async function stream(
  response: http.IncomingMessage,
  reply: http.ServerResponse,
  meter: Meter,
  redact: (text: string) => string,
): Promise<void> {
  const isStream = response.headers["content-type"]?.includes("text/event-stream");
  const events = createParser({ onEvent: ({ data }) => meter.read(data) });
  let body = "";
  for await (const lines of wholeLines(response.setEncoding("utf8"))) {
    const chunk = redact(lines);
    reply.write(chunk);
    if (isStream) events.feed(chunk);
    else body += chunk;
  }
  if (!isStream) meter.read(body);
  reply.end();
}

/** Regroups chunks into lines, since a key that is split between two would not be redacted. */
async function* wholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + chunk.slice(0, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
  }
  yield rest;
}

function pick(headers: http.IncomingHttpHeaders, names: RegExp): http.OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}
