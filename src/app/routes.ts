import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Probot } from "probot";
import { grantToken } from "./grant.ts";
import { HttpError } from "./http-error.ts";
import type { Logger } from "./log.ts";
import { jobVerifier } from "./oidc.ts";
import { type AppSettings, WEBHOOK_PATH } from "./settings.ts";

type Route = (request: IncomingMessage, response: ServerResponse, body: string) => unknown;

// Room for an issue and a comment of the greatest length, with every character escaped.
const BODY_LIMIT = 2 * 1024 * 1024;

export async function router(
  probot: Probot,
  settings: AppSettings,
  log: Logger,
): Promise<RequestListener> {
  // The middleware's log is silenced, since Probot has already logged each error.
  const receive = await probot.getNodeMiddleware({ log: log.child({}, { level: "silent" }) });
  const verifyJob = jobVerifier(settings);

  const health: Route = (_request, response) => send(response, 200, { ok: true });
  const routes: Record<string, Route> = {
    "GET /healthz": health,
    "HEAD /healthz": health,

    async "POST /token"(request, response) {
      const job = await verifyJob(request.headers.authorization);
      send(response, 200, await grantToken(probot, job));
      log.info({ repository: job.repository, run: job.run_id }, "Gave a job a token");
    },

    [`POST ${WEBHOOK_PATH}`](request, response, body) {
      if (!/^\s*\{/.test(body)) throw new HttpError(400, "The body must be a JSON object.");
      // Left to read the body itself, the middleware would take any size.
      return receive(Object.assign(request, { body }), response);
    },
  };

  return async (request, response) => {
    const started = performance.now();
    const name = `${request.method} ${request.url?.split("?")[0]}`;
    let refusal: string | undefined;
    try {
      const route = routes[name];
      if (!route) throw new HttpError(404, "There is no such route.");
      await route(request, response, await readBody(request));
    } catch (error) {
      const { status, message } = error instanceof HttpError ? error : internalError(error, log);
      refusal = message;
      if (!response.headersSent) send(response, status, { error: message });
    }

    const delivery = request.headers["x-github-delivery"];
    const ms = Math.round(performance.now() - started);
    const level = routes[name] === health ? "debug" : "info";
    log[level]({ status: response.statusCode, ms, delivery, refusal }, name);
  };
}

/** Data past the limit is read and dropped. Closing the connection would hide the 413 response. */
function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (): void => reject(new HttpError(413, "The body is larger than 2 MiB."));
    if (Number(request.headers["content-length"]) > BODY_LIMIT) return refuse();

    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > BODY_LIMIT) refuse();
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", () => reject(new HttpError(400, "The body broke off.")));
  });
}

function internalError(error: unknown, log: Logger): HttpError {
  log.error(error);
  return new HttpError(500, "The App could not answer. Its log says why.");
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}
