// Anthropic's federation: trades the job's OIDC token for a short-lived one, so no secret is stored.
import { readFile } from "node:fs/promises";
import pLimit from "p-limit";
import * as z from "zod";
import { RalphError } from "../../contract/errors.ts";
import { readJson } from "../../contract/json.ts";
import { without } from "../../contract/secrets.ts";
import { bearer, type SignIn, signInError } from "./credential.ts";

const AUDIENCE = "https://api.anthropic.com";
const BETA = "oauth-2025-04-20";
const RENEW_EARLY_MS = 120_000;
const TIMEOUT_MS = 30_000;

const Grant = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number() });
const JobToken = z.object({ value: z.string().min(1) });

/** The variables are those that Anthropic's own SDKs read. Nothing if they are not set. */
export function federation(root: URL): SignIn | undefined {
  const { env } = process;
  if (!env.ANTHROPIC_FEDERATION_RULE_ID) return undefined;
  if (!env.ANTHROPIC_ORGANIZATION_ID) {
    throw new RalphError("ANTHROPIC_FEDERATION_RULE_ID needs ANTHROPIC_ORGANIZATION_ID beside it.");
  }
  if (!env.ANTHROPIC_IDENTITY_TOKEN_FILE && !env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    throw new RalphError(
      'For Anthropic\'s federation, the job needs the permission "id-token: write". ' +
        "Outside GitHub, set ANTHROPIC_IDENTITY_TOKEN_FILE.",
    );
  }

  // Agents that work side by side share one exchange.
  const oneAtATime = pLimit(1);
  let current = { token: "", renewAt: 0 };

  async function token(): Promise<string> {
    if (Date.now() < current.renewAt) return current.token;
    const grant = await exchange(root);
    const renewAt = Date.now() + grant.expires_in * 1000 - RENEW_EARLY_MS;
    current = { token: grant.access_token, renewAt };
    return current.token;
  }

  return {
    name: "the federated token",
    remedy:
      "Check the ANTHROPIC_ ids, and that the federation rule matches this repository and branch.",
    async credential() {
      const { headers, secrets } = bearer(await oneAtATime(token));
      return { headers: { ...headers, "anthropic-beta": BETA }, secrets };
    },
  };
}

async function exchange(root: URL): Promise<z.infer<typeof Grant>> {
  const { env } = process;
  // Each one is good for one exchange.
  const assertion = await identityToken();
  const body = JSON.stringify({
    grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
    assertion,
    federation_rule_id: env.ANTHROPIC_FEDERATION_RULE_ID,
    organization_id: env.ANTHROPIC_ORGANIZATION_ID,
    service_account_id: env.ANTHROPIC_SERVICE_ACCOUNT_ID || undefined,
    workspace_id: env.ANTHROPIC_WORKSPACE_ID || undefined,
  });
  const headers = {
    "content-type": "application/json",
    "anthropic-beta": `${BETA},oidc-federation-2026-04-01`,
  };
  const url = `${root.origin}${root.pathname}/oauth/token`;
  return ask(url, { method: "POST", headers, body }, Grant, assertion);
}

async function identityToken(): Promise<string> {
  const { ANTHROPIC_IDENTITY_TOKEN_FILE: file, ACTIONS_ID_TOKEN_REQUEST_TOKEN: secret = "" } =
    process.env;
  if (file) return (await readFile(file, "utf8")).trim();

  const url = new URL(process.env.ACTIONS_ID_TOKEN_REQUEST_URL ?? "");
  url.searchParams.set("audience", AUDIENCE);
  const headers = { authorization: `Bearer ${secret}` };
  return (await ask(url.href, { headers }, JobToken, secret)).value;
}

async function ask<Answer>(
  url: string,
  init: RequestInit,
  schema: z.ZodType<Answer>,
  secret: string,
): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...init, redirect: "manual", signal });
    const { ok, status } = response;
    const text = await response.text();
    const answer = ok && readJson(text, schema);
    if (answer) return answer;
    // A reply that was meant as a success may hold a token.
    const said = ok ? "something other than a token" : without([secret], text);
    throw Object.assign(new Error(`${new URL(url).host} answered ${status}: ${said}`), { status });
  } catch (error) {
    throw signInError(error);
  }
}
