// The only way from the sandbox to the hosts that `network` lists.
import { once } from "node:events";
import { createServer, request, type Server } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { splice } from "./splice.ts";

const FORBIDDEN_MESSAGE =
  "Ralph's sandbox allows only the hosts under `network` in .github/ralph.yml.\n";

export function isListed(hosts: string[], hostname: string, port: number): boolean {
  return hosts.some((entry) => {
    const [name = "", onlyPort] = entry.split(":");
    const matches = name.startsWith("*.") ? hostname.endsWith(name.slice(1)) : hostname === name;
    return matches && (onlyPort === undefined || Number(onlyPort) === port);
  });
}

export async function startProxy(hosts: string[]): Promise<Server> {
  function target(address: string): { host: string; port: number; path: string } | undefined {
    const url = URL.parse(address);
    const port = Number(url?.port || 80);
    if (url?.protocol !== "http:" || !isListed(hosts, url.hostname, port)) return undefined;
    return { host: url.hostname, port, path: url.pathname + url.search };
  }

  const server = createServer((incoming, outgoing) => {
    const to = target(incoming.url ?? "");
    if (!to) return void outgoing.writeHead(403).end(FORBIDDEN_MESSAGE);
    const { method, headers } = incoming;
    const upstream = request({ ...to, method, headers }, (reply) => {
      pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, reply.headers), () => {});
    });
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });

  server.on("connect", (incoming, client, early) => {
    client.on("error", () => {});
    const to = target(`http://${incoming.url}`);
    if (!to) return void client.end(`HTTP/1.1 403 Forbidden\r\n\r\n${FORBIDDEN_MESSAGE}`);
    const upstream = connect(to.port, to.host, () => {
      client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      upstream.write(early);
      splice(client, upstream);
    }).on("error", () => client.destroy());
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export function proxyEnvironment(port: number): Record<string, string> {
  const proxy = `http://127.0.0.1:${port}`;
  const direct = "localhost,127.0.0.1,::1";
  return {
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    NO_PROXY: direct,
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: direct,
    NODE_USE_ENV_PROXY: "1",
  };
}
