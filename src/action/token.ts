import * as core from "@actions/core";
import { messageOf, RalphError } from "../contract/errors.ts";
import type { Secrets } from "../contract/secrets.ts";
import { connect, type TokenSource } from "../github/api/client.ts";
import { unless } from "../github/api/errors.ts";
import { APP_TRIGGERS } from "../github/app-url.ts";
import type { Log } from "../github/job/context.ts";
import { AppTokens } from "./app-tokens.ts";
import { exchange, type Grant } from "./exchange.ts";

/** The prefix tells a token's kind. A job's or an App's is `ghs_`. */
export function hasPersonalToken(): boolean {
  return /^(ghp|gho|github_pat)_/.test(core.getInput("github-token"));
}

export function jobToken(secrets: Secrets): TokenSource {
  const token = core.getInput("github-token");
  secrets.add(token);
  return async () => {
    if (token) return token;
    throw new RalphError('The input "github-token" is empty. Leave it out to use the job\'s own.');
  };
}

/** Undefined when the job works with its own token. */
export function appTokens(secrets: Secrets, apiUrl: string, log: Log): AppTokens | undefined {
  const url = core.getInput("app-url");
  if (!url || !APP_TRIGGERS.includes(process.env.GITHUB_EVENT_NAME ?? "")) return undefined;
  secrets.add(process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN);

  return new AppTokens({
    fallback: jobToken(secrets),
    async exchange(): Promise<Grant> {
      const grant = await exchange(url);
      core.setSecret(grant.token);
      secrets.add(grant.token);
      return grant;
    },
    async revoke(token: string): Promise<void> {
      const api = connect({ apiUrl, token: async () => token, warn: log.warn });
      await unless([401], api.apps.revokeInstallationAccessToken()).catch((error) =>
        log.warn(`The App's token lasts until it expires. ${messageOf(error)}`),
      );
    },
  });
}
