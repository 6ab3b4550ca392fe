// POST /token. The issuer and GitHub are this test's own loopback servers.
import { UnsecuredJWT } from "jose";
import { expect, it } from "vitest";
import { startAppWorld } from "../support/app-world.js";
import { claimsOf, newKeyPair } from "../support/github/issuer.js";

const WORKFLOWS = "acme/widgets/.github/workflows";

async function start(options) {
  const world = await startAppWorld(options);
  const { app, github, issuer } = world;
  const genuine = { ...claimsOf(github.startJob(github.label(1)).env), aud: app.url };
  const bearer = async (changes, header) =>
    `Bearer ${await issuer.sign({ ...genuine, ...changes }, header)}`;
  return { ...world, genuine, bearer };
}

function runningFrom(ref, file = `${WORKFLOWS}/ralph.yml`) {
  return { ref, workflow_ref: `${file}@${ref}`, job_workflow_ref: `${file}@${ref}` };
}

it("gives each genuine job a new token, for its repository alone", async () => {
  const { app, github, bearer } = await start({ defaultBranch: "dev/2.x", hasWorkflow: false });

  const tokens = [];
  for (const event_name of ["issues", "issue_comment", "workflow_dispatch"]) {
    const response = await app.askForToken(await bearer({ event_name }));
    const grant = await response.json();
    expect(grant).toEqual({ token: expect.any(String), expires_at: expect.any(String) });
    expect(response.headers.get("cache-control")).toBe("no-store");
    tokens.push(grant.token);
  }

  const scopes = ["contents", "issues", "pull_requests", "checks", "actions"];
  const writes = Object.fromEntries(scopes.map((scope) => [scope, "write"]));
  const permissions = { ...writes, statuses: "read" };
  expect(github.app.grants.slice(-3)).toEqual(
    tokens.map((token) => ({ token, permissions, repository_ids: [4242] })),
  );
});

it("refuses forged and misdirected tokens, without a request to GitHub", async () => {
  const { app, github, issuer, genuine, bearer } = await start();
  const now = Math.floor(Date.now() / 1000);
  const stranger = newKeyPair();
  const publicPem = Buffer.from(issuer.publicKey.export({ type: "spki", format: "pem" }));
  const [header, , signature] = (await bearer({ repository_id: "1" })).split(".");
  const [, claims] = (await bearer()).split(".");
  const unsigned = new UnsecuredJWT({ ...genuine, iss: issuer.url, exp: now + 300 }).encode();

  const table = {
    "no header": [401, undefined],
    "another scheme": [401, (await bearer()).replace("Bearer", "Basic")],
    "no JWT": [401, "Bearer ghs_0123456789"],
    "no signature": [401, `Bearer ${unsigned}`],
    "another token's signature": [401, [header, claims, signature].join(".")],
    "a stranger's key": [401, await bearer({}, { key: stranger.privateKey })],
    "an unknown key id": [401, await bearer({}, { key: stranger.privateKey, kid: "mine" })],
    "a key of its own in the header": [
      401,
      await bearer(
        {},
        { key: stranger.privateKey, jwk: stranger.publicKey.export({ format: "jwk" }) },
      ),
    ],
    "the public key as an HMAC secret": [401, await bearer({}, { key: publicPem, alg: "HS256" })],
    "another issuer": [401, await bearer({ iss: `${issuer.url}/other` })],
    "another audience": [401, await bearer({ aud: `${app.url}/other` })],
    "no audience": [401, await bearer({ aud: undefined })],
    expired: [401, await bearer({ exp: now - 60 })],
    "no expiry": [401, await bearer({ exp: undefined })],
    "not valid yet": [401, await bearer({ nbf: now + 3600 })],
    "no repository id": [401, await bearer({ repository_id: undefined })],
    "a path for a repository": [401, await bearer({ repository: "acme/widgets/issues" })],
    "another workflow": [403, await bearer(runningFrom(genuine.ref, `${WORKFLOWS}/ci.yml`))],
    "a workflow of a like name": [
      403,
      await bearer(runningFrom(genuine.ref, `${WORKFLOWS}/ralph.yml.yml`)),
    ],
    "another repository's workflow": [
      403,
      await bearer(runningFrom(genuine.ref, "other/tools/.github/workflows/ralph.yml")),
    ],
    "a reusable workflow": [
      403,
      await bearer({ job_workflow_ref: `${WORKFLOWS}/called.yml@${genuine.ref}` }),
    ],
    "the workflow of another ref": [
      403,
      await bearer({ ...runningFrom("refs/heads/topic"), ref: genuine.ref }),
    ],
    "a tag named as the branch": [403, await bearer(runningFrom("refs/tags/main"))],
    "a pull request's merge": [403, await bearer(runningFrom("refs/pull/2/merge"))],
  };
  for (const event_name of ["push", "pull_request", "pull_request_target", "pull_request_review"]) {
    table[`the trigger ${event_name}`] = [403, await bearer({ event_name })];
  }

  for (const [name, [status, authorization]] of Object.entries(table)) {
    const response = await app.askForToken(authorization);
    expect
      .soft([response.status, await response.json()], name)
      .toEqual([status, { error: expect.any(String) }]);
  }
  expect(github.requests).toEqual([]);
  expect((await app.askForToken(await bearer())).status).toBe(200);
});

it("refuses what only GitHub can tell apart, and makes no token for it", async () => {
  const { app, github, bearer } = await start();
  const elsewhere = runningFrom("refs/heads/main", "acme/gadgets/.github/workflows/ralph.yml");

  for (const [changes, cause] of [
    [runningFrom("refs/heads/topic"), "default branch"],
    [runningFrom("refs/heads/main-2"), "default branch"],
    [{ repository_id: "4343" }, "another repository"],
    [{ ...elsewhere, repository: "acme/gadgets" }, "Install the App"],
  ]) {
    const response = await app.askForToken(await bearer(changes));
    expect([response.status, await response.json()]).toEqual([
      403,
      { error: expect.stringContaining(cause) },
    ]);
  }
  expect(github.app.grants.filter(({ repository_ids }) => repository_ids)).toEqual([]);
});

it("does not blame the token when the issuer or GitHub is down", async () => {
  const { app, github, issuer, bearer, startCopy } = await start();
  const token = await bearer();

  const stop = github.intercept(() => ({ status: 502, body: "Bad gateway" }));
  expect((await app.askForToken(token)).status).toBe(500);
  stop();
  expect((await app.askForToken(token)).status).toBe(200);

  await issuer.close();
  expect((await (await startCopy()).askForToken(token)).status).toBe(500);
});
