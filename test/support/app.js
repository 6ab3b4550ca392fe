// The built App as its own process, in a folder with no node_modules, and GitHub's way to it.
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { workflowText } from "../../src/contract/workflow.ts";
import { BUILT } from "./build.js";
import { newKeyPair, startIssuer } from "./github/issuer.js";
import { APP, INSTALLATION } from "./github/model/accounts.js";
import { WORKFLOW } from "./github/model/world.js";
import { scratch, startNode } from "./machine.js";
import { startWorld } from "./world.js";

export const SECRET = "a-webhook-secret";
export const PRIVATE_KEY = newKeyPair().privateKey.export({ type: "pkcs1", format: "pem" });
export const CREDENTIALS = { APP_ID: `${APP.id}`, PRIVATE_KEY, WEBHOOK_SECRET: SECRET };

export const signatureOf = (body, secret = SECRET) =>
  `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const hostedBy = ({ url }) => ({ GHE_HOST: new URL(url).host, GHE_PROTOCOL: "http" });

/** Starts `ralph serve`, without waiting for it. */
export function ralphServe(env, cwd = scratch()) {
  const program = scratch();
  for (const file of ["cli.js", "app.js"]) cpSync(join(BUILT, file), join(program, file));
  const args = [
    "--import",
    join(import.meta.dirname, "app-loopback.js"),
    join(program, "cli.js"),
    "serve",
  ];
  return startNode(args, { cwd, env: { HOST: "127.0.0.1", ...env } });
}

export async function startApp(given, cwd) {
  const port = given.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const env = { PORT: port, RALPH_APP_URL: url, ...given };
  const server = ralphServe(env, cwd);
  const isListening = () => server.output.stdout.includes("Listening");
  await Promise.race([
    vi.waitUntil(isListening, { timeout: 60_000, interval: 50 }),
    server.done.then(({ stderr }) => Promise.reject(new Error(`The App ended. ${stderr}`))),
  ]);

  /** Posts a body as GitHub would, and gives the response. */
  function post(name, body, headers) {
    return fetch(`${url}/api/github/webhooks`, {
      method: "POST",
      body,
      duplex: "half",
      headers: {
        "content-type": "application/json",
        "x-github-event": name,
        "x-github-delivery": randomUUID(),
        ...(typeof body === "string" && { "x-hub-signature-256": signatureOf(body) }),
        ...headers,
      },
    });
  }

  /** Delivering one event again is a redelivery. Gives the status. */
  async function deliver(event) {
    event.delivery ??= randomUUID();
    const body = JSON.stringify({ ...event.payload, installation: INSTALLATION });
    const response = await post(event.name, body, { "x-github-delivery": event.delivery });
    await response.text();
    return response.status;
  }

  return {
    ...server,
    ...{ url, env, post, deliver },
    logged: () =>
      server.output.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    askForToken: (authorization) =>
      fetch(`${url}/token`, { method: "POST", headers: authorization && { authorization } }),
  };
}

/** A world in which the App is installed, and whose jobs have `app-url` and `id-token: write`. */
export async function startAppWorld({ hasWorkflow = true, tokenLifeMs, ...options } = {}) {
  const issuer = await startIssuer();
  onTestFinished(() => issuer.close());
  const port = await freePort();
  const appUrl = `http://127.0.0.1:${port}`;
  const world = await startWorld({
    // Probot reaches any host but github.com as an Enterprise Server.
    apiPrefix: "/api/v3",
    inputs: { "app-url": appUrl },
    jobEnv: issuer.permit,
    ...options,
  });
  world.github.installApp({ privateKey: PRIVATE_KEY, secret: SECRET, tokenLifeMs });
  if (hasWorkflow) world.push("main", { [WORKFLOW]: workflowText({ appUrl }) });

  const env = { ...CREDENTIALS, ...hostedBy(world.github), RALPH_OIDC_ISSUER: issuer.url };
  const startCopy = (more) => startApp({ ...env, RALPH_APP_URL: appUrl, ...more });
  return { ...world, issuer, app: await startCopy({ PORT: port }), startCopy };
}
