// What every way to sign in gives, and how it fails.
import { messageOf } from "../../contract/errors.ts";
import type { SignedRequest } from "../../sandbox/relay.ts";

export interface SignIn {
  /** As in "it signs in with an API key". */
  name: string;
  /** What to do when the credential cannot be had, or the provider rejects it. */
  remedy: string;
  /** Called for each request, so that a credential is renewed before it runs out. */
  credential(request: Unsigned): Promise<Credential>;
}

export type Unsigned = Omit<SignedRequest, "redact">;

export interface Credential {
  headers: Record<string, string>;
  secrets: string[];
}

export function bearer(token: string): Credential {
  return { headers: { authorization: `Bearer ${token}` }, secrets: [token] };
}

interface VendorError {
  name?: string;
  code?: unknown;
  status?: number;
  statusCode?: number;
  $metadata?: { httpStatusCode?: number };
  cause?: VendorError;
}

/** Each library has its own place for the status, which tells an outage from a refusal. */
export function signInError(error: unknown): Error {
  const { name, status, statusCode, $metadata, code, cause } = error as VendorError;
  // `fetch` says only that it failed. Why is in the cause, which may be a proxy's refusal.
  const message = cause && name === "TypeError" ? messageOf(cause) : messageOf(error);
  return Object.assign(new Error(message), {
    code: String(cause?.code ?? code ?? name),
    status: status ?? statusCode ?? $metadata?.httpStatusCode ?? cause?.status,
  });
}
