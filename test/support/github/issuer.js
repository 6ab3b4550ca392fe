// GitHub's OIDC issuer, on a loopback server of its own.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, SignJWT } from "jose";

export const newKeyPair = () => generateKeyPairSync("rsa", { modulusLength: 2048 });

export async function startIssuer() {
  const { publicKey, privateKey } = newKeyPair();
  const jobs = new Map();
  const server = createServer(async (request, response) => {
    const body = await answer(new URL(request.url, url), request.headers);
    response.writeHead(body ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify(body ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  async function answer({ pathname, searchParams }, { authorization }) {
    if (pathname === "/.well-known/openid-configuration") {
      return { issuer: url, jwks_uri: `${url}/.well-known/jwks` };
    }
    if (pathname === "/.well-known/jwks") {
      return { keys: [{ ...(await exportJWK(publicKey)), kid: "current", use: "sig" }] };
    }
    const claims = jobs.get(authorization?.replace("Bearer ", ""));
    return claims && { value: await sign({ ...claims, aud: searchParams.get("audience") }) };
  }

  function sign(claims, { key = privateKey, ...header } = {}) {
    const now = Math.floor(Date.now() / 1000);
    return new SignJWT({
      iss: url,
      jti: randomUUID(),
      iat: now,
      nbf: now,
      exp: now + 300,
      ...claims,
    })
      .setProtectedHeader({ alg: "RS256", kid: "current", ...header })
      .sign(key);
  }

  /** The variables that `id-token: write` adds to a job with these. */
  function permit(env) {
    const token = randomUUID();
    jobs.set(token, claimsOf(env));
    return {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/token?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: token,
    };
  }

  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url, publicKey, sign, permit, close };
}

export function claimsOf(env) {
  return {
    sub: `repo:${env.GITHUB_REPOSITORY}:ref:${env.GITHUB_REF}`,
    repository: env.GITHUB_REPOSITORY,
    repository_id: env.GITHUB_REPOSITORY_ID,
    ref: env.GITHUB_REF,
    event_name: env.GITHUB_EVENT_NAME,
    workflow_ref: env.GITHUB_WORKFLOW_REF,
    job_workflow_ref: env.GITHUB_WORKFLOW_REF,
    run_id: env.GITHUB_RUN_ID,
    run_attempt: env.GITHUB_RUN_ATTEMPT,
  };
}
