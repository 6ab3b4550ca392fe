import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, RalphError } from "../contract/errors.ts";
import type { Logger } from "./log.ts";
import { openProbot } from "./probot.ts";
import { router } from "./routes.ts";
import type { AppSettings } from "./settings.ts";
import { subscribe } from "./webhooks.ts";

// Longer than a load balancer's usual minute, so that it never reuses a closing connection.
const KEEP_ALIVE_MS = 75_000;
const REQUEST_MS = 30_000;
// Within the half minute that hosts usually allow.
const GRACE_MS = 25_000;

export async function startServer(settings: AppSettings, log: Logger): Promise<void> {
  const { host, port } = settings;
  const probot = await openProbot(log);
  await subscribe(probot, settings);

  const timeouts = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS };
  const server = createServer(timeouts, await router(probot, settings, log));
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new RalphError(
      `Cannot listen on ${host}:${port}. Change HOST or PORT. ${messageOf(error)}`,
    );
  });

  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => drain(server, log));
  log.info({ host, port: (server.address() as AddressInfo).port, url: settings.url }, "Listening");
}

/** The process ends by itself when the last delivery is done, even one that was answered early. */
function drain(server: Server, log: Logger): void {
  log.info("Stopping");
  server.close();
  setInterval(() => server.closeIdleConnections(), 100).unref();

  setTimeout(() => {
    log.error("Stopped with work unfinished. Redeliver the failed deliveries.");
    process.exit(1);
  }, GRACE_MS).unref();
}
