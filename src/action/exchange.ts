// Trades the job's OIDC token for a token of the App's.
import * as core from "@actions/core";
import pRetry, { AbortError } from "p-retry";
import * as z from "zod";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import { readAppUrl } from "../github/app-url.ts";

const Grant = z.object({ token: z.string().min(1), expires_at: z.iso.datetime({ offset: true }) });
export type Grant = z.infer<typeof Grant>;

const IdToken = z.object({ value: z.string().min(1) });

const BACKOFF = { retries: 3, minTimeout: 500, randomize: true };
const TIMEOUT_MS = 15_000;

export async function exchange(input: string): Promise<Grant> {
  const url = readAppUrl(input, 'The input "app-url"');
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    throw new RalphError('With "app-url", the job needs the permission "id-token: write".');
  }
  try {
    return await pRetry(() => ask(url), BACKOFF);
  } catch (error) {
    if (error instanceof RalphError) throw error;
    const cause = oneLine(messageOf((error as Error).cause ?? error), 300);
    throw new RalphError(
      `The Ralph App at ${url} gave no token (${cause}). Nothing is lost. ` +
        'Bring the App back, or remove "app-url" from the workflow.',
    );
  }
}

async function ask(url: string): Promise<Grant> {
  const response = await fetch(`${url}/token`, {
    method: "POST",
    headers: { authorization: `Bearer ${await idTokenFor(url)}` },
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body: unknown = await response.json().catch(() => undefined);
  const { data: grant } = Grant.safeParse(body);
  if (response.ok && grant) return grant;

  const { data: refusal } = z.object({ error: z.string() }).safeParse(body);
  if (!refusal || response.status >= 500) throw new Error(`status ${response.status}`);
  const words = `The Ralph App at ${url} refused this job. ${oneLine(refusal.error, 400)}`;
  throw new AbortError(new RalphError(words));
}

/** `core.getIDToken` would read NO_PROXY by a rule of its own. */
async function idTokenFor(audience: string): Promise<string> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN } = process.env;
  const url = `${ACTIONS_ID_TOKEN_REQUEST_URL}&audience=${encodeURIComponent(audience)}`;
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${ACTIONS_ID_TOKEN_REQUEST_TOKEN}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { data } = IdToken.safeParse(await response.json().catch(() => undefined));
  if (!data) throw new Error(`GitHub gave the job no OIDC token, with status ${response.status}`);
  core.setSecret(data.value);
  return data.value;
}
