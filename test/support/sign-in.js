// Each way to sign in, as a stand-in that checks the credential as the provider's docs say.
// Each gives the flags and variables that lead Ralph to it, and the secrets that must not leak.
import { createHash, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import aws4 from "aws4";
import { jwtVerify } from "jose";
import { onTestFinished } from "vitest";
import { startIssuer } from "./github/issuer.js";
import { scratch } from "./machine.js";
import { ask, isCounting, passTo, serve } from "./provider.js";
import {
  answering,
  anthropicError,
  bedrockError,
  bedrockStream,
  openaiError,
} from "./provider-faults.js";

const KEY = "dummy-secret-key-0123456789";
const UNAUTHORIZED = anthropicError(401, "authentication_error", "invalid credential");

/** No library may look for a metadata service. */
const NO_METADATA = {
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
  AZURE_TOKEN_CREDENTIALS: "EnvironmentCredential",
};

/** Tokens that are good for `uses` requests, which stands for a run that outlives them. */
function tokens(uses = 1) {
  const left = new Map();
  return {
    issued: left,
    issue() {
      const token = `dummy-secret-${randomUUID()}`;
      left.set(token, uses);
      return token;
    },
    take(given = "") {
      const token = given.replace(/^Bearer /, "");
      const isGood = left.get(token) > 0;
      if (isGood) left.set(token, left.get(token) - 1);
      return isGood;
    },
  };
}

function route(door, { provider, path = "", env, issued }) {
  const flags = ["--base-url", door.url + path, ...(provider ? ["--provider", provider] : [])];
  return { door, flags, env: { ...NO_METADATA, ...env }, issued };
}

/** As OpenRouter and LiteLLM take it, with a header of the proxy's own. */
export async function bearerToken(model) {
  const door = await serve((request) => {
    const { authorization, "x-api-key": key, "x-proxy-secret": own } = request.headers;
    const isKnown = authorization === `Bearer ${KEY}` && !key && own === `${KEY}-of-proxy`;
    return isKnown ? passTo(model, request, request.url.replace("/api", "")) : UNAUTHORIZED;
  });
  const env = { RALPH_AUTH_TOKEN: KEY, RALPH_HEADERS: `X-Proxy-Secret: ${KEY}-of-proxy` };
  return route(door, { path: "/api", env });
}

export async function federation(model) {
  const issuer = await startIssuer();
  onTestFinished(issuer.close);
  const { issue, take, issued } = tokens();
  const spent = new Set();

  async function exchange({ body }) {
    const { assertion, ...rest } = JSON.parse(body);
    const audience = "https://api.anthropic.com";
    const { payload } = await jwtVerify(assertion, issuer.publicKey, { audience });
    const isRight =
      rest.grant_type === "urn:ietf:params:oauth:grant-type:jwt-bearer" &&
      [rest.federation_rule_id, rest.organization_id, rest.service_account_id].join() ===
        "fdrl_1,org-1,svac_1" &&
      !spent.has(payload.jti);
    spent.add(payload.jti);
    if (!isRight) return answering(400, { error: "invalid_grant" });
    return answering(200, { access_token: issue(), token_type: "Bearer", expires_in: 60 });
  }

  const door = await serve((request) => {
    if (request.url === "/v1/oauth/token") return exchange(request);
    const { authorization, "anthropic-beta": betas = "" } = request.headers;
    const isKnown = take(authorization) && betas.split(",").includes("oauth-2025-04-20");
    return isKnown ? passTo(model, request) : UNAUTHORIZED;
  });
  const env = {
    ...issuer.permit({ GITHUB_REPOSITORY: "octo/slug", GITHUB_REF: "refs/heads/main" }),
    ANTHROPIC_FEDERATION_RULE_ID: "fdrl_1",
    ANTHROPIC_ORGANIZATION_ID: "org-1",
    ANTHROPIC_SERVICE_ACCOUNT_ID: "svac_1",
  };
  return route(door, { env, issued });
}

/** Signs the request again with another library, and compares. */
function isSigned({ url, method, headers, body }, credentials) {
  const [, names = ""] = /SignedHeaders=([^,]+)/.exec(headers.authorization) ?? [];
  const signed = Object.fromEntries(names.split(";").map((name) => [name, headers[name]]));
  const request = { service: "bedrock", region: "eu-west-1", method, path: url, body };
  const signer = new aws4.RequestSigner({ ...request, headers: signed }, credentials);
  // It would leave some headers out of the signature, and add others.
  signer.extraHeadersToInclude = Object.fromEntries(names.split(";").map((name) => [name, true]));
  signer.request.headers = signed;
  signer.datetime = headers["x-amz-date"];
  const isOfBody =
    headers["x-amz-content-sha256"] === createHash("sha256").update(body).digest("hex");
  return isOfBody && names.includes("host") && signer.authHeader() === headers.authorization;
}

/** The credentials come from a container's endpoint, which the SDK asks again when they run out. */
export async function bedrock(model) {
  // It renews in the background, and meanwhile uses the old ones once more.
  const { issue, take, issued } = tokens(2);
  const credentials = { accessKeyId: "ASIADUMMY", secretAccessKey: KEY };
  const door = await serve((request) => {
    if (request.url === "/credentials") {
      const expiry = new Date(Date.now() + 240_000).toISOString();
      const keys = { AccessKeyId: credentials.accessKeyId, SecretAccessKey: KEY };
      return answering(200, { ...keys, Token: issue(), Expiration: expiry });
    }
    if (!isSigned(request, credentials)) {
      return bedrockError(403, "InvalidSignatureException", "The signature does not match.");
    }
    if (!take(request.headers["x-amz-security-token"])) {
      return bedrockError(403, "ExpiredTokenException", "The security token is expired");
    }
    return inBedrock(model, request);
  });
  const env = {
    AWS_REGION: "eu-west-1",
    AWS_CONTAINER_CREDENTIALS_FULL_URI: `${door.url}/credentials`,
  };
  return route(door, { provider: "bedrock", env, issued });
}

export async function bedrockKey(model) {
  const door = await serve((request) =>
    request.headers.authorization === `Bearer ${KEY}`
      ? inBedrock(model, request)
      : bedrockError(403, "AccessDeniedException", "Authentication failed"),
  );
  const env = { AWS_REGION: "eu-west-1", AWS_BEARER_TOKEN_BEDROCK: KEY };
  return route(door, { provider: "bedrock", env });
}

/** The scripted model's own Bedrock stream lacks the base64 wrapper that AWS documents. */
async function inBedrock(model, request) {
  if (isCounting(request)) return answering(200, { inputTokens: 8 });
  const { anthropic_version: version, ...body } = JSON.parse(request.body);
  const [, id, stream] = /^\/model\/([^/]+)\/invoke(-with-response-stream)?$/.exec(request.url);
  if (version !== "bedrock-2023-05-31" || body.model || body.stream) {
    return bedrockError(400, "ValidationException", "Malformed input request");
  }

  // A reply names the model as Anthropic does, with no region.
  const name = decodeURIComponent(id).replace(/^.*anthropic\.|-v1:0$/g, "");
  const asked = JSON.stringify({ ...body, model: name, stream: Boolean(stream) });
  if (!stream) return passTo(model, { ...request, body: asked }, "/v1/messages");
  const events = await (await ask(model, "/v1/messages", asked)).text();
  return bedrockStream(...events.match(/(?<=^data: ).+/gm).map((json) => JSON.parse(json)));
}

/** Workload identity federation, with the file that google-github-actions/auth writes. */
export async function vertex(model) {
  const { issue, take, issued } = tokens();
  const path =
    /^\/v1\/projects\/slug-1\/locations\/europe-west1\/publishers\/anthropic\/models\/(.+):(streamRawPredict|rawPredict)(\?|$)/;
  const door = await serve((request) => {
    if (request.url === "/sts") {
      const form = new URLSearchParams(request.body);
      const isKnown = form.get("subject_token") === KEY && /cloud-platform/.test(form.get("scope"));
      if (!isKnown) return answering(400, { error: "invalid_grant" });
      return answering(200, { access_token: issue(), token_type: "Bearer", expires_in: 60 });
    }
    if (!take(request.headers.authorization)) {
      return answering(401, {
        error: { code: 401, message: "Bad token", status: "UNAUTHENTICATED" },
      });
    }
    const [, id] = path.exec(request.url) ?? [];
    const { anthropic_version: version, ...body } = JSON.parse(request.body);
    if (!id || (version !== "vertex-2023-10-16" && !isCounting(request))) return answering(404, {});
    return passTo(
      model,
      { ...request, body: JSON.stringify({ ...body, model: id }) },
      "/v1/messages",
    );
  });

  const folder = scratch();
  const account = {
    type: "external_account",
    audience: "//iam.googleapis.com/locations/global/workforcePools/ci/providers/github",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: `${door.url}/sts`,
    credential_source: { file: join(folder, "token") },
  };
  writeFileSync(join(folder, "token"), KEY);
  writeFileSync(join(folder, "account.json"), JSON.stringify(account));
  const env = {
    GOOGLE_APPLICATION_CREDENTIALS: join(folder, "account.json"),
    GOOGLE_CLOUD_PROJECT: "slug-1",
    CLOUD_ML_REGION: "europe-west1",
  };
  return route(door, { provider: "vertex", env, issued });
}

const ON_FOUNDRY = {
  anthropic: { header: "x-api-key", resource: "https://ai.azure.com" },
  openai: { header: "api-key", resource: "https://cognitiveservices.azure.com" },
};

/** Foundry serves Claude and Azure OpenAI side by side. Each takes a key or an Entra token. */
async function foundry(model, withKey) {
  const { issue, take, issued } = tokens();
  const resources = new Map();
  const door = await serve((request) => {
    const { pathname, searchParams } = new URL(request.url, "http://foundry");
    const { headers } = request;
    if (pathname === "/identity" && headers["x-identity-header"] === KEY) {
      const [token, resource] = [issue(), searchParams.get("resource")];
      resources.set(`Bearer ${token}`, resource);
      const expiry = String(Math.floor(Date.now() / 1000) + 1);
      return answering(200, { access_token: token, expires_on: expiry, resource });
    }
    const [, maker, path] = /^\/(anthropic|openai)(\/v1\/.+)/.exec(request.url) ?? [];
    if (!maker) return openaiError(404, "404", "Resource not found");
    const { header, resource } = ON_FOUNDRY[maker];
    const hasToken =
      take(headers.authorization) && resources.get(headers.authorization) === resource;
    return headers[header] === KEY || hasToken ? passTo(model, request, path) : UNAUTHORIZED;
  });
  // App Service's identity, whose endpoint is named by a variable and not looked up.
  const identity = {
    AZURE_TOKEN_CREDENTIALS: "ManagedIdentityCredential",
    IDENTITY_ENDPOINT: `${door.url}/identity`,
    IDENTITY_HEADER: KEY,
  };
  if (withKey) return route(door, { provider: "foundry", env: { RALPH_API_KEY: KEY } });
  return route(door, { provider: "foundry", env: identity, issued });
}

export const foundryKey = (model) => foundry(model, true);
export const foundryEntra = (model) => foundry(model, false);
