import type { Probot } from "probot";
import { failureIn } from "../github/api/errors.ts";
import { HttpError } from "./http-error.ts";
import type { JobClaims } from "./oidc.ts";

// Named, so that a permission added to the App later does not reach jobs.
const PERMISSIONS = {
  contents: "write",
  issues: "write",
  pull_requests: "write",
  checks: "write",
  actions: "write",
} as const;

/** A token for the job's repository alone. Each job gets a new one, since each revokes its own. */
export async function grantToken(
  probot: Probot,
  job: JobClaims,
): Promise<{ token: string; expires_at: string }> {
  const [owner = "", repo = ""] = job.repository.split("/");
  const { apps } = (await probot.auth()).rest;

  const { data: installation } = await apps
    .getRepoInstallation({ owner, repo })
    .catch(refusing([404], `Install the App on ${job.repository}.`));

  const { repos } = (await probot.auth(installation.id)).rest;
  const { data: repository } = await repos
    .get({ owner, repo })
    .catch(
      refusing([403, 404], `Give the App access to ${job.repository}, or lift its suspension.`),
    );

  // A name can pass to another repository. An id cannot.
  if (repository.id !== job.repository_id) {
    throw new HttpError(403, `The OIDC token is for another repository than ${job.repository}.`);
  }
  if (job.ref !== `refs/heads/${repository.default_branch}`) {
    throw new HttpError(403, "Only a job that runs from the default branch gets a token.");
  }

  // An older installation lacks this one, and GitHub refuses a request for more than it has.
  const statuses = installation.permissions?.statuses ? ("read" as const) : undefined;
  const scope = { repository_ids: [repository.id], permissions: { ...PERMISSIONS, statuses } };
  const { data } = await apps
    .createInstallationAccessToken({ installation_id: installation.id, ...scope })
    .catch(refusing([422], "Grant the App all the permissions that its manifest asks for."));
  return { token: data.token, expires_at: data.expires_at };
}

function refusing(statuses: number[], remedy: string): (error: unknown) => never {
  return (error) => {
    throw statuses.includes(failureIn(error).status) ? new HttpError(403, remedy) : error;
  };
}
