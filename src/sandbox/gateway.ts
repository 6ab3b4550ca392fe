// Stands between one attempt and the model provider. The agent gets a token, never the key.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import { messageOf } from "../contract/errors.ts";
import { type Charge, type Failure, type ModelRequest, relay, type Upstream } from "./relay.ts";

const MAX_REQUEST_BYTES = 32 * 2 ** 20;

/** What one attempt may spend of the run's budget. */
export interface AttemptBudget {
  isSpent(): boolean;
  /** The next request waits for this. */
  charge(charge: Charge): Promise<void>;
}

export interface Gateway {
  port: number;
  url: string;
  token: string;
  /** Why the latest request failed, if it did. An agent's own account of that is not believed. */
  failure(): Failure | "unfunded" | undefined;
  /** Rejects if the budget failed to take a charge. */
  close(): Promise<void>;
}

class GatewayError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** `silenceMs` is how long the provider may send nothing, before the request is given up. */
export async function openGateway(
  upstream: Upstream,
  budget: AttemptBudget,
  silenceMs: number,
): Promise<Gateway> {
  const token = `rgw_${randomBytes(24).toString("hex")}`;
  const closing = new AbortController();
  // Requests sent together would each find money left, and overspend together.
  const oneAtATime = pLimit(1);
  let failure: ReturnType<Gateway["failure"]>;
  let charged = Promise.resolve();

  async function forward(request: ModelRequest, reply: ServerResponse): Promise<void> {
    if (closing.signal.aborted || reply.destroyed) return;
    // If a charge could not be recorded, this throws for every later request, so no spend is lost.
    await charged;
    if (budget.isSpent()) {
      failure = "unfunded";
      throw new GatewayError(402, "The run's budget is spent.");
    }
    const delivery = await relay(upstream, request, { silenceMs, signal: closing.signal }, reply);
    // A provider that has just failed is not working on the CLI's retry either.
    const charge = delivery.charge ?? (failure ? undefined : delivery.abandoned);
    // Closing the gateway breaks the connection, which is no fault of the provider's.
    const isCutByRalph = closing.signal.aborted && delivery.failure?.kind === "connection";
    if (!isCutByRalph) failure = delivery.failure;
    if (charge) charged = budget.charge(charge);
    await charged;
  }

  const server = createServer({ noDelay: true }, (incoming, reply) => {
    admit(incoming, token, upstream)
      .then((request) => oneAtATime(forward, request, reply))
      .catch((error) => refuse(reply, error));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    port,
    url: `http://127.0.0.1:${port}`,
    token,
    failure: () => failure,
    async close(): Promise<void> {
      closing.abort();
      server.close().closeAllConnections();
      await oneAtATime(() => charged);
    },
  };
}

async function admit(
  incoming: IncomingMessage,
  token: string,
  upstream: Upstream,
): Promise<ModelRequest> {
  const { headers, method, url = "" } = incoming;
  if (headers["x-api-key"] !== token && headers.authorization !== `Bearer ${token}`) {
    throw new GatewayError(401, "This is not the token of the current attempt.");
  }
  if (method !== "POST") throw new GatewayError(403, "Only POST is forwarded.");
  if (!(Number(headers["content-length"]) <= MAX_REQUEST_BYTES)) {
    throw new GatewayError(
      413,
      `A request must state its length, at most ${MAX_REQUEST_BYTES} bytes.`,
    );
  }
  const json: unknown = JSON.parse(String(await buffer(incoming)));
  const [path = ""] = url.split("?");
  const request = { path, query: url.slice(path.length), headers, json };
  const objection = upstream.objection(request);
  if (objection) throw new GatewayError(403, objection);
  return request;
}

function refuse(reply: ServerResponse, error: unknown): void {
  if (reply.headersSent) return void reply.end();
  const status = error instanceof GatewayError ? error.status : 400;
  const message = `Ralph's gateway refused the request. ${messageOf(error)}`;
  reply.writeHead(status, { "content-type": "application/json", "x-should-retry": "false" });
  reply.end(JSON.stringify({ type: "error", error: { type: "invalid_request_error", message } }));
}
