// The only way from the sandbox to other hosts.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { addressOf, portOf } from "./hosts.ts";
import { splice } from "./splice.ts";
import { connectTo, requestTo } from "./upstream.ts";

/** What a command asked the proxy for, each as `host:port`. */
export interface Traffic {
  allowed: Set<string>;
  refused: Set<string>;
}

interface RunningProxy {
  port: number;
  close(): void;
}

const FORBIDDEN_MESSAGE =
  "Ralph's sandbox allows only the hosts under `network` in .github/ralph.yml.\n";

// The controller's memory has no limit, so a command must not be able to fill it.
const MAX_NOTED = 1000;

export async function startProxy(
  allows: (hostname: string, port: number) => boolean,
  traffic?: Traffic,
): Promise<RunningProxy> {
  function admit(address: string): URL | undefined {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol)) return undefined;
    const isAllowed = allows(url.hostname, portOf(url));
    const noted = isAllowed ? traffic?.allowed : traffic?.refused;
    if (noted && noted.size < MAX_NOTED) noted.add(addressOf(url));
    return isAllowed ? url : undefined;
  }

  const server = createServer((incoming, outgoing) => {
    const url = admit(incoming.url ?? "");
    if (!url) return void outgoing.writeHead(403).end(FORBIDDEN_MESSAGE);
    relay(url, incoming, outgoing).catch(() => outgoing.destroy());
  });

  server.on("connect", (incoming, client, early) => {
    client.on("error", () => {});
    const url = admit(`https://${incoming.url}`);
    if (!url) return void client.end(`HTTP/1.1 403 Forbidden\r\n\r\n${FORBIDDEN_MESSAGE}`);
    tunnel(url, client, early).catch(() => client.end("HTTP/1.1 502 Bad Gateway\r\n\r\n"));
  });

  const clients = new Set<Duplex>();
  server.on("connection", (client) => {
    clients.add(client.on("close", () => clients.delete(client)));
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close(): void {
      server.close();
      // A host that keeps its end open would keep the controller from exiting.
      for (const client of clients) client.destroy();
    },
  };
}

async function relay(url: URL, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const { "proxy-connection": _, ...headers } = incoming.headers;
  const options = { method: incoming.method, headers: { ...headers, host: url.host } };
  const upstream = await requestTo(url, options);
  upstream.on("error", () => outgoing.destroy());
  if (incoming.socket.destroyed) return void upstream.destroy();
  outgoing.on("close", () => upstream.destroy());

  const [reply] = (await once(incoming.pipe(upstream), "response")) as [IncomingMessage];
  pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, reply.headers), () => {});
}

async function tunnel(url: URL, client: Duplex, early: Buffer): Promise<void> {
  const upstream = await connectTo(url);
  if (client.destroyed) return void upstream.destroy();
  client.on("close", () => upstream.destroy());
  client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
  upstream.write(early);
  splice(client, upstream);
}
