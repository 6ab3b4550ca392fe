// One model request: sent on with the real credential, streamed back, and metered on the way.
import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { messageOf } from "../contract/errors.ts";
import type { Tokens } from "../contract/evidence.ts";
import { duration } from "../contract/text.ts";
import { requestTo } from "./upstream.ts";

/** What the gateway needs to be told about a provider. */
export interface Upstream {
  /** Why this request must not be forwarded, if it must not. */
  objection(request: ModelRequest): string | undefined;
  /** The request as the provider gets it. Throws if no credential can be had. */
  sign(request: ModelRequest): Promise<SignedRequest>;
  split(response: IncomingMessage, redact: Redact): AsyncIterable<Piece>;
  /** Nothing for a request that runs no model. */
  meter(request: ModelRequest): Meter | undefined;
}

export interface ModelRequest {
  path: string;
  /** With its question mark, or empty. */
  query: string;
  headers: IncomingHttpHeaders;
  json: unknown;
}

export interface SignedRequest {
  url: URL;
  headers: Record<string, string>;
  body: string;
  /** Some providers quote the credential in an error. */
  redact: Redact;
}

export type Redact = (text: string) => string;

/** A part of a reply that can be passed on, and the JSON of each event in it. */
export interface Piece {
  bytes: string | Uint8Array;
  events: string[];
  /** It is the whole body, and no part of a stream. */
  isWhole?: boolean;
}

export interface Meter {
  read(piece: Piece): void;
  /** What is wrong with the reply, if it ends here. */
  failure(): Failure | undefined;
  /** Whether the model has written anything yet. */
  hasOutput(): boolean;
  charge(): Charge;
}

export interface Charge {
  usd: number;
  /** The model that the reply names, or else the request. */
  model?: string;
  tokens: Tokens;
  /** The model, when its price is not known. */
  unpriced?: string;
}

export interface Failure {
  kind:
    | "sign-in"
    /** The connection failed, or the reply broke off or stalled. */
    | "connection"
    /** The provider answered with an error, as a status or inside a stream. */
    | "error"
    /** The model declined to go on. */
    | "refusal"
    /** What answered is no model's API. */
    | "not-a-reply";
  text: string;
  status?: number;
  /** Node's name for a connection's error, or the provider's for its own. */
  code?: string;
  retryAfterMs?: number;
}

export interface RelayResult {
  failure?: Failure;
  charge?: Charge;
  /** What the provider may bill for a request that Ralph left before any output came. */
  abandoned?: Charge;
}

export interface Patience {
  /** How long the provider may send nothing. */
  silenceMs: number;
  signal: AbortSignal;
}

const RETURNED = /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id|x-codex-.+)$/;

/** A request of Ralph's own has no `reply` to write to. */
export async function relay(
  upstream: Upstream,
  request: ModelRequest,
  { silenceMs, signal }: Patience,
  reply?: ServerResponse,
): Promise<RelayResult> {
  const stall = new AbortController();
  const stalled = Object.assign(new Error(`It sent nothing for ${duration(silenceMs)}.`), {
    code: "stalled",
  });
  const silence = setTimeout(() => stall.abort(stalled), silenceMs);
  const ended = AbortSignal.any([signal, stall.signal]);
  const meter = upstream.meter(request);
  let signed: SignedRequest | undefined;

  try {
    signed = await unlessAborted(upstream.sign(request), ended);
    const response = await send(signed, ended);
    if ((response.statusCode ?? 0) >= 300) return await passError(response, signed.redact, reply);

    reply?.writeHead(200, returnedHeaders(response));
    // Read to the end even if the agent hangs up, since that is where the usage comes.
    for await (const piece of upstream.split(response, signed.redact)) {
      silence.refresh();
      meter?.read(piece);
      const { kind } = meter?.failure() ?? {};
      // What cannot be metered must not be of use to the agent.
      if (kind !== "not-a-reply") reply?.write(piece.bytes);
      if (kind === "error") break;
    }
    const failure = meter?.failure();
    // After a clean end, a CLI could take half of a reply for the whole.
    if (failure?.kind === "connection") reply?.destroy();
    else reply?.end();
    return { failure, charge: chargeOf(meter, failure) };
  } catch (error) {
    if (reply?.headersSent) reply.destroy();
    else reply?.writeHead(502).end("Ralph's gateway got no reply from the provider.");

    const kind = signed || ended.aborted ? "connection" : "sign-in";
    const wasOver = meter && meter.failure()?.kind !== "connection";
    const failure = wasOver ? meter.failure() : failureOf(ended.reason ?? error, kind);
    const abandoned = signed && signal.aborted ? meter?.charge() : undefined;
    return { failure, charge: chargeOf(meter, failure), abandoned };
  } finally {
    clearTimeout(silence);
  }
}

/** A reply that the provider itself fails is free, unless the model had begun to write. */
function chargeOf(meter: Meter | undefined, failure: Failure | undefined): Charge | undefined {
  const isWork = !failure || failure.kind === "refusal" || meter?.hasOutput();
  return isWork ? meter?.charge() : undefined;
}

async function send(
  { url, headers, body }: SignedRequest,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const opening = requestTo(url, { method: "POST", headers, signal });
  // Its errors reach the caller through the response, or through `once`.
  opening.then((opened) => opened.on("error", () => {})).catch(() => {});
  const outgoing = await unlessAborted(opening, signal);
  const [response] = await once(outgoing.end(body), "response");
  return response;
}

async function passError(
  response: IncomingMessage,
  redact: Redact,
  reply?: ServerResponse,
): Promise<RelayResult> {
  const { statusCode: status = 502, headers } = response;
  const body = redact(await text(response));
  reply?.writeHead(status, returnedHeaders(response)).end(body);

  // Bedrock names its errors only here.
  const code = headers["x-amzn-errortype"]?.toString().split(":")[0];
  const retryAfterMs = Number(headers["retry-after"]) * 1000 || undefined;
  return { failure: { kind: "error", status, text: body, code, retryAfterMs } };
}

function failureOf(error: unknown, kind: Failure["kind"]): Failure {
  const { code, status } = error as Pick<Failure, "code" | "status">;
  // When every address of a host fails, Node's error has a code and no message.
  return { kind, text: messageOf(error) || String(code), code, status };
}

function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

function returnedHeaders({ headers }: IncomingMessage): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => RETURNED.test(name)));
}
