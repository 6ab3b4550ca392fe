// The proxy's own way to a host: straight there, or through the proxy that the runner is behind.
import { once } from "node:events";
import { type ClientRequest, request as httpRequest, type RequestOptions } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect, isIP, type Socket } from "node:net";
import { unescape as decode } from "node:querystring";
import { connect as connectTls } from "node:tls";
import { addressOf, hostOf, isListed, isLoopback, portOf } from "./hosts.ts";
import { tunnelFrom } from "./splice.ts";

// Node's default of 250 ms for each address gives up on a distant host.
const ATTEMPT_MS = 2500;

export async function connectTo(url: URL): Promise<Socket> {
  const proxy = runnerProxyFor(url);
  if (proxy) return tunnelFrom(requestAt(proxy, { method: "CONNECT", path: addressOf(url) }));
  const to = { host: hostOf(url), port: portOf(url) };
  const socket = connect({ ...to, noDelay: true, autoSelectFamilyAttemptTimeout: ATTEMPT_MS });
  await once(socket, "connect");
  return socket.on("error", () => {});
}

export async function requestTo(url: URL, options: RequestOptions): Promise<ClientRequest> {
  const isPlain = url.protocol === "http:";
  const proxy = isPlain && runnerProxyFor(url);
  if (proxy) return requestAt(proxy, { ...options, path: url.href });

  const socket = await connectTo(url);
  const host = hostOf(url);
  // Some clients, such as axios, leave the TLS to the proxy.
  const createConnection = (): Socket =>
    isPlain ? socket : connectTls({ socket, host, servername: isIP(host) ? undefined : host });
  return httpRequest({ ...options, path: url.pathname + url.search, createConnection });
}

function requestAt(proxy: URL, options: RequestOptions): ClientRequest {
  const login = Buffer.from(decode(`${proxy.username}:${proxy.password}`)).toString("base64");
  const headers = {
    ...(options.headers ?? { host: options.path as string }),
    ...(proxy.username && { "proxy-authorization": `Basic ${login}` }),
  };
  const host = hostOf(proxy);
  const to = { host, port: portOf(proxy), servername: isIP(host) ? "" : host, agent: false };
  const request = proxy.protocol === "https:" ? httpsRequest : httpRequest;
  return request({ ...options, ...to, headers } as RequestOptions);
}

function runnerProxyFor(url: URL): URL | undefined {
  const setting = variable(url.protocol === "http:" ? "http_proxy" : "https_proxy");
  if (!setting || isLoopback(url.hostname) || isExempt(url)) return undefined;
  const proxy = URL.parse(setting.includes("://") ? setting : `http://${setting}`);
  return proxy && /^https?:$/.test(proxy.protocol) ? proxy : undefined;
}

/** In NO_PROXY, a name stands for its subdomains too. */
function isExempt(url: URL): boolean {
  const entries = variable("no_proxy").split(/[\s,]+/);
  const names = entries.filter(Boolean).map((entry) => entry.toLowerCase().replace(/^\*?\./, ""));
  const hosts = names.flatMap((name) => [name, `*.${name}`]);
  return names.includes("*") || isListed(hosts, url.hostname, portOf(url));
}

function variable(name: string): string {
  return process.env[name] || process.env[name.toUpperCase()] || "";
}
