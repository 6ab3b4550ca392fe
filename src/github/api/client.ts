// The API client. It repeats only what is safe to repeat, which Octokit's own plugins do not.
import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/rest";
import pRetry from "p-retry";
import { duration } from "../../contract/text.ts";
import { ApiError, failureIn, isRefusal } from "./errors.ts";

/** Asked before each request and each push, so that a token can be renewed in between. */
export type TokenSource = () => Promise<string>;

export interface Connection {
  apiUrl: string;
  token: TokenSource;
  warn(message: string): void;
  /** Aborts when the job is cancelled, which ends any wait for a rate limit. */
  signal?: AbortSignal;
  /** GitHub may answer 401 to a token that is only seconds old, so a 401 is then retried. */
  hasNewToken?: boolean;
  /** Called after a 401, so that a token that was revoked is not used again. */
  forgetToken?(): void;
}

/** One repository, and the means to reach it. */
export interface GitHub {
  api: Octokit;
  repo: { owner: string; repo: string };
}

type Options = Required<Parameters<Octokit["request"]["endpoint"]["parse"]>[0]>;
type Response = Awaited<ReturnType<Octokit["request"]>>;
type Send = (options: Options) => Promise<Response>;

export const PAGE = { per_page: 100 };

/** Spread into a POST that does no harm when it happens twice. */
export const REPEATABLE = { request: { repeatable: true } };

const BACKOFF = { retries: 4, minTimeout: 400, randomize: true };
const LONGEST_WAIT_MS = 5 * 60_000;
const TIMEOUT_MS = 30_000;

export function connect(connection: Connection): Octokit {
  const quiet = (): void => {};
  const api = new Octokit({
    // Octokit derives the GraphQL address from this one, on Enterprise Server too.
    baseUrl: connection.apiUrl,
    userAgent: "ralph",
    log: { debug: quiet, info: quiet, warn: connection.warn, error: quiet },
  });
  const known = new Map<string, Response>();

  api.hook.wrap("request", (request, given) => {
    const options = given as Options;
    const { method, url } = api.request.endpoint.parse(options);
    const name = `${method} ${new URL(url).pathname}`;
    const send: Send = (sent) => authorised(async () => request(sent), sent, name, connection);
    const attempt = (): Promise<Response> =>
      method === "GET" ? conditionally(send, options, url, known) : send(options);

    const mayRepeat = method !== "POST" || options.request?.repeatable === true;
    return pRetry(attempt, {
      ...BACKOFF,
      shouldRetry({ error, attemptNumber }) {
        if (connection.hasNewToken && isRefusal(error, 401)) {
          // Only once, since the next token too may need time to become known.
          if (attemptNumber === 1) connection.forgetToken?.();
          return true;
        }
        return isTransient(error) ? mayRepeat : waitOutRateLimit(error, connection);
      },
    });
  });
  return api;
}

/**
 * Creates something exactly once. A write may have succeeded with only its reply lost, so after a
 * transient error `find` is tried before `create` is repeated.
 */
export function createOnce<Made>(
  create: () => Promise<Made>,
  find: () => Promise<Made | undefined>,
): Promise<Made> {
  const attempt = async (number: number): Promise<Made> =>
    (number > 1 ? await find() : undefined) ?? create();
  return pRetry(attempt, { ...BACKOFF, shouldRetry: ({ error }) => isTransient(error) });
}

async function authorised(
  request: () => Promise<Response>,
  options: Options,
  name: string,
  { token }: Connection,
): Promise<Response> {
  // Octokit's inner hooks see only this very object, so it is changed in place.
  options.headers.authorization = `token ${await token()}`;
  const response = await inTime((signal) => {
    options.request = { ...options.request, signal };
    return request();
  }).catch((error) => {
    throw new ApiError(name, failureIn(error));
  });

  const { data, headers } = response;
  // Octokit hands over a reply that broke off as text.
  if (
    typeof data === "string" &&
    response.status !== 204 &&
    `${headers["content-type"]}`.startsWith("application/json")
  ) {
    throw new ApiError(name, { status: 500, said: "The reply broke off." });
  }
  // GraphQL reports its errors with status 200.
  const [graphqlError] = name.endsWith("/graphql") ? (data.errors ?? []) : [];
  if (!graphqlError) return response;
  throw new ApiError(name, { status: statusOf(graphqlError), said: graphqlError.message, headers });
}

/** `AbortSignal.timeout` would keep each finished request in memory for the rest of its time. */
function inTime(request: (signal: AbortSignal) => Promise<Response>): Promise<Response> {
  const aborter = new AbortController();
  const giveUp = (): void => aborter.abort(new Error(`Nothing, for ${duration(TIMEOUT_MS)}.`));
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  return request(aborter.signal).finally(() => clearTimeout(timer));
}

/** The status that the REST API would give for this GraphQL error. */
function statusOf({ type = "", message }: { type?: string; message: string }): number {
  // A query that times out has no type, only these words.
  if (/^Something went wrong/.test(message)) return 500;
  return { RATE_LIMITED: 429, FORBIDDEN: 403 }[type] ?? 422;
}

/** GitHub does not count a request that it can answer with "not modified", so polling is free. */
async function conditionally(
  send: Send,
  options: Options,
  url: string,
  known: Map<string, Response>,
): Promise<Response> {
  const last = known.get(url);
  if (last) options.headers["if-none-match"] = last.headers.etag;
  try {
    const response = await send(options);
    // A full page is not cached: its ETag stays the same when a next page appears, and the cached
    // copy would have no link to that page.
    const isReusable = Array.isArray(response.data) && response.data.length < PAGE.per_page;
    if (isReusable && response.headers.etag) known.set(url, response);
    return response;
  } catch (error) {
    if (last && error instanceof ApiError && error.status === 304) return last;
    throw error;
  }
}

function isTransient(error: Error): boolean {
  return error instanceof ApiError && error.isTransient;
}

/** False when the error is no rate limit, or one too long to wait for. */
async function waitOutRateLimit(error: Error, { warn, signal }: Connection): Promise<boolean> {
  const waitMs = error instanceof ApiError ? error.waitMs : undefined;
  if (waitMs === undefined || waitMs > LONGEST_WAIT_MS) return false;
  warn(`GitHub is limiting requests. Waiting ${duration(waitMs)}.`);
  return sleep(waitMs, true, { signal }).catch(() => false);
}
