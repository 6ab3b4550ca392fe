// The built App as its own process, in a folder with no node_modules, and GitHub's way to it.
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { BUILT } from "./build.js";
import { newKeyPair } from "./github/issuer.js";
import { APP, INSTALLATION } from "./github/model/accounts.js";
import { scratch, startNode } from "./machine.js";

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

/** Node's arguments and environment for the `ralph serve` in `folder`, held to loopback. */
export function serveCommand(folder, env) {
  if (!env.GHE_HOST?.startsWith("127.0.0.1:")) throw new Error("GHE_HOST must name a stand-in.");
  const guard = join(import.meta.dirname, "app-loopback.js");
  return {
    args: ["--import", guard, join(folder, "cli.js"), "serve"],
    env: { HOST: "127.0.0.1", ...env },
  };
}

/** Starts `ralph serve`, without waiting for it. */
export function ralphServe(given, cwd = scratch()) {
  const program = scratch();
  for (const file of ["cli.js", "app.js"]) cpSync(join(BUILT, file), join(program, file));
  const { args, env } = serveCommand(program, given);
  return startNode(args, { cwd, env });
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

  return {
    ...server,
    ...courierTo(url),
    url,
    env,
    logged: () =>
      server.output.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    askForToken: (authorization) =>
      fetch(`${url}/token`, { method: "POST", headers: authorization && { authorization } }),
  };
}

/** GitHub's side of the webhook. */
export function courierTo(url) {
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

  return { post, deliver };
}
