// The controller's way to a host: straight there, or through the proxy that the runner is behind.
import { once } from "node:events";
import { type ClientRequest, request as httpRequest, type RequestOptions } from "node:http";
import { request as httpsRequest } from "node:https";
import { BlockList, connect, isIP, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { addressOf, basicAuthOf, hostOf, isListed, isLoopback, portOf } from "./hosts.ts";
import { tunnelFrom } from "./splice.ts";

// Node's default of 250 ms for each address gives up on a distant host.
const ATTEMPT_MS = 2500;
const TUNNEL_MS = 30_000;

export async function connectTo(url: URL): Promise<Socket> {
  const proxy = runnerProxyFor(url);
  if (proxy) return tunnelThrough(proxy, addressOf(url));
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

export function hasRunnerProxy(): boolean {
  return Boolean(variable("https_proxy") || variable("http_proxy"));
}

/**
 * Makes git agree with this file about `address`. Left alone, it ignores HTTP_PROXY in capitals,
 * sends loopback to the proxy, and knows no port or `*.` in NO_PROXY.
 */
export function proxyVariablesFor(address: string): Record<string, string> {
  const url = URL.parse(address);
  const variables = {
    http_proxy: variable("http_proxy"),
    https_proxy: variable("https_proxy"),
    no_proxy: [variable("no_proxy"), url && isDirect(url) && hostOf(url)].filter(Boolean).join(","),
  };
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
}

async function tunnelThrough(proxy: URL, path: string): Promise<Socket> {
  const request = requestAt(proxy, { method: "CONNECT", path });
  // A silent proxy would keep the process alive long after the caller has given up.
  const giveUp = (): unknown => request.destroy(new Error(`The proxy did not answer for ${path}.`));
  const timer = setTimeout(giveUp, TUNNEL_MS);
  return tunnelFrom(request).finally(() => clearTimeout(timer));
}

function requestAt(proxy: URL, options: RequestOptions): ClientRequest {
  const headers = {
    ...(options.headers ?? { host: options.path as string }),
    ...(proxy.username && { "proxy-authorization": basicAuthOf(proxy) }),
  };
  const host = hostOf(proxy);
  const to = { host, port: portOf(proxy), servername: isIP(host) ? "" : host, agent: false };
  const request = proxy.protocol === "https:" ? httpsRequest : httpRequest;
  return request({ ...options, ...to, headers } as RequestOptions);
}

function runnerProxyFor(url: URL): URL | undefined {
  const setting = variable(url.protocol === "http:" ? "http_proxy" : "https_proxy");
  if (!setting || isDirect(url)) return undefined;
  const proxy = URL.parse(setting.includes("://") ? setting : `http://${setting}`);
  return proxy && /^https?:$/.test(proxy.protocol) ? proxy : undefined;
}

/** In NO_PROXY, a name stands for its subdomains too. */
function isDirect(url: URL): boolean {
  if (isLoopback(url.hostname)) return true;
  const entries = variable("no_proxy").split(/[\s,]+/);
  const names = entries.filter(Boolean).map((entry) => entry.toLowerCase().replace(/^\*?\./, ""));
  const hosts = names.flatMap((name) => [name, `*.${name}`]);
  if (names.some((name) => isInRange(hostOf(url), name))) return true;
  return names.includes("*") || isListed(hosts, url.hostname, portOf(url));
}

/** For an entry such as `10.0.0.0/8`. As in curl, a name is not looked up to match it. */
function isInRange(host: string, entry: string): boolean {
  const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  const version = isIP(network);
  if (!version || version !== isIP(host) || Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const range = new BlockList();
  range.addSubnet(network, Number(bits), family);
  return range.check(host, family);
}

function variable(name: string): string {
  return process.env[name] || process.env[name.toUpperCase()] || "";
}
