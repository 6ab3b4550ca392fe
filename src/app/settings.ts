// What the App reads from the environment. Probot reads its credentials for itself.
import { RalphError } from "../contract/errors.ts";
import { DEFAULT_USES } from "../contract/workflow.ts";
import { readAppUrl } from "../github/app-url.ts";
import type { Logger } from "./log.ts";

export const WEBHOOK_PATH = "/api/github/webhooks";

export interface AppSettings {
  host: string;
  port: number;
  /** Where GitHub and jobs reach the App. It is also the audience of their OIDC tokens. */
  url: string;
  /** Where people reach GitHub. */
  githubUrl: string;
  issuer: string;
  /** The Action that the onboarding link names. */
  uses: string;
}

export function readAppSettings(env: NodeJS.ProcessEnv, log: Logger): AppSettings {
  const port = Number(env.PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new RalphError("PORT must be a number from 0 to 65535.");
  }

  const url = readAppUrl(env.RALPH_APP_URL || `http://localhost:${port}`, "RALPH_APP_URL");
  if (!env.RALPH_APP_URL) {
    log.warn(`GitHub cannot reach ${url}. Set RALPH_APP_URL to the App's public address.`);
  }
  const uses = env.RALPH_USES || DEFAULT_USES;
  return { host: env.HOST || "localhost", port, url, uses, ...githubOf(env) };
}

function githubOf(env: NodeJS.ProcessEnv): Pick<AppSettings, "githubUrl" | "issuer"> {
  const { GHE_HOST, GHE_PROTOCOL, RALPH_OIDC_ISSUER } = env;
  const githubUrl = GHE_HOST ? `${GHE_PROTOCOL || "https"}://${GHE_HOST}` : "https://github.com";
  const usualIssuer = GHE_HOST
    ? `${githubUrl}/_services/token`
    : "https://token.actions.githubusercontent.com";
  return { githubUrl, issuer: RALPH_OIDC_ISSUER || usualIssuer };
}
