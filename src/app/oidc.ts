// All that can be known of a job from its OIDC token alone, without asking GitHub's API.
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from "jose";
import * as z from "zod";
import { WORKFLOW_PATH } from "../contract/workflow.ts";
import { APP_TRIGGERS } from "../github/app-url.ts";
import { HttpError } from "./http-error.ts";
import type { AppSettings } from "./settings.ts";

const JobClaims = z.object({
  repository: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  repository_id: z.coerce.number().int().positive(),
  ref: z.string(),
  event_name: z.string(),
  workflow_ref: z.string(),
  /** Differs from `workflow_ref` in a reusable workflow. */
  job_workflow_ref: z.string().optional(),
  run_id: z.coerce.string().optional(),
});
export type JobClaims = z.infer<typeof JobClaims>;

// These mean that the issuer's keys could not be fetched, and not that the token is bad.
const OUTAGES = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];

export function jobVerifier({
  issuer,
  url,
}: AppSettings): (authorization?: string) => Promise<JobClaims> {
  const keys = keysOf(issuer);
  const expected = { issuer, audience: url, algorithms: ["RS256"], requiredClaims: ["exp"] };

  return async (authorization = "") => {
    const [, token] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
    if (!token) throw new HttpError(401, "Send the job's OIDC token as the bearer.");

    const { payload } = await jwtVerify(token, keys, { ...expected, clockTolerance: 5 }).catch(
      (error) => {
        if (!(error instanceof errors.JOSEError) || OUTAGES.includes(error.code)) throw error;
        throw new HttpError(
          401,
          `The OIDC token must be from ${issuer}, for ${url}: ${error.message}.`,
        );
      },
    );

    const job = JobClaims.safeParse(payload).data;
    if (!job) throw new HttpError(401, "The OIDC token is not that of an Actions job.");
    requireRalphsWorkflow(job);
    return job;
  };
}

function requireRalphsWorkflow(job: JobClaims): void {
  const { repository, ref, event_name, workflow_ref, job_workflow_ref = workflow_ref } = job;
  const own = `${repository}/${WORKFLOW_PATH}@${ref}`;
  if (workflow_ref !== own || job_workflow_ref !== own || !ref.startsWith("refs/heads/")) {
    throw new HttpError(403, `Only a job in ${WORKFLOW_PATH} on the default branch gets a token.`);
  }
  if (!APP_TRIGGERS.includes(event_name)) {
    throw new HttpError(403, `Only a job started by ${APP_TRIGGERS.join(", ")} gets a token.`);
  }
}

/** Finds the issuer's keys on first use. jose keeps them, and limits how often it asks again. */
function keysOf(issuer: string): JWTVerifyGetKey {
  let keys: JWTVerifyGetKey | undefined;
  return async (...token) => {
    keys ??= createRemoteJWKSet(await discover(issuer));
    return keys(...token);
  };
}

async function discover(issuer: string): Promise<URL> {
  const folder = `${issuer.replace(/\/$/, "")}/.well-known`;
  const address = `${folder}/openid-configuration`;
  const response = await fetch(address, { signal: AbortSignal.timeout(5000) });

  // Where GitHub keeps them. A mirror of a private server's keys may hold nothing else.
  if (response.status === 404) return new URL(`${folder}/jwks`);
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}.`);
  return new URL(z.object({ jwks_uri: z.string() }).parse(await response.json()).jwks_uri);
}
