// Hosts, as `network` lists them: `example.com`, `*.example.com` or `example.com:8443`.
import { unescape as decode } from "node:querystring";

const ENTRY = /^(.*?)(?::(\d+))?$/;

export function isListed(hosts: string[], hostname: string, port: number): boolean {
  return hosts.some((entry) => {
    const [, name = "", onlyPort] = ENTRY.exec(entry) ?? [];
    const matches = name.startsWith("*.") ? hostname.endsWith(name.slice(1)) : hostname === name;
    return matches && (onlyPort === undefined || Number(onlyPort) === port);
  });
}

/** The names under which a command finds the sandbox's own loopback. */
export const LOOPBACK = ["localhost", "127.0.0.1", "0.0.0.0", "::1"];

export function isLoopback(hostname: string): boolean {
  return LOOPBACK.includes(withoutBrackets(hostname));
}

/** `host:port`, which as an entry of a list allows no other port. */
export function addressOf(url: URL): string {
  return `${url.hostname}:${portOf(url)}`;
}

/** As a socket takes it. */
export function hostOf(url: URL): string {
  return withoutBrackets(url.hostname);
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

/** The value of an `authorization` header, for the user and password in an address. */
export function basicAuthOf({ username, password }: URL): string {
  return `Basic ${Buffer.from(decode(`${username}:${password}`)).toString("base64")}`;
}

function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, "");
}
