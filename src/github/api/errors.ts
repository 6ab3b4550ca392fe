import { messageOf, RalphError } from "../../contract/errors.ts";
import { oneLine } from "../../contract/text.ts";

type Remedies = [said: RegExp, remedy: string][];

export const ALLOW_PULLS =
  'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests"';

const REFUSALS: Remedies = [
  [/was archived/, "The repository is archived. Unarchive it under Settings, then retry."],
  [/IP allow list/, "Use a runner whose address is on the organization's IP allow list."],
  [/SAML enforcement/, "Authorise the token for the organization's single sign-on."],
  [/installation has been suspended/, "Unsuspend the App in the settings of its installation."],
  [/issue is locked/, "Unlock the conversation, then retry."],
  [/Issues (are|has been) disabled/, "Turn on Issues under Settings > General, then retry."],
  [/issue was deleted/, "The issue is gone. Open a new one."],
  [
    /Repository rule violations/,
    "Under Settings > Rules, exclude Ralph's branch from the ruleset.",
  ],
  [/"field":"base","code":"invalid"/, "The base branch is gone. Restore it, then retry."],
  [/No commits between/, "The base already has all that is on the branch."],
  [/disabled workflow/, "Enable Ralph's workflow in the Actions tab, then retry."],
  [
    /does not have 'workflow_dispatch' trigger|Unexpected inputs provided/,
    'Give the workflow the "workflow_dispatch" trigger with the input "request", as "ralph init" writes it.',
  ],
  [
    /is not allowed to trigger Actions workflows/,
    "A policy for Actions blocks this. Ask an administrator to allow it.",
  ],
];

/** The request never reached GitHub, and the next one would not either. */
const BLOCKED: Remedies = [
  [
    /The proxy answered 40[37]/,
    "The proxy refused. Check the login in HTTPS_PROXY, or list the host in NO_PROXY.",
  ],
  [
    /self.signed certificate|unable to (verify the first|get local issuer) certificate/,
    "Node does not trust the server's certificate. Name its authority's file in NODE_EXTRA_CA_CERTS.",
  ],
];

/** A request that GitHub refused or never answered. */
export class ApiError extends RalphError {
  readonly status: number;
  /** GitHub's own words. */
  readonly said: string;
  /** Set for a rate limit, which refuses a request before acting on it. */
  readonly waitMs: number | undefined;

  constructor(request: string, { status, said, headers = {} }: ApiFailure) {
    const waitMs = rateLimitWait({ status, said, headers });
    const remedy =
      waitMs === undefined ? remedyFor({ status, said, headers }) : waitingRemedy(waitMs);
    const quote = `${oneLine(said, 400)} (${status})`;
    super([`${request} failed.`, remedy, "GitHub said:", quote].filter(Boolean).join(" "));
    this.status = status;
    this.said = said;
    this.waitMs = waitMs;
  }

  /** A transient error. GitHub may or may not have carried out the request. */
  get isTransient(): boolean {
    if (this.status >= 500) return blockedRemedy(this.said) === undefined;
    // Just after a pull request is opened, not every server knows of it.
    return this.status === 408 || /Could not resolve to a node/i.test(this.said);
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

/** Empty for a refusal that Ralph does not know, which is only quoted. */
function remedyFor({ status, said, headers }: Required<ApiFailure>): string {
  if (status >= 500) return blockedRemedy(said) ?? "If it was an outage, retry when it is over.";
  // These come first, since GitHub names a permission even when that is not what is missing.
  const known = REFUSALS.find(([pattern]) => pattern.test(said));
  if (known) return known[1];
  if (status === 401) return "The token has expired or is wrong. What was pushed is safe.";
  if (status === 404) return "It does not exist, or the token cannot see it.";
  if (status !== 403 || !/Resource not accessible/.test(said)) return "";

  const [, scope] = /(\w+)=/.exec(`${headers["x-accepted-github-permissions"]}`) ?? [];
  if (!scope) {
    return "The token lacks a permission. Compare the job's with those in Ralph's manual.";
  }
  // Advise "write" even if this request only reads, since a later one will write.
  return `Give the job the permission "${scope.replaceAll("_", "-")}: write".`;
}

function blockedRemedy(said: string): string | undefined {
  return BLOCKED.find(([pattern]) => pattern.test(said))?.[1];
}
