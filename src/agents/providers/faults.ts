// Sorts a model provider's faults: wait, start a new conversation, or stop with the remedy.
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { oneLine } from "../../contract/text.ts";
import type { Failure } from "../../sandbox/relay.ts";
import type { Fault } from "../agent.ts";
import type { SignIn } from "./credential.ts";

const MAX_QUOTE_LENGTH = 500;

const NO_MODEL =
  /model_not_found|DeploymentNotFound|model identifier is invalid|not a valid model|invalid model name|"model: /i;

/** Faults that say what they are. Several come with a 429, like those that only need a wait. */
const REMEDIES: [RegExp, string][] = [
  [
    /enforced_spend_limit_reached|reached your (specified )?(workspace )?API usage limits|billing_hard_limit_reached|spend_limit_exceeded/,
    "The account has reached its spend limit. Raise it in the provider's console, or retry once it resets.",
  ],
  [
    /insufficient_quota|exceeded your current quota|credit balance|billing_error/,
    "Add credit to the account.",
  ],
  [
    /anthropic-workspace-id.{0,3} is required/,
    'The key belongs to no workspace. Add the line "anthropic-workspace-id: ID" to the "headers" input, or to RALPH_HEADERS.',
  ],
  [
    /on-demand throughput isn.t supported/,
    'Set "model" to the id of an inference profile, which starts with "global." or "us.".',
  ],
  [/tokens per day/i, "The account's daily quota is spent. Raise it, or retry tomorrow."],
  [/requires more system memory/, "Use a smaller model, or a machine with more memory."],
  [
    NO_MODEL,
    'The provider has no such model for this account. Check "model", and "models" in the config.',
  ],
];

/** OpenAI's 429 for one request that is larger than a minute's allowance. */
const OVER_RATE_LIMIT = /Request too large for/;

const TOO_LONG =
  /context_length_exceeded|exceed_context_size|prompt is too long|input is too long|maximum context length|request_too_large/i;

/** The names of errors inside a stream, which has no status, that a request brings on itself. */
const BAD_REQUEST =
  /invalid_request|invalid_prompt|invalid_image|validationException|content_filter|_policy/i;

const NOT_TRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
const NOT_TLS = /^(EPROTO|ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG))$/;
const NOBODY_THERE = /^(ECONNREFUSED|ENOTFOUND)$/;
const NETWORK =
  /\b(ECONN\w+|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|E\w+UNREACH|UND_ERR_\w+|TimeoutError)\b/;

const SLOW_MODEL = "If the model is only slow, raise budget.agent-timeout.";
const CHECK_PROXY = "Check HTTPS_PROXY, with its user and password, or list the host in NO_PROXY.";
const CHECK_ADDRESS = 'Check "base-url" and "provider".';

export function faultOf(failure: Failure, signIn: Pick<SignIn, "name" | "remedy">): Fault {
  const { kind, text } = failure;
  switch (kind) {
    case "sign-in":
      return signInFault(failure, signIn);
    case "connection":
      return connectionFault(`The model provider gave no whole reply: ${quote(text)}`, failure);
    case "refusal":
      return { kind: "refused", reason: `The model declined to go on (${text}).` };
    case "not-a-reply":
      return failed(`The answer is not from a model's API: ${quote(text)}`, CHECK_ADDRESS);
    case "error":
      return errorFault(failure, signIn);
  }
}

export function isNotFound({ kind, status, text }: Failure): boolean {
  return kind === "error" && (status === 404 || NO_MODEL.test(text));
}

function signInFault(failure: Failure, { name, remedy }: Pick<SignIn, "name" | "remedy">): Fault {
  const { text, code = "", status } = failure;
  const reason = `Ralph could not get ${name}: ${quote(text)}`;
  if (code === "proxy") return connectionFault(reason, failure);
  // Azure's library gives a lost connection the status 400.
  if (NETWORK.test(`${code} ${text}`) || NOT_TRUSTED.test(code)) {
    return connectionFault(reason, { ...failure, status: undefined });
  }
  return status && isTransient(status) ? { kind: "transient", reason } : failed(reason, remedy);
}

/** A connection has a status when a proxy would not open it. */
function connectionFault(reason: string, { code = "", status }: Failure): Fault {
  if (status && !isTransient(status)) return failed(reason, CHECK_PROXY);
  if (NOT_TRUSTED.test(code)) {
    return failed(reason, "If a proxy signs its certificate, name its CA in NODE_EXTRA_CA_CERTS.");
  }
  if (NOT_TLS.test(code)) return failed(reason, 'It does not speak HTTPS. Check "base-url".');
  if (code === "stalled") return { kind: "transient", reason: `${reason} ${SLOW_MODEL}` };
  if (!NOBODY_THERE.test(code)) return { kind: "transient", reason };
  const ifItLasts = 'Check "base-url" and HTTPS_PROXY, and that the server is running.';
  return { kind: "transient", reason, ifItLasts };
}

function errorFault(
  { text, code, status, retryAfterMs }: Failure,
  signIn: Pick<SignIn, "name" | "remedy">,
): Fault {
  const what = status ? `answered ${status}` : "failed in mid-reply";
  const reason = `The model provider ${what}: ${quote(messageIn(text) || code || "nothing")}`;
  const said = `${code} ${text}`;

  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(said)) ?? [];
  if (remedy) return failed(reason, remedy);
  if (TOO_LONG.test(said)) {
    return { kind: "refused", reason, ifItLasts: "Use a model with a larger context." };
  }
  if (OVER_RATE_LIMIT.test(said)) {
    return { kind: "refused", reason, ifItLasts: "Raise the account's limit on tokens a minute." };
  }
  if (status === 401 || said.includes("authentication_error")) {
    return failed(reason, `It rejects ${signIn.name}. ${signIn.remedy}`);
  }
  if (!status) return { kind: BAD_REQUEST.test(said) ? "refused" : "transient", reason };
  // Bedrock's is a 400.
  const isOverQuota = code === "ServiceQuotaExceededException";
  if (isTransient(status) || isOverQuota) return { kind: "transient", reason, retryAfterMs };

  if ([400, 413, 422].includes(status)) return { kind: "refused", reason };
  if (status === 402) return failed(reason, "Add credit to the account.");
  if (status === 403) {
    return failed(reason, `It does not allow this with ${signIn.name}. ${signIn.remedy}`);
  }
  if (status === 404) {
    return failed(reason, 'It has no such model or path. Check "model" and "base-url".');
  }
  if (status === 407) return failed(reason, CHECK_PROXY);
  if (status < 400) return failed(reason, `Ralph follows no redirect. ${CHECK_ADDRESS}`);
  return { kind: "failed", reason };
}

// Bedrock answers 424 when the model behind it fails, and Google 499 when it cancels a request.
function isTransient(status: number): boolean {
  return (status >= 500 && status !== 501) || [408, 409, 424, 429, 499].includes(status);
}

function failed(reason: string, remedy: string): Fault {
  return { kind: "failed", reason: `${reason}\n${remedy}` };
}

const Said = z.object({ message: z.string() });
const Wrapped = z.object({ error: Said }).transform(({ error }) => error);

/** The sentence for people, out of the JSON around it. */
function messageIn(text: string): string {
  return readJson(text, z.union([Wrapped, Said]))?.message ?? text.trim();
}

function quote(text: string): string {
  return oneLine(text, MAX_QUOTE_LENGTH);
}
