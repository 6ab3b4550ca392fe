import { createVerify } from "node:crypto";
import { APP, APP_BOT, INSTALLATION, issueToken, may, tokenIn } from "../model/accounts.js";
import { found, Refusal } from "../model/refusals.js";
import { REPOSITORY } from "../model/world.js";
import { created, ok } from "./replies.js";

/** These routes have whole paths, and each authenticates in its own way. */
export const apps = {
  "GET /repos/{owner}/{repo}/installation"(world, { headers, params }) {
    requireApp(world, headers);
    found(world.app.isInstalled && `${params.owner}/${params.repo}` === REPOSITORY);
    return ok({
      ...INSTALLATION,
      app_id: APP.id,
      app_slug: APP.slug,
      permissions: permissionsOf(world),
    });
  },

  "POST /app/installations/{installation_id}/access_tokens"(world, { headers, params, body }) {
    requireApp(world, headers);
    found(world.app.isInstalled && Number(params.installation_id) === INSTALLATION.id);
    if (body.repository_ids?.some((id) => id !== world.repository.id)) {
      throw new Refusal(422, "There is at least one repository that does not exist.");
    }
    if (Object.keys(body.permissions ?? {}).some((scope) => !permissionsOf(world)[scope])) {
      throw new Refusal(422, "The permissions requested are not granted to this installation.");
    }
    const token = issueToken(world, APP_BOT);
    const { tokenLifeMs, grants } = world.app;
    grants.push({ token, ...body });
    // Only stated: on a busy machine, a short life could end in the middle of a push.
    const expires_at = new Date(Date.now() + tokenLifeMs).toISOString();
    return created({ token, expires_at, permissions: body.permissions ?? {} });
  },

  "DELETE /installation/token"(world, { headers }) {
    if (!world.tokens.delete(tokenIn(headers))) throw new Refusal(401, "Bad credentials");
    return { status: 204 };
  },

  "POST /app-manifests/{code}/conversions"({ app, url }, { params }) {
    found(params.code === app.manifestCode);
    const secrets = { pem: app.privateKey, webhook_secret: app.secret, client_secret: "unused" };
    return created({ ...APP, ...secrets, client_id: "Iv1.0", html_url: `${url}/apps/${APP.slug}` });
  },
};

function permissionsOf(world) {
  const scopes = ["contents", "issues", "pull_requests", "checks", "actions"];
  const statuses = may(world, APP_BOT, "statuses", "read") ? "read" : undefined;
  return { ...Object.fromEntries(scopes.map((scope) => [scope, "write"])), statuses };
}

function requireApp({ app }, { authorization = "" }) {
  const [, signed, claims, signature] = /^bearer (.+\.(.+))\.(.+)$/i.exec(authorization) ?? [];
  const isGenuine =
    signed &&
    createVerify("RSA-SHA256").update(signed).verify(app.privateKey, signature, "base64url") &&
    Number(JSON.parse(Buffer.from(claims, "base64url")).iss) === APP.id;
  if (!isGenuine) throw new Refusal(401, "A JSON web token could not be decoded");
}
