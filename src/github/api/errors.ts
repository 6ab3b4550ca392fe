import { messageOf, RalphError } from "../../contract/errors.ts";
import { oneLine } from "../../contract/text.ts";

/** A request that GitHub refused or never answered. */
export class ApiError extends RalphError {
  readonly status: number;
  /** GitHub's own words. */
  readonly said: string;
  /** Set for a rate limit, which refuses a request before acting on it. */
  readonly waitMs: number | undefined;

  constructor(request: string, { status, said, headers = {} }: ApiFailure) {
    const waitMs = rateLimitWait({ status, said, headers });
    const remedy = waitMs === undefined ? remedyFor(status, headers) : waitingRemedy(waitMs);
    super(`${request} failed. ${remedy} GitHub said: ${oneLine(said, 400)} (${status})`);
    this.status = status;
    this.said = said;
    this.waitMs = waitMs;
  }

  /** A transient error. GitHub may or may not have carried out the request. */
  get isTransient(): boolean {
    // Just after a pull request is opened, not every server knows of it.
    return this.status >= 500 || /Could not resolve to a node/i.test(this.said);
  }
}

type Headers = Record<string, string | number | undefined>;

interface ApiFailure {
  status: number;
  said: string;
  headers?: Headers;
}

/** Octokit reports a broken connection as a 500. */
export function failureIn(error: unknown): ApiFailure {
  const { status = 500, response } = error as { status?: number; response?: { headers: Headers } };
  return { status, said: messageOf(error), headers: response?.headers };
}

/** Whether GitHub turned the request down for good, with one of these statuses. */
export function isRefusal(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && error.waitMs === undefined && statuses.includes(error.status);
}

/** The result, or undefined when GitHub refuses with one of these statuses. */
export async function unless<Result>(
  statuses: number[],
  request: Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error, ...statuses)) return undefined;
    throw error;
  }
}

/** The result, or undefined when the request fails in any way. For what a run can do without. */
export async function optional<Result>(request: Promise<Result>): Promise<Result | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

function rateLimitWait({ status, said, headers }: Required<ApiFailure>): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const seconds = Number(headers["retry-after"]);
  if (seconds >= 0) return seconds * 1000;

  const reset = Number(headers["x-ratelimit-reset"]);
  if (String(headers["x-ratelimit-remaining"]) === "0" && reset > 0) {
    // By GitHub's clock, since the runner's may be off.
    const now = Date.parse(String(headers.date)) || Date.now();
    return Math.max(reset * 1000 - now, 0) + 1000;
  }
  return status === 429 || /rate limit/i.test(said) ? 60_000 : undefined;
}

function waitingRemedy(waitMs: number): string {
  const time = new Date(Date.now() + waitMs).toISOString().slice(11, 16);
  return `The rate limit lasts until ${time} UTC. Retry after that.`;
}

function remedyFor(status: number, headers: Headers): string {
  const [, scope] = /(\w+)=/.exec(`${headers["x-accepted-github-permissions"]}`) ?? [];
  if (status === 403 && scope) {
    // Advise "write" even if this request only reads, since a later one will write.
    return `Give the job the permission "${scope.replaceAll("_", "-")}: write".`;
  }
  if (status === 401) return "The token has expired or is wrong. What was pushed is safe.";
  if (status >= 500) return "Retry when GitHub has recovered.";
  return "Check the job's permissions and the repository's settings.";
}
