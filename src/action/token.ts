import * as core from "@actions/core";
import { RalphError } from "../contract/errors.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { TokenSource } from "../github/api.ts";

/** The one source of the token, for the API and for git. */
export function tokenSource(secrets: Secrets): TokenSource {
  const token = core.getInput("github-token");
  secrets.add(token);
  return async () => {
    if (token) return token;
    throw new RalphError('The input "github-token" is empty. Leave it out to use the job\'s own.');
  };
}
